import { formatNumber } from '../../lib/text.ts';
import { listed, step, type Worked, worked } from '../working.ts';
import type { Cover } from './cover.ts';
import { rdvOf } from './outfit.ts';
import { type DamageKind, type Material, RULES } from './tables.ts';

export interface Blow {
  dv: number;
  kind: DamageKind;
  /** The blow passes through metal armour, as a bodkin's does. */
  ignoresMetal?: boolean;
}

/** The damage card drawn, for endurance only, when armour absorbs a blow. */
export const ABSORBED_DV = 1;

export const ABSORBED = `the blow is absorbed. Draw a damage card at damage value ${ABSORBED_DV}, for endurance only`;

export function dvThrough(dv: number, rdv: number): number {
  return Math.max(0, dv - rdv);
}

function resisting({ wornLayers, skin }: Cover, { ignoresMetal }: Omit<Blow, 'dv'>): Material[] {
  const worn = wornLayers.map(({ material }) => material).filter(({ metal }) => !(metal && ignoresMetal));
  return skin ? [...worn, { ...skin, name: 'Skin' }] : worn;
}

export function rdvAgainst(cover: Cover, blow: Omit<Blow, 'dv'>): number {
  return rdvOf(resisting(cover, blow))[blow.kind];
}

/** The damage value that gets through, or 0 when the armour absorbs the blow. On the head, it strikes the helmet. */
export function strike(cover: Cover, blow: Blow): Worked<number> {
  const materials = resisting(cover, blow);
  const rdv = rdvAgainst(cover, blow);
  const value = dvThrough(blow.dv, rdv);
  const terms = listed(materials.map(({ name, rdv }) => `${rdv[blow.kind]} from ${name.toLowerCase()}`));
  const chainPierced = blow.kind === 'puncture' && materials.some(({ id }) => id === 'chainmail' || id === 'mithril');
  const resists = `The ${cover.slot.name.toLowerCase()} has ${terms ? `a resistance (RDV) of ${rdv}` : 'no resistance (RDV)'} to ${blow.kind} damage${terms && `, with ${terms}`}.`;
  const meets = `Damage value ${formatNumber(blow.dv)} meets resistance ${rdv}, so ${value > 0 ? `${value} gets through` : ABSORBED}.`;
  const notes = '/guide/rules/arms-and-armour/#weapon-notes';
  return worked(
    value,
    blow.ignoresMetal && step(notes, 'This weapon ignores metal armour.', 'bodkin-metal'),
    step(RULES.rdv, resists, 'rdv-damage-type', chainPierced && 'chainmail-puncture', cover.skin && 'reptiliad-hide'),
    step(RULES.rdv, meets),
  );
}

/** The same blow to the head, when it misses every helmet. */
export function strikePastHelmet(cover: Cover, blow: Blow): number {
  return strike({ ...cover, wornLayers: [] }, blow).value;
}
