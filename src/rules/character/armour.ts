import { type Assessment, assessOutfit, type Wearer } from '../armour/assess.ts';
import { TOUGH_SKINS } from '../armour/cover.ts';
import { STATE_RULES } from '../state/forbidden.ts';
import { MARTIAL_ARTS } from '../weapons/martial-arts.ts';
import type { Worked } from '../working.ts';
import type { SheetContext, Violation } from './context.ts';
import type { Skills } from './skills.ts';

export interface Armour extends Worked<Assessment> {
  wearer: Wearer;
  /** The level of Martial Arts that this armour leaves usable. */
  art: number;
  /** Whether any of it is metal, the helmet included. */
  isMetal: boolean;
  /** The shield in use, if there is one. */
  shield: 'wood' | 'metal' | 'destroyed' | undefined;
}

const stage = 'armour';

const CASTING_RULE = STATE_RULES.casting;

const castsSpells = ({ lines }: Skills): boolean =>
  lines.some(({ learnable, level }) => learnable.kind === 'spells' && level > 0);

/** What metal armour would stop this character from doing. */
function metalFaults(skills: Skills): Violation[] {
  const faults: Violation[] = [];
  if (skills.line(MARTIAL_ARTS).level > 0) {
    const text = 'Martial Arts cannot be used in metal armour, so its bonuses are left out.';
    faults.push({ id: 'metal:martial-arts', stage, rule: '/guide/skills/martial-arts/', text });
  }
  if (castsSpells(skills)) {
    const text = 'Spells cannot be cast in metal armour.';
    faults.push({ id: 'metal:spells', stage, rule: CASTING_RULE, text });
  }
  return faults;
}

export function avoidsMetal(skills: Skills): boolean {
  return metalFaults(skills).length > 0;
}

export function armourOf({ book, character, violations }: SheetContext, skills: Skills): Armour {
  const { line } = skills;
  const moving = line('moving-in-armour');
  const riding = line('riding').sst;
  const wearer = {
    sst: Math.max(1, moving.sst ?? 1),
    level: moving.level,
    ridingSst: riding === null ? null : Math.max(1, riding),
    skin: TOUGH_SKINS[character.race] ?? null,
  };
  const owned = assessOutfit(book.armourTables, character.outfit, wearer);
  const { covers, shield, cost } = owned.value;
  // A destroyed shield stays on the sheet to be repaired, but weighs on nobody.
  const isDestroyed = shield !== null && character.play.lost.shield >= shield.hits;
  const assessed = isDestroyed ? assessOutfit(book.armourTables, { ...character.outfit, shield: null }, wearer) : owned;
  const { faults } = assessed.value;
  violations.push(...faults.map((fault) => ({ ...fault, stage, id: `armour:${fault.rule.split('#')[1]}` }) as const));

  const metal = covers.some(({ wornLayers }) => wornLayers.some(({ material }) => material.metal));
  if (metal) violations.push(...metalFaults(skills));
  // A shield's material appears only in its name in the price list.
  const material = shield?.name.includes('(metal)') ? 'metal' : 'wood';
  const inUse = isDestroyed ? 'destroyed' : shield ? material : undefined;
  if (inUse === 'metal' && castsSpells(skills)) {
    const text = 'Spells cannot be cast while you hold a metal shield.';
    violations.push({ id: 'metal:shield', stage, rule: CASTING_RULE, text });
  }
  const art = metal ? 0 : line(MARTIAL_ARTS).level;
  return { ...assessed, value: { ...assessed.value, shield, cost }, wearer, art, isMetal: metal, shield: inUse };
}
