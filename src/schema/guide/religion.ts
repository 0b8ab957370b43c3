import { z } from 'zod';
import { dice, modifier, quantity, rollColumns, span, table, text, whole } from '../table.ts';

const hex = { ...rollColumns, affects: text.nullable() };
const hexHeadings = { roll: '1d6', result: 'Hex', affects: 'Lowers' };

export const religionTables = {
  'religion-size': table('Religion size', { roll: span, size: text }, { roll: '2d6' }),
  hierarchy: table('Church hierarchy', { rank: text, piety: span }),
  'intervention-chance': table(
    'Divine intervention',
    { size: text, target: whole },
    { size: 'Religion', target: 'Answers on' },
  ),
  'intervention-toll': table(
    'Toll of an intervention',
    { roll: span, dice: z.array(dice) },
    { roll: '1d6', dice: null },
  ),
  'invocation-limits': table(
    'Maximum invocations',
    { piety: span, rank: text, maximum: span },
    { maximum: 'Invocations' },
  ),
  ceremonies: table('Ceremonies', { ceremony: text, hours: whole, points: dice }, { points: 'Ritual points' }),
  'blood-letting': table(
    'Blood Letting',
    { rp: whole, bdp: dice, bleeding: quantity },
    { rp: 'Ritual points', bdp: 'BDP at once', bleeding: 'Then' },
  ),
  'hex-physical': table('Physical hexes', hex, hexHeadings),
  'hex-mental': table('Mental hexes', hex, hexHeadings),
  'hex-magical': table('Magical hexes', hex, hexHeadings),
  'hex-curses': table('Curses', { roll: span, dice: z.array(dice) }, { roll: '1d6', dice: null }),
  'insect-plague': table('Insects', rollColumns, { roll: '1d6', result: 'Insects' }),
  'laying-of-the-hands': table('Cost of healing', { healing: text, rp: quantity }, { rp: 'Ritual points' }),
  threshold: table('Strength of a threshold', { rp: whole, modifier }, { rp: 'Ritual points', modifier: 'WIL save' }),
  /** There is one row each for titles, spheres, places, colours, symbols and focus. */
  'deity-design': table(
    'Ideas for a new deity',
    { list: text, items: z.array(text) },
    { list: 'Choose', items: 'Ideas' },
  ),
};

export const psionicTables = {
  annihilation: table('Harm to the mind', { roll: span, dice: z.array(dice) }, { roll: 'd66', dice: null }),
  'mental-blend': table('Cost of healing', { healing: text, wdp: quantity, edp: quantity }, { wdp: 'WDP', edp: 'EDP' }),
  'will-puppet': table(
    'Cost of control',
    { willpower: span, wdp: quantity, edp: quantity },
    { willpower: 'Target’s WIL', wdp: 'WDP', edp: 'EDP' },
  ),
};
