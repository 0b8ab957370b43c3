import { z } from 'zod';
import { dice, modifier, rollColumns, span, table, text, whole } from '../table.ts';

/** Rows that are keyed by race take the race's id. */
export const characterTables = {
  'physical-traits': table('Physical traits', rollColumns, { roll: '2d6', result: 'Trait' }),
  'starting-age': table('Starting age', { race: text, age: dice }, { age: 'Starting age' }),
  aging: table(
    'Aging',
    { race: text, years: whole, points: whole, wealth: whole, maxYears: whole },
    { years: 'Years per step', points: 'Skill points', wealth: 'Wealth (cp)', maxYears: 'Most years added' },
  ),
  quirks: table('Quirks', rollColumns, { roll: 'd66', result: 'Quirk' }),
  'phobia-count': table('Number of phobias', { roll: span, count: whole }, { roll: '2d6', count: 'Phobias' }),
  phobias: table('Phobias', { ...rollColumns, fears: text }, { roll: 'd66', result: 'Phobia', fears: 'Fear of' }),
  'special-past': table('Special past', rollColumns, { roll: '2d6', result: 'Past' }),
  nobility: table('Noble parents', rollColumns, { roll: '1d6', result: 'Title' }),
  'racial-resistance': table('Racial magic resistance', { race: text, rmr: whole }, { rmr: 'RMR' }),
  affinity: table('Primary colour', rollColumns, { roll: 'd66', result: 'Colour' }),
  'religion-start': table(
    'Religion size and divine intervention',
    { roll: span, size: text, intervention: whole },
    { roll: '2d6' },
  ),
  'starting-standing': table('Starting social standing', { education: span, standing: whole }, { education: 'EDC' }),
  'social-standing': table('Social standing', {
    standing: whole,
    class: text.nullable(),
    code: text.nullable(),
    members: z.array(text),
  }),
  'base-bdp': table('Base body damage points', { race: text, bdp: whole }, { bdp: 'Base BDP' }),
  'half-elf-traits': table('Half-elf traits', { roll: span, traits: z.array(text) }, { roll: '2d6' }),
  'reptiliad-temperature': table(
    'Reptiliads and temperature',
    { fahrenheit: whole, modifier },
    { fahrenheit: '°F', modifier: 'STR and END' },
  ),
};

/** The figures of the book's own examples. */
export const exampleTables = {
  'argrass-attributes': table('Argrass: attributes', { attribute: text, score: whole }),
  'argrass-skills': table('Argrass: rolled skills', { skill: text, points: whole, level: whole }),
  'argrass-balance': table(
    'Argrass: balance',
    { check: text, balance: whole, balanceShield: whole, riding: whole, ridingShield: whole },
    { balanceShield: 'With shield', ridingShield: 'Riding with shield' },
  ),
  'argrass-damage-inputs': table('Argrass: scores for damage points', { attribute: text, score: whole }),
  'sarb-spells': table('Sarb: spells', { spell: text, level: whole, sst: whole }, { level: 'SL', sst: 'SST' }),
};
