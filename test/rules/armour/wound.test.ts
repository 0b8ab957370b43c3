import { expect, test } from 'vitest';
import { armourTables } from '../../../src/calculators/armour/definition.build.ts';
import { woundOf } from '../../../src/rules/armour/wound.ts';
import { run } from './support.ts';

const capped = run('wear=helmet-cap-plate-armour-helm&hit=head').hit.cover;

test.each([
  ['the helmet absorbs it, whatever the modifier', 2, 6, [0, 0]],
  ['it misses the helmet, and the modifier is added', 12, 6, [5, 11]],
  ['the modifier leaves nothing', 12, -7, [5, 0]],
  ['the modifier is not yet known', 12, null, [5, null]],
  ['the helmet is not rolled for, and so is struck', null, null, [0, 0]],
])('a blow of DV 5 to the head, when %s', (_, helmetRoll, modifier, expected) => {
  const { through, effective } = woundOf(armourTables, capped, { dv: 5, kind: 'edge' }, { helmetRoll, modifier }).value;
  expect([through, effective]).toEqual(expected);
});
