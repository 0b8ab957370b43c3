import { fingerprint } from '#settings';
import { queryFrom } from '../../lib/query/from-values.ts';
import { hasWorkingSource } from '../../rules/character/aftermath.ts';
import { CHANNELLING, PIETY } from '../../rules/character/magic-and-piety.ts';
import type { Sheet } from '../../rules/character/sheet.ts';
import { stateOf, withWeaponState } from '../../rules/character/state.ts';
import { outfitQuery } from '../armour/outfit.ts';
import { nameOf } from './model.ts';
import type { Snapshot } from './snapshot.ts';

export function takeSnapshot(id: string, sheet: Sheet): Snapshot {
  const { book, character, skills, armour, faith, magic, funds } = sheet;
  const { sst, ridingSst, level, skin } = armour.wearer;
  const state = stateOf(sheet);
  const weapons = book.weapons.map(({ id: weapon, skill, thrownWith }) => {
    const line = sheet.weapons.find((each) => each.weapon.id === weapon);
    const levels = {
      skill: skill ? skills.line(skill.id).level : 0,
      'throw-skill': thrownWith ? skills.line(thrownWith.id).level : undefined,
    };
    const carried = line && { grip: line.grip, ...line.make, state: withWeaponState(state, sheet, line).join() };
    return { weapon, level: levels.skill, query: queryFrom({ ...levels, ...carried }) };
  });
  const learnt = skills.lines.filter(({ level, learnable }) => level > 0 && learnable.entry);
  return {
    id,
    name: nameOf(character),
    fingerprint,
    attributes: queryFrom(sheet.attributes.scores),
    skills: Object.fromEntries(skills.lines.map(({ learnable, level, spare }) => [learnable.id, { level, spare }])),
    primary: book.learnables
      .filter(({ kind, group }) => kind === 'spells' && group === sheet.colour)
      .map((spell) => spell.id),
    circle: character.circle,
    weapons: Object.fromEntries(weapons.map(({ weapon, query }) => [weapon, query])),
    mainWeapon: sheet.weapons[0]?.weapon.id,
    martialArts: armour.art,
    armour: queryFrom({
      ...outfitQuery(
        book.armourTables,
        armour.shield === 'destroyed' ? { ...character.outfit, shield: null } : character.outfit,
      ),
      sst,
      riding: ridingSst,
      'armour-level': level,
      skin,
    }),
    race: character.race,
    money: funds.left && Math.max(0, Math.floor(funds.left)),
    channelling: skills.line(CHANNELLING).level,
    power: magic.power && { maximum: magic.power.value, left: magic.power.value - character.play.lost.power },
    hasWorkingSource: hasWorkingSource(sheet),
    state: state.join(),
    restOwedFor: (character.play.restOwed ?? []).map(({ cause }) => cause),
    piety: skills.line(PIETY).level,
    ritualPoints: character.play.ritualPoints,
    religionSize: faith.religion?.size.toLowerCase(),
    known: [
      ...learnt.map(({ learnable }) => `/guide/${learnable.kind}/${learnable.entry}/`),
      ...weapons.filter(({ level }) => level > 0).map(({ weapon }) => `/guide/weapons/${weapon}/`),
    ],
  };
}
