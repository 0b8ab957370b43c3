import type { ComponentChildren, JSX } from 'preact';
import { NONE } from '../../../lib/query/fields.ts';
import { url } from '../../../lib/url.ts';
import type { Character } from '../../../rules/character/character.ts';
import type { Sheet } from '../../../rules/character/sheet.ts';
import type { Random } from '../../../rules/dice/roll.ts';
import { Button } from '../../../ui/kit/Button.tsx';
import type { BuilderState } from '../builder-state.ts';

/**
 * Saves a change, under a `name` in the history if it has one. `change` is given the latest saved character and its
 * sheet, since another tab may have edited it.
 */
export type Edit = (change: (character: Character, sheet: Sheet) => Character, name?: string) => void;

export interface EditProps {
  sheet: Sheet;
  edit: Edit;
}

export type BuilderProps = EditProps & { builder: BuilderState };

export function setterFor<Key extends keyof Character>(edit: Edit, key: Key): (value: Character[Key]) => void {
  return (value) => edit((character) => ({ ...character, [key]: value }));
}

export const orNull = <Value extends string>(value: Value): Exclude<Value, typeof NONE> | null =>
  value === NONE ? null : (value as Exclude<Value, typeof NONE>);

/** Makes a character the active one, or none. One that is only previewed from a link is saved first. */
export function makeActive(builder: BuilderState, id: string | undefined): void {
  if (builder.isPreview) builder.change((character) => character);
  builder.setActive(id);
}

interface BuilderLinkProps {
  builder: BuilderState;
  /** A query string, with any fragment. */
  to: string;
  current?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A link within the builder. It does not reload the page, but can still be opened in a new tab. */
export function BuilderLink({ builder, to, current, children, ...rest }: BuilderLinkProps): JSX.Element {
  function onClick(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    builder.navigate(to);
  }
  return (
    <a {...rest} href={url(`/tools/character/${to}`)} aria-current={current ? 'page' : undefined} onClick={onClick}>
      {children}
    </a>
  );
}

const VIEWS = { Sheet: 'sheet', Build: 'race', Improve: 'improve' };

/** Links to other views of the open character, and to the list. */
export function ViewLinks({ builder, views }: { builder: BuilderState; views: (keyof typeof VIEWS)[] }): JSX.Element {
  return (
    <>
      {views.map((view) => (
        <BuilderLink key={view} builder={builder} to={builder.addressOf(VIEWS[view])} class="button quiet">
          {view}
        </BuilderLink>
      ))}
      <BuilderLink builder={builder} to="" class="button quiet">
        All characters
      </BuilderLink>
    </>
  );
}

interface AutoButtonProps extends EditProps {
  label: string;
  run: (sheet: Sheet, random: Random) => Character;
  disabled?: boolean;
}

/** A button that makes many choices or rolls in one tap, as one change. */
export function AutoButton({ label, run, disabled, edit }: AutoButtonProps): JSX.Element {
  const act = (): void => edit((_, latest) => run(latest, Math.random));
  return <Button label={label} class="shortcut" data-once disabled={disabled} onClick={act} />;
}
