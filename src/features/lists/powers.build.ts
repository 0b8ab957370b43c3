// What the lists of spells, invocations and talents add to a kind's own facets.
import { dataFor } from '../../calculators/registry.build.ts';
import type { Entry, Kind } from '../../content/catalog/entry.build.ts';
import { textOf } from '../../content/catalog/entry-text.build.ts';
import { type FacetSource, type Listing, listingOf } from '../../content/catalog/listing.build.ts';
import type { Option } from '../../lib/query/fields.ts';
import { capitalised } from '../../lib/text.ts';
import type { Described, Form, Plan } from '../../rules/powers/plan.ts';
import { type Reach, reachesAt } from '../../rules/powers/reach.ts';
import { PURPOSES, TARGETS } from '../../schema/labels.ts';

/** Labels each value with its own word. */
const labelled = (values: readonly string[]): Record<string, string> =>
  Object.fromEntries(values.map((value) => [value, capitalised(value)]));

const PURPOSE_LABELS = {
  ...labelled(PURPOSES),
  attack: 'Attack or damage',
  shape: 'Shape things',
  magic: 'Act on magic',
};
const TARGET_LABELS = { ...labelled(TARGETS), single: 'Single target', several: 'Several targets' };

/** MR resists only spells. The target of an invocation or a talent may get a saving throw. */
const RESISTED_LABELS: Record<string, string> = {
  'guide/spells': 'Resisted by MR',
  'guide/invocations': 'Target can save',
  'guide/talents': 'Target can save',
};

/** The handbook's durations, by how their text ends. One that fits none is `other`. */
const DURATIONS: Record<string, RegExp> = {
  instantaneous: /^instantaneous$/,
  phases: / phases?$/,
  turns: / (turn|minute)s?$/,
  hours: / hours?$/,
  days: / days?$/,
  permanent: /^permanent$/,
  concentration: /concentrating$/,
};
const DURATION_LABELS = labelled([...Object.keys(DURATIONS), 'other']);
/** The supplement gives no duration apart from these keywords. */
const KEYWORD_LABELS = { enchant: 'Enchantment', concentration: 'Concentration' };

/** Whether the rules core can work out the range and duration of a kind's entries. */
export const hasReach = (kind: Kind): boolean => Boolean(kind.isPowers) && kind.book === 'guide';

/** The part of an entry's plan that gives its range and duration, which is all that a list downloads. */
export function reachPlanOf({ id, calculators }: Entry): Described {
  const { plan } = dataFor(calculators?.[0]?.props.id ?? '', id) as { plan: Plan };
  const trimmed = ({ inputs, level, figures = [] }: Form): Form => ({
    ...(inputs && { inputs }),
    ...(level && { level: { kind: level.kind, least: level.least } }),
    figures: figures.filter(({ name }) => name === 'range' || name === 'duration'),
  });
  const modes = plan.modes?.map((mode) => ({ ...trimmed(mode), value: mode.value, label: mode.label }));
  return { ...trimmed(plan), ...(modes && { modes }) };
}

function durationOf({ duration }: Reach): string {
  return Object.keys(DURATIONS).find((value) => DURATIONS[value]?.test(duration)) ?? 'other';
}

/** A facet with a fixed set of values, given as their labels by value. */
function facet(
  key: string,
  label: string,
  labels: Record<string, string>,
  valuesOf: (entry: Entry, mode?: string) => string[],
): FacetSource<Entry> {
  const options = Object.entries(labels).map(([value, label]): Option => ({ value, label }));
  const chosen = (values: string[]): Option[] => options.filter(({ value }) => values.includes(value));
  return { key, label, options, valuesOf: (entry, mode) => chosen(valuesOf(entry, mode)) };
}

/** An entry's purposes or targets, or those of one of its modes. */
function labelsOf(name: 'purposes' | 'targets'): (entry: Entry, mode?: string) => string[] {
  return (entry, mode = '') => textOf(entry).modes?.[mode]?.[name] ?? textOf(entry)[name];
}

function durationsOf(entry: Entry, mode?: string): string[] {
  return reachesAt(reachPlanOf(entry), 1)
    .filter((reach) => !mode || reach.mode?.value === mode)
    .map(durationOf);
}

function powerFacets(kind: Kind): FacetSource<Entry>[] {
  if (!kind.isPowers) return [];
  const resisted = (entry: Entry): string[] => {
    const { resisted } = textOf(entry);
    return resisted === undefined ? [] : [resisted ? 'yes' : 'no'];
  };
  return [
    { ...facet('purpose', 'Purpose', PURPOSE_LABELS, labelsOf('purposes')), searched: true },
    facet('targets', 'Targets', TARGET_LABELS, labelsOf('targets')),
    facet('resisted', RESISTED_LABELS[`${kind.book}/${kind.id}`] ?? 'Resisted', { yes: 'Yes', no: 'No' }, resisted),
    hasReach(kind)
      ? facet('duration', 'Duration', DURATION_LABELS, durationsOf)
      : facet('duration', 'Duration', KEYWORD_LABELS, ({ facets }) =>
          (facets?.keyword ?? []).map((keyword) => String(keyword).toLowerCase()),
        ),
  ];
}

/** A kind's list, with the facets and the modes that its entries have if they are powers. */
export function entryListing(kind: Kind): Listing {
  const modesOf = (entry: Entry): string[] => reachPlanOf(entry).modes?.map(({ value }) => value) ?? [];
  return listingOf(kind, powerFacets(kind), hasReach(kind) ? modesOf : undefined);
}
