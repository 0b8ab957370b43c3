import type { Query } from '../../lib/query/fields.ts';
import type { Subject } from '../../lib/query/store.ts';
import { type Fill, lookUp, type Snapshot } from '../character/snapshot.ts';

/** The language that the character knows best under a language skill. */
export function bestLanguage({ skills }: Snapshot, skill = ''): string | undefined {
  const known = Object.entries(skills).filter(([id]) => id.startsWith(`${skill.trim().toLowerCase()}:`));
  return known.sort(([, first], [, second]) => second.level - first.level)[0]?.[0].split(':')[1];
}

function skillValues(snapshot: Snapshot, { entry, preset }: Subject, link: Query): Query {
  const asked = { ...preset, ...link };
  const skill = entry ?? (link.skill || (link.column ? 'any' : preset?.skill) || 'any');
  // With no skill named, the scores in a link say which attributes it means, so no others may be added.
  const isScored = Object.keys(snapshot.attributes).some((code) => code in asked);
  if (skill === 'any' && asked.column && !asked.attribute && isScored) return {};

  // A link that only says whether the language is obscure means none in particular.
  const language = asked.language ?? (asked.obscure ? undefined : bestLanguage(snapshot, skill));
  const values = { ...snapshot.attributes, ...(language && { language }) };
  const held = lookUp(snapshot.skills, skill) ?? lookUp(snapshot.skills, `${skill}:${language}`);
  // A link that aims below the character's level keeps its own answer.
  if (!held || Number(asked.to || Number.NaN) < held.level) return values;
  // Points paid towards the next level count only from the character's own.
  const paid = Number(link.from ?? held.level) === held.level ? held.spare : 0;
  return { ...values, from: String(held.level), ...(paid > 0 && { paid: String(paid) }) };
}

export const fill: Fill = (snapshot, subject, link) => ({
  piety: snapshot.piety,
  from: undefined,
  paid: undefined,
  ...skillValues(snapshot, subject, link),
});
