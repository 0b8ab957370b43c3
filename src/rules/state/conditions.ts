// The conditions that the rules put a character under, by the names that a sheet stores. They must never change.

export const CONDITIONS = {
  deepSleep: 'Deep sleep',
  cell: 'Holding a magic cell',
  mindShield: 'Mind Shield',
  rage: 'Battle rage',
  converts: 'Owes converts',
  powerless: 'No spells or invocations',
  halvedAttributes: 'Attributes halved',
  halvedSaves: 'Saving throws halved',
};

/** What a battle rage adds to attribute scores while it lasts. */
export const RAGE_BONUS = { STR: 3, END: 3 };

/** The power points that a summoner's cell drains in an hour. */
export const CELL_DRAIN = 20;

/** These match the conditions that keep someone from acting, as a player or a power may name them. */
export const PARALYSED = /^paraly[sz]ed$/i;
export const HELPLESS = /^(asleep|sleeping|deep sleep|in stasis|helpless|petrified)$/i;
