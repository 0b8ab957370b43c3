import { type Fill, lookUp } from '../character/snapshot.ts';

export const fill: Fill = ({ attributes, weapons, mainWeapon, martialArts, state }, { entry }, link) => ({
  ...attributes,
  state,
  weapon: mainWeapon,
  skill: undefined,
  'throw-skill': undefined,
  grip: undefined,
  quality: undefined,
  metal: undefined,
  silver: undefined,
  'martial-arts': martialArts,
  ...lookUp(weapons, entry ?? link.weapon ?? mainWeapon),
});
