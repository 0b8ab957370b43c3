import type { Tool } from '../calculators/definition.ts';
import type { EmblemName } from '../ui/emblems/drawings.ts';

const EMBLEMS: Record<string, EmblemName> = {
  character: 'character',
  party: 'race',
  'skill-cost': 'skill',
  'spell-level': 'spell',
  'negative-power': 'spell',
  'power-transfer': 'spell',
  'divine-intervention': 'invocation',
  'divine-guidance': 'invocation',
  armour: 'armour',
  weapon: 'weapon',
  deities: 'deity',
};

/** A calculator's link, with the emblem of what it works on, or else the scales. */
export function tileOf(tool: Tool): { title: string; path: string; summary: string; emblem: EmblemName } {
  return { title: tool.title, path: tool.path, summary: tool.summary, emblem: EMBLEMS[tool.id] ?? 'calculator' };
}

export const shortTileOf = (tool: Tool): ReturnType<typeof tileOf> => tileOf({ ...tool, summary: tool.tagline });
