/** Dice, saves and costs in an entry's text that do not follow from its roll. `only` names the one text that has them. */
export const EXCUSES: { reason: string; demands: string[]; only?: 'ours' | 'printed' }[] = [
  {
    reason: 'The Intuition save that reveals the target’s Willpower comes before the roll, and decides an input.',
    demands: ['talents/will-puppet: save'],
  },
  {
    reason: 'The 2d6 are those of the Intuition save that follows.',
    demands: ['spells/sentinel-of-the-downs: 2d6'],
  },
  {
    reason: 'The rest lasts until the quest is done, so it has no length to record. A sentence says so.',
    demands: ['spells/quest: cost'],
    only: 'ours',
  },
  {
    reason: 'This is the damage of a later blow that breaks the armour.',
    demands: ['spells/mystical-armour: cost'],
    only: 'ours',
  },
  {
    reason: 'The 3d6 are those of Elemental Protection, which the text mentions.',
    demands: ['spells/fire: 3d6', 'spells/ice: 3d6'],
    only: 'ours',
  },
  {
    reason: 'The text spells out the second step of a figure whose dice grow with the spell level.',
    demands: ['spells/perseverance: 2d6', 'spells/poisonous-cloud: 2d6'],
    only: 'ours',
  },
  {
    reason: 'The stability check is borrowed from Stunning Blow, in a note on the missing rules for stuns.',
    demands: ['skills/stun-lore: save'],
    only: 'ours',
  },
  {
    reason: 'These give the base time of training, which passes before the roll.',
    demands: ['skills/animal-lore: 1d6', 'skills/animal-lore: 2d6', 'skills/animal-lore: 10d6'],
    only: 'printed',
  },
];
