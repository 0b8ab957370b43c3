import type { Reader } from '../../lib/query/reader.ts';
import { signed } from '../../lib/text.ts';
import { type Assessment, assessOutfit, type Wearer } from '../../rules/armour/assess.ts';
import type { Outfit } from '../../rules/armour/outfit.ts';
import type { ArmourRequest } from '../../rules/armour/suggest/suggest.ts';
import type { ArmourTables } from '../../rules/armour/tables.ts';
import type { Coin } from '../../rules/money.ts';
import type { WeaponStats } from '../../rules/weapons/weapon.ts';
import type { Outcome } from '../../ui/kit/model.ts';
import { balanceOutputs } from './balance.ts';
import { type Hit, readHit } from './hit.ts';
import { readOutfit, readWearer } from './outfit.ts';
import { readArmourRequest } from './request.ts';

export interface ArmourData {
  armourTables: ArmourTables;
  weaponStats: WeaponStats[];
  coins: Coin[];
  /** Outfits to start from. */
  examples: { name: string; outfit: Outfit }[];
}

export interface ArmourOutcome extends Outcome {
  outfit: Outfit;
  wearer: Wearer;
  assessment: Assessment;
  hit: Hit;
  request: ArmourRequest | null;
}

/** `hitOf` reads the blow. With decks in use, it is the one that also reads their cards. */
export function armour(read: Reader, data: ArmourData, hitOf = readHit): ArmourOutcome {
  const outfit = readOutfit(read, data.armourTables);
  const wearer = readWearer(read);
  const { value: assessment, steps } = assessOutfit(data.armourTables, outfit, wearer);
  const { covers, cost, total, maximum, faults } = assessment;
  const hit = hitOf(read, data, covers);
  const request = readArmourRequest(read, data.armourTables, { wearer, shield: outfit.shield, kind: hit.blow.kind });

  const weight = `Armour: encumbrance ${total.encumbrance}, body balance ${signed(total.modifier)}, ${cost} cp.`;
  const blow = `DV ${hit.blow.dv} ${hit.blow.kind}${hit.blow.ignoresMetal ? ', ignoring metal,' : ''} to the ${hit.cover.slot.name.toLowerCase()}: ${hit.through} gets through.`;
  const effective = hit.outputs['effective-dv'];
  return {
    outfit,
    wearer,
    assessment,
    hit,
    request,
    outputs: {
      encumbrance: String(total.encumbrance),
      maximum: String(maximum),
      cost: String(cost),
      balance: signed(total.modifier),
      ...balanceOutputs(assessment),
      ...hit.outputs,
    },
    summary: [weight, blow, effective && `Effective DV ${effective}.`, hit.note].filter(Boolean).join(' '),
    steps: [...hit.steps, ...steps],
    warnings: faults,
  };
}
