// The most that the fields take. A saved caster has the same limits, so whatever is planned can be kept.
export const HIGHEST_SPHERE = 99;
export const HIGHEST_SKILL = 999;
export const HIGHEST_INT = 99;
export const MOST_POINTS = 999;
