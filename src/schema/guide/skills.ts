import { z } from 'zod';
import { alike, dice, modifier, price, quantity, span, table, text, whole } from '../table.ts';
import { advancementColumn, masteryColumn } from './entries.ts';

export const skillTables = {
  advancement: table('Skill advancement', { level: span, ...alike(advancementColumn.options, whole) }),
  mastery: table('Skill mastery', { level: span, ...alike(masteryColumn.options, text.nullable()) }),
  'training-cost': table('Cost of instruction', { column: advancementColumn, cost: price }, { cost: 'Per week' }),
  'martial-arts': table('Martial Arts bonuses', {
    level: span,
    ...alike(['closedHand', 'openHand', 'kick', 'kickParry', 'punchParry'], modifier),
  }),
  throws: table(
    'Distance thrown',
    { strength: span, squares: dice, spread: text },
    { strength: 'STR', spread: 'Range' },
  ),
  'animal-training': table(
    'Animal training',
    { animal: text, base: quantity, extra: quantity },
    { base: 'Base time', extra: 'Extra time' },
  ),
  'language-ability': table(
    'Language ability',
    { level: span, readWrite: text, speak: text },
    { readWrite: 'Read/write' },
  ),
  languages: table('Languages', { language: text, type: z.enum(['Traditional', 'Obscure']) }),
  tracking: table('Tracking modifiers', { situation: text, modifier }, { modifier: 'SST' }),
};
