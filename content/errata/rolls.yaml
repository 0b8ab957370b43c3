- id: changed-scores
  title: Skills under a helm, or by night
  type: ambiguity
  grade: play
  printed:
    A closed helm lowers the Observation score, and an elf's night sight raises it. Nothing is said of the skills and
    powers that are worked out from that score.
  ruling: They are worked out from the changed score. The player says when Perception is used to hear.
  reason: A saving throw is an average of the level and the scores, and the book makes no exception.
  confidence: moderate
  at: [/guide/rules/arms-and-armour/#helmets]

- id: shield-in-hand
  title: When a shield is in hand
  type: ambiguity
  grade: play
  printed: A metal shield in hand stops a spell, and an invocation needs free hands. Putting a shield down has no rule.
  ruling:
    We count a metal shield as held until you stow it on the sheet. For an invocation we only remind you to put away
    any shield or weapon.
  reason: The sheet knows which shield is in use, but not whether a weapon is drawn, so it cannot say that hands are free.
  confidence: low
  at: [/guide/rules/arms-and-armour/#shields]

- id: unconscious-saves
  title: Saving throws while unconscious
  type: missing
  grade: rare
  printed: A character with no endurance left falls unconscious. What can still be rolled is not said.
  ruling: We allow only saves against Endurance, Health and Willpower, and the same for a dormant reptiliad.
  reason: These resist harm and need no action. The rule on familiars implies that one can usually will oneself awake.
  confidence: low
  at: [/guide/rules/combat/#unconsciousness-and-death]

- id: rest-owed
  title: Acting before a rest is over
  type: missing
  grade: play
  printed: Battle Rage and some powers leave their user needing rest. Only a second rage has a price for cutting it short.
  ruling: Each roll reminds you of the rest, and the gamemaster says what you can do before you take it.
  reason: The book gives no penalty, and the rest after a rage begins only when the rage ends.
  confidence: moderate
  at: [/guide/skills/battle-rage/]

- id: melee-reach
  title: The reach of a weapon in the hand
  type: missing
  grade: rare
  printed: Pole-arms, the quarterstaff and the two-handed sword reach 10 feet. Other weapons are given no reach.
  ruling: No blow in the hand lands past 10 feet. Within that, the gamemaster decides.
  reason: Those weapons are singled out for their length, so the others reach no further.
  confidence: moderate
  at: [/guide/rules/arms-and-armour/#weapon-notes]

- id: natural-healing
  title: Natural healing
  type: missing
  grade: play
  printed: Gnomes heal at double the ordinary rate in a forest, but no ordinary rate is given.
  ruling:
    Rest restores no damage points unless your group sets a rate, as the endurance, body and willpower points that so
    many hours of sleep bring back.
  reason: Any rate would be our invention. It was probably in the missing combat chapter.
  confidence: high
  settable: []
  at: [/guide/rules/combat/#healing-wounds]

- id: resting
  title: What passes during a rest
  type: missing
  grade: play
  printed:
    An overdrawn source ceases to function for some days, and it is not said whether it refills meanwhile. Nor is it said
    when a new day of prayer begins.
  ruling:
    The source regains nothing until those days are over. Every hour of a rest counts towards them, and towards any rest
    that is owed. A new day of prayer begins after sleep, or after a whole day.
  reason: Regaining points is part of how a source functions.
  confidence: moderate
  at: [/guide/rules/magic/#regaining-lost-power-points]

- id: helpless-rolls
  title: Rolls while asleep, helpless or paralysed
  type: missing
  grade: rare
  printed: Sleep, stasis and the like stop all action, and Paralysis stops physical action. Neither lists the rolls barred.
  ruling:
    Attribute saves can still be made. Under Paralysis, a skill is physical if it uses Agility, Coordination, Dexterity
    or Strength.
  reason: Sentinel of the Downs gives a sleeper a save, and those four attributes are the ones that move the body.
  confidence: moderate
  at: [/guide/spells/paralysis/]

- id: cell-drain
  title: A magic cell and an empty source
  type: missing
  grade: play
  printed: A cell drains 20 power points an hour. What happens when the source runs out is not said.
  ruling: We take the drain during a rest, and stop it at 0. The gamemaster says whether the cell then holds.
  reason: A source below 0 may explode, and the book threatens no such thing here.
  confidence: low
  at: [/guide/spells/summon/]

- id: rod-spent-points
  title: Spent power and a distant rod
  type: missing
  grade: rare
  printed: A rod gives 2000 power points nearby and 600 farther off. What becomes of points already spent is not said.
  ruling: We count them against either figure. If that leaves less than none, you cast from endurance, and need no save.
  reason: Otherwise walking away and back would refill the rod.
  confidence: low
  at: [/guide/rules/magic/#source-of-power]
