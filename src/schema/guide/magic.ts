import { z } from 'zod';
import { dice, modifier, quantity, rollColumns, span, table, text, whole } from '../table.ts';
import { colour } from './entries.ts';

/** Where a row's result is a sentence, the table keeps the roll and the dice in it; our words stand in the page. */
export const magicTables = {
  colours: table('Colours of magic', { colour, influence: z.array(text), livelihood: text }),
  /** A null `maxLevel` is unlimited. */
  ranks: table(
    'Guild ranks',
    { channelling: span, rank: text, maxLevel: whole.nullable().meta({ blank: 'Unlimited' }) },
    { channelling: 'Power Channelling', maxLevel: 'Highest spell level' },
  ),
  'negative-power': table('Negative power', { power: span, save: whole }),
  'power-transfer': table(
    'Power transfer',
    { power: span, save: whole, wdp: dice },
    { power: 'Extra power', wdp: 'Lender loses WDP' },
  ),
  'power-recovery': table(
    'Power recovery',
    { state: text, perHour: whole },
    { state: 'Caster is', perHour: 'Points per hour' },
  ),
  'casting-modifiers': table(
    'Casting modifiers',
    { action: text, modifier, cumulative: z.boolean() },
    { modifier: 'SST', cumulative: 'Adds on' },
  ),
  'massive-arms': table(
    'Arms by skill level',
    { level: span, arms: whole, perTarget: whole, minDv: whole, maxDv: whole, bdp: whole },
    { level: 'Skill level', minDv: 'Least DV', maxDv: 'Most DV', bdp: 'BDP' },
  ),
  images: table(
    'Images',
    { level: whole, images: whole, chance: whole },
    { level: 'Spell level', chance: 'Caster is hit on' },
  ),
  'wild-animals': table('Animal called', rollColumns, { roll: '3d6', result: 'Animal' }),
  'weather-severity': table('Storm severity', rollColumns, { roll: '1d6', result: 'Severity' }),
  derangements: table('Derangements', rollColumns, { roll: '1d6', result: 'Disorder' }),
  speculum: table(
    'Chance to deflect',
    { level: whole, chance: whole },
    { level: 'Spell level', chance: 'Deflects on' },
  ),
  'time-travel': table('Strain of time travel', { roll: span, wdp: dice.nullable() }, { roll: '1d6', wdp: 'WDP lost' }),
  'possession-deities': table('The demon’s master', rollColumns, { roll: '2d6', result: 'Deity' }),
  'possession-timing': table(
    'The demon’s tasks',
    { ...rollColumns, allowed: quantity },
    { roll: '2d6', result: 'How often', allowed: 'Time allowed' },
  ),
  liturgy: table(
    'Cost of healing',
    { targets: span, perBdp: whole, perEdp: whole },
    { perBdp: 'Per BDP', perEdp: 'Per EDP' },
  ),
  'mystical-armour': table('Kinds of mystical armour', { armour: text, absorbs: text }),
  'permanent-spells': table('Spells that can be made permanent', { spell: text, wallOnly: z.boolean() }),
};
