// An award travels in a link's fragment, packed as a shared character is, so that a damaged link cannot change an amount.
import * as z from 'zod/mini';
import { UserError } from '../../../lib/user-error.ts';
import { parseJson, refuseNewer } from '../storage/format.ts';
import { idSchema, listOf, text, whole } from '../storage/schema.ts';
import { AWARD_PREFIX, sharedText, shareFragment } from '../storage/share-link.ts';
import { AWARD_LIMITS, type Award } from './award.ts';

const FORMAT = 'guidepost-award';
const VERSION = 1;

const envelope = z.object({ format: z.literal(FORMAT), version: z.int().check(z.positive()), award: z.unknown() });
const itemSchema = z.strictObject({
  name: text(AWARD_LIMITS.text).check(z.regex(/\S/)),
  quantity: whole(1, AWARD_LIMITS.quantity),
});
const awardSchema = z.strictObject({
  id: idSchema,
  points: whole(0, AWARD_LIMITS.points),
  cp: whole(0, AWARD_LIMITS.cp),
  items: listOf(itemSchema, AWARD_LIMITS.items),
  note: text(AWARD_LIMITS.text),
});

export function awardFragment(award: Award): Promise<string> {
  return shareFragment(JSON.stringify({ format: FORMAT, version: VERSION, award }), AWARD_PREFIX);
}

/** Reads the award in a fragment, or rejects with a `UserError`. */
export async function readAward(fragment: string): Promise<Award> {
  if (fragment.length > AWARD_LIMITS.link) {
    throw new UserError(`The link is longer than the limit of ${AWARD_LIMITS.link} characters.`);
  }
  const file = envelope.safeParse(parseJson(await sharedText(fragment))).data;
  if (!file) throw new UserError('The link does not hold an award.');
  refuseNewer(file.version, VERSION);
  const award = awardSchema.safeParse(file.award).data;
  if (!award) throw new UserError('The link holds more than an award may, or is damaged. Ask for a new one.');
  if (award.points + award.cp + award.items.length === 0) throw new UserError('It gives nothing.');
  return award;
}
