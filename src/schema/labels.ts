// The model-written labels in the frontmatter of a spell, an invocation or a talent. Neither book prints them.

/** What it is for. `shape` changes objects, ground or weather, and `magic` acts on other magic. */
export const PURPOSES = [
  'attack',
  'defend',
  'heal',
  'control',
  'hinder',
  'enhance',
  'detect',
  'conceal',
  'move',
  'communicate',
  'summon',
  'shape',
  'magic',
] as const;

/** What it can act on: its user, one creature or object, several that are picked one by one, or an area. */
export const TARGETS = ['self', 'single', 'several', 'area'] as const;
export type Target = (typeof TARGETS)[number];
