import { listed, step, type Worked, worked } from '../working.ts';
import { cardName, PHASE_KINDS, type PhaseCard } from './deck.ts';

const rule = '/guide/rules/combat/#turns-and-phases';

/** The numbers that act, in words: "7 to 9 and 12 or more". */
export function formatActors(ranges: PhaseCard['skill']): string {
  return listed(
    ranges.map(({ from, to }) => {
      if (to === undefined) return from > 0 ? `${from} or more` : 'everyone';
      return from === to ? `${from}` : `${from} to ${to}`;
    }),
  );
}

/** Who acts in a card's phase, for each kind of action that it allows. */
export function whoActs(card: PhaseCard): Worked<Record<string, string>> {
  const actors = PHASE_KINDS.filter((kind) => card[kind].length > 0).map((kind) => [kind, formatActors(card[kind])]);
  const actions = actors.map(([kind, who]) => `a ${kind} action to ${who}`).join('; ');
  const text = `Phase ${cardName(card)} gives ${actions || 'nobody an action'}.`;
  return worked(Object.fromEntries(actors), step(rule, text));
}
