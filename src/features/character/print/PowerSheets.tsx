import type { JSX } from 'preact';
import { Facts } from '../parts/details.tsx';
import { magicFacts, pietyFacts, poolText } from '../sheet/facts.ts';
import { pietyWarning } from '../sheet/wording.ts';
import type { PageProps } from './parts.tsx';
import { SkillTable } from './SkillTable.tsx';

export function SpellSheet(props: PageProps): JSX.Element {
  return (
    <>
      <SkillTable kind="spells" {...props} />
      <Facts of={magicFacts(props.sheet)} />
    </>
  );
}

export function InvocationSheet(props: PageProps): JSX.Element {
  const warning = pietyWarning(props.sheet);
  return (
    <>
      {warning && <p class="over">{warning}</p>}
      <SkillTable kind="invocations" {...props} />
      <Facts of={pietyFacts(props.sheet)} />
    </>
  );
}

export function PsionicSheet(props: PageProps): JSX.Element {
  return (
    <>
      <SkillTable kind="talents" {...props} />
      <Facts of={{ WDP: poolText(props.sheet, 'wdp'), EDP: poolText(props.sheet, 'edp') }} />
    </>
  );
}
