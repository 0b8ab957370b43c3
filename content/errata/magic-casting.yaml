- id: damage-cap-scope
  title: Which damage counts towards the cap
  type: ambiguity
  grade: play
  printed:
    The cap covers any spell that causes damage. The book does not say how it treats Crystal Death's set 10 DV, Deadly
    Weapon's bonus or Lightning's extra 1d6 against metal.
  ruling:
    The cap applies to Crystal Death, so its 10 DV is cast at −1 below skill level 10. We do not count Deadly Weapon's
    bonus or Lightning's extra 1d6.
  reason:
    Crystal Death causes damage, and the cap makes no exception for it. Deadly Weapon's bonus is damage that the weapon
    deals. Lightning's extra die depends on the target, and is not known when you cast.
  confidence: moderate
  at:
    - /guide/spells/deadly-weapon/
    - /guide/spells/crystal-death/
    - /guide/spells/lightning/
    - /guide/rules/magic/#spells-and-damage

- id: multiplied-areas
  title: What an area multiplier multiplies
  type: ambiguity
  grade: play
  printed: An area of effect can be doubled or tripled, but no example shows whether that means a radius or the ground inside it.
  ruling:
    "Multiply the figure that is printed, so a doubled 10 foot radius is a 20 foot radius. The same goes for a cube's
    side or a number of targets. An area given by its sides, such as 10 by 10 feet, is repeated instead: doubling it
    gives two such areas."
  reason: Range and duration are multiplied as they are printed, and the rule treats all three alike.
  confidence: moderate
  at:
    - /guide/rules/magic/#altering-the-parameters

- id: fewest-targets
  title: Targets below skill level 4
  type: ambiguity
  grade: play
  printed: Blood Letting and Fire Swarm reach a target for every 4 skill levels, which leaves none at levels 1 to 3.
  ruling: They always reach at least one target.
  reason: Nothing else keeps an invocation from being used at its first levels.
  confidence: moderate
  at:
    - /guide/invocations/blood-letting/
    - /guide/invocations/fire-swarm/

- id: half-durations
  title: Half a turn for each level
  type: ambiguity
  grade: play
  printed: Some durations are half a turn or half a day for each skill level. The rule on fractions could round that up at odd levels.
  ruling: Keep the half. Skill level 5 gives 2½ turns, which is 150 phases.
  reason: Half a turn and half a day are exact lengths of time, and rounding would make every even level add nothing.
  confidence: moderate
  at:
    - /guide/spells/haste/
    - /guide/spells/whirlwind/
    - /guide/spells/alteration/
    - /guide/spells/protective-wall/
    - /guide/spells/invisible-wall/
    - /guide/invocations/blessing/
    - /guide/talents/will-puppet/
  cells:
    - { row: guide/spells/haste, field: duration.printed, printed: half turn per skill level }
    - { row: guide/spells/whirlwind, field: duration.printed, printed: 1/2 turn per skill level }
    - { row: guide/spells/alteration, field: duration.printed, printed: half a turn per skill level }
    - { row: guide/spells/protective-wall, field: duration.printed, printed: half a turn per skill level }
    - { row: guide/spells/invisible-wall, field: duration.printed, printed: 1/2 turn per skill level }
    - { row: guide/invocations/blessing, field: duration.printed, printed: 1/2 day per skill level }
    - { row: guide/talents/will-puppet, field: duration.printed, printed: half turn per skill level }

- id: blast-distance
  title: The blast of an exploding source
  type: ambiguity
  grade: rare
  printed: The blast loses 10 DV for every 5 feet from its centre. Distances between those steps are not covered.
  ruling: Only each full 5 feet counts, so someone 9 feet away takes 10 DV less.
  reason: We ignore what is left over wherever the book gives an amount for every so many feet or levels.
  confidence: moderate
  settable: [blast, explo]
  at:
    - /guide/rules/magic/#negative-power

- id: failed-transfer-save
  title: The spell, when a transfer save fails
  type: ambiguity
  grade: play
  printed: Casting with borrowed power calls for a save, and missing it stops the source. It is not said what the spell does.
  ruling: The spell is not cast, and costs nothing.
  reason: In the example, Kanthos makes the save first, and only then may cast.
  confidence: moderate
  at:
    - /guide/rules/magic/#transferring-power
