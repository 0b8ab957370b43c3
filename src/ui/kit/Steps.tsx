import { Fragment, type JSX } from 'preact';
import { houseRulingIds } from '#settings';
import { url } from '../../lib/url.ts';
import type { Step } from '../../rules/working.ts';

/**
 * The links to a step's rule, unless the reader is at it, and to the rulings that it relies on. The test for a
 * house's rulings is written in place, so that a build without one drops it.
 */
export function StepLinks({ of: { rule, errata = [] }, isOwnRule }: { of: Step; isOwnRule?: boolean }): JSX.Element {
  return (
    <>
      {!isOwnRule && <a href={url(rule)}>Rule</a>}
      {errata.map((id) => (
        <Fragment key={id}>
          {' '}
          <a
            href={url(`/errata/#${id}`)}
            aria-label={`${houseRulingIds?.includes(id) ? 'At our table' : 'Ruling'}: ${id.replaceAll('-', ' ')}`}
          >
            {houseRulingIds?.includes(id) ? 'At our table' : 'Ruling'}
          </a>
        </Fragment>
      ))}
    </>
  );
}

export function Steps({ of }: { of: readonly Step[] }): JSX.Element {
  return (
    <>
      {of.map((step, place) => (
        <li key={place}>
          {step.text} <StepLinks of={step} />
        </li>
      ))}
    </>
  );
}

/** The steps behind an answer, folded away. With no steps it shows nothing. */
export function WorkingFold({
  of,
  title = 'Working',
}: {
  of: readonly Step[];
  title?: string | undefined;
}): JSX.Element | null {
  if (of.length === 0) return null;
  return (
    <details class="working">
      <summary>{title}</summary>
      <ol>
        <Steps of={of} />
      </ol>
    </details>
  );
}

export function Warnings({ of }: { of: readonly Step[] }): JSX.Element {
  return (
    <div aria-live="polite">
      {of.length > 0 && (
        <ul class="warnings">
          <Steps of={of} />
        </ul>
      )}
    </div>
  );
}
