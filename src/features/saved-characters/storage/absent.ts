// A saved character may use a group's entry that this site lacks. Reading sets those parts aside, so that the sheet
// meets only entries that it has, and writing puts them back. The stored format knows nothing of this.
import type { Absent, Character, Points } from '../../../rules/character/character.ts';
import type { Rulebook } from '../../../rules/character/rulebook.ts';
import { gradesFor } from '../../../rules/shop/shop.ts';

/** The items that pass a test, and those that fail it. */
function split<Item>(items: Item[], passes: (item: Item) => boolean): [Item[], Item[]] {
  return [items.filter(passes), items.filter((item) => !passes(item))];
}

export function withAbsentAside(book: Rulebook, character: Character): Character {
  const { play, picks, custom } = character;
  const isSkill = (id: string): boolean => [book.learnables, custom].some((rows) => rows.some((row) => row.id === id));
  const splitPoints = (points: Points): [Points, Points] =>
    split(Object.entries(points), ([id]) => isSkill(id)).map(Object.fromEntries) as [Points, Points];
  const bought = splitPoints(character.bought);
  const improved = splitPoints(play.improved);
  const practised = splitPoints(play.practised);
  const weapons = split(character.weapons, ({ weapon }) => book.weapons.some(({ id }) => id === weapon));
  // A group may also change the grades in which an item is sold.
  const basket = split(character.basket, ({ ware, grade }) =>
    book.shop.items.some(
      (item) => item.id === ware && (!grade || gradesFor(book.shop, item).some(({ id }) => id === grade)),
    ),
  );
  const deity = book.deities.some(({ id }) => id === character.deity) ? null : character.deity;
  const ids = [
    ...(deity ? [deity] : []),
    ...[bought, improved, practised].flatMap(([, points]) => Object.keys(points)),
    ...Object.values(picks).filter((id) => !isSkill(id)),
    ...weapons[1].map(({ weapon }) => weapon),
    ...basket[1].map(({ ware }) => ware),
  ];
  if (ids.length === 0) return character;
  const absent: Absent = {
    ids: [...new Set(ids)],
    deity,
    bought: bought[1],
    improved: improved[1],
    practised: practised[1],
    weapons: weapons[1],
    basket: basket[1],
  };
  return {
    ...character,
    deity: deity ? null : character.deity,
    bought: bought[0],
    weapons: weapons[0],
    basket: basket[0],
    play: { ...play, improved: improved[0], practised: practised[0] },
    absent,
  };
}

/** The whole character, as it is stored. A deity chosen since takes the place of an absent one. */
export function withAbsentRestored({ absent, ...character }: Character): Character {
  if (!absent) return character;
  const { deity, bought, weapons, basket, play } = character;
  return {
    ...character,
    deity: deity ?? absent.deity,
    bought: { ...bought, ...absent.bought },
    weapons: [...weapons, ...absent.weapons],
    basket: [...basket, ...absent.basket],
    play: {
      ...play,
      improved: { ...play.improved, ...absent.improved },
      practised: { ...play.practised, ...absent.practised },
    },
  };
}
