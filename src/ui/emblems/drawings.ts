/** Two SVG paths on a grid of 24 units: a shape that is outlined and tinted, then lines that are only stroked. */
type Drawing = [shape: string, lines: string];

/** The small picture that stands beside the name of each kind of entry, spell colour and sphere. */
const DRAWINGS = {
  // Kinds of entry and of page.
  spell: ['M10 6q1 7 8 8-7 1-8 8-1-7-8-8 7-1 8-8z', 'M19 2v6m-3-3h6'],
  skill: ['M7 3h10q4 0 4 4v10q0 4-4 4H7q-4 0-4-4V7q0-4 4-4z', 'M7 7h1v1H7zm4.5 4.5h1v1h-1zM16 16h1v1h-1z'],
  invocation: ['M8 13h8v8H8zm4-11c6 6 2 8 0 8s-6-2 0-8z', 'M4 21h16m-8-8v3'],
  talent: ['M2 15q10-12 20 0-10 11-20 0z', 'M12 13a1.5 1.5 0 1 0 .1 0M12 2v3M4 5l2 2m14-2-2 2'],
  deity: ['m3 9 9-6 9 6z', 'M6 9v9m6-9v9m6-9v9M5 18h14l2 3H3z'],
  race: ['M8 3a3 3 0 1 0 .1 0M3 21q0-9 5-9t5 9zm15-11a2.5 2.5 0 1 0 .1 0M13 21q5-7 9 0z', ''],
  livelihood: ['M2 7h20v3q-6 1-6 4t3 5H7q3-2 3-5T8 12Q3 11 2 7z', ''],
  creature: ['M4 2l5 5h6l5-5v11l-5 8H9l-5-8z', 'm8 11 2 1m6-1-2 1m-3 5h2'],
  weapon: ['M21 3v4L11 16l-3-3 9-10z', 'm5 11 8 8m-4-4-5 5m-1-1 2 2'],
  armour: ['M12 2q4 3 8 3c0 8-1 13-8 17C5 18 4 13 4 5q4 0 8-3z', 'M12 2v20M5 11h14'],
  equipment: ['M10 8 7 3h10l-3 5c8 5 8 13 2 13H8c-6 0-6-8 2-13z', 'M8 8h8l3 1'],
  term: ['M5 2h14v20l-7-4-7 4z', 'm9 14 3-8 3 8m-5-2h4'],
  rule: ['M12 7Q8 3 2 5v13q6-2 10 2 4-4 10-2V5q-6-2-10 2z', 'M12 7v13'],
  calculator: ['M2 15h7q-3.5 5-7 0zm13 0h7q-3.5 5-7 0z', 'm2 15 3.5-9L9 15m6 0 3.5-9 3.5 9M4 6h16m-8-3v18m-4 0h8'],
  character: ['M4 18v-7a8 8 0 0 1 16 0v7l-6 4v-7l3-1v-3H7v3l3 1v7z', 'M12 3v10'],
  // The colours of magic.
  black: ['M15 2 4 14h7l-2 8 11-12h-7z', ''],
  blue: ['M12 2a8 8 0 1 0 .1 0', 'm8 17-2 5h12l-2-5M8 10q0-4 4-4'],
  crystal: ['M7 4h10l5 6-10 11L2 10z', 'M2 10h20M12 4l-4 6 4 11 4-11z'],
  cyan: ['M8 11a5 5 0 1 0 .1 0', 'm12 12 9-9m-2 2 3 3m-6 0 2 2'],
  gray: ['M4 3q8 3 16 0v9q0 7-8 10-8-3-8-10z', 'M7 10h3m4 0h3m-8 5q3 3 6 0'],
  green: ['M12 2C2 10 4 18 12 18S22 10 12 2z', 'M12 8v14m0-7 4-4m-4 2-3-3'],
  orange: ['M12 2a10 10 0 1 0 .1 0', 'M12 12a2 2 0 0 1 4 0 4.5 4.5 0 0 1-9 0q0-6 7-6t8 6'],
  purple: ['M6 3c0 10 12 8 12 18H6C6 11 18 13 18 3z', 'M4 3h16M4 21h16'],
  red: ['M7 17a8.5 8.5 0 1 1 10 0v4H7z', 'M8 10h2v2H8zm6 0h2v2h-2zm-2 8v3'],
  white: ['M12 21C-5 10 6-2 12 6c6-8 17 4 0 15z', 'M12 10v5m-2.5-2.5h5'],
  yellow: ['M22 4q0 5-5 6h3q-1 5-7 5h3q-2 5-9 5C0 20 1 10 8 8z', 'M7 15q0-3 5-4'],
  // The supplement's spheres.
  lore: ['M7 3h12q3 0 3 4h-5v11q0 3-3 3H5q-3 0-3-4h4V6z', 'M19 3q-2 0-2 4M6 17h5q0 4 3 4M10 8h3m-3 4h3'],
  nature: ['m12 2 6 8h-3l5 8H4l5-8H6z', 'M12 18v4'],
  light: ['M12 7.5a4.5 4.5 0 1 0 .1 0', 'M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1 1m12 12 1 1M5 19l1-1M18 6l1-1'],
  mind: ['M7 22v-6C0 9 5 2 11 2q7 0 8 7l2 5h-3v4h-4v4z', 'M11 7a2 2 0 1 0 .1 0'],
  elemental: ['M11 2c1 5 9 7 9 13a8 7 0 0 1-16 0q0-4 2-6l2 3q3-4 3-10z', 'M12 22q-5-3 0-7 5 4 0 7'],
  dark: ['M11 3a9 9 0 1 0 10 11A8 8 0 0 1 11 3z', 'M18 4v4m-2-2h4'],
} satisfies Record<string, Drawing>;

export type EmblemName = keyof typeof DRAWINGS;

export const isEmblem = (name: string | undefined): name is EmblemName => Object.hasOwn(DRAWINGS, name ?? '');

/** The inside of an emblem's `<svg>`, which sets the colours and the stroke. */
export function pathsOf(name: EmblemName): string {
  const [shape, lines] = DRAWINGS[name];
  return `<path d="${shape}"/>${lines && `<path fill="none" d="${lines}"/>`}`;
}
