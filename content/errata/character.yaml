- id: racial-maxima
  title: Racial attribute maximums
  type: missing
  grade: play
  printed: Each race is said to have its own maximum for each attribute, but the table is not in the text.
  ruling: Every attribute runs from 2 to 12 for every race, unless your gamemaster sets lower limits.
  reason: The glossary gives 2 to 12 as the range of any attribute score. It is a fallback, not the lost table.
  confidence: moderate
  at:
    - /guide/rules/character-generation/#the-attribute-scores
    - /guide/races/dwarf/
    - /guide/races/elf/
    - /guide/races/gnome/
    - /guide/races/half-elf/
    - /guide/races/halfling/
    - /guide/races/human/
    - /guide/races/reptiliad/
    - /guide/rules/races/#races-compared

- id: feet-per-map
  title: Rounding feet per movement phase
  type: contradiction
  grade: play
  printed: The rule rounds up to the nearest 5 feet, which would give Argrass 35. His example rounds down and gets 30.
  ruling: Round to the nearest 5, up or down. Argrass moves 30 feet. A table that always rounds up would give him 35.
  reason: This is the only reading that keeps both the word "nearest" and the example's answer.
  confidence: moderate
  settable: [nearest 5]
  at:
    - /guide/rules/character-generation/#combat-data-sheet
    - /guide/rules/character-generation/#example-of-character-generation
    - /guide/rules/quick-reference/#character-numbers

- id: psionic-attack
  title: Argrass's psionic attack
  type: name
  grade: proofreading
  printed: Argrass spends 62 points on level 5 of a column H talent called psionic attack. No talent has that name.
  ruling: It stays on his sheet as a custom talent in column H.
  reason: Psionic Wrack is the closest match, but it is in column I, where 62 points buy only level 4.
  confidence: moderate
  at:
    - /guide/rules/character-generation/#example-of-character-generation
    - /guide/rules/psionics/#talents
    - /guide/talents/psionic-wrack/

- id: starting-standing
  title: Starting social standing above EDC 10
  type: missing
  grade: play
  printed: The table stops at an Education score of 10, although scores reach 12.
  ruling: An Education score of 10 or more gives standing 4.
  reason: The last row is the highest that the table offers, and starting wealth needs a standing for every score.
  confidence: high
  at:
    - /guide/rules/character-generation/#social-standing
  cells:
    - row: guide/starting-standing/10
      field: education
      printed: { printed: "10", ranges: [{ min: 10, max: 10 }], step: null }
      ruled: { printed: 10+, ranges: [{ min: 10, max: null }], step: null }

- id: religion-size-dice
  title: Dice for the size of a religion
  type: contradiction
  grade: proofreading
  printed: Character generation tells you to roll 1d6 on a table that runs from 2 to 12.
  ruling: Roll 2d6.
  reason: Both copies of the table are headed 2d6. The 1d6 belongs to the yearly roll for a religion growing or shrinking.
  confidence: high
  at:
    - /guide/rules/character-generation/#religion
    - /guide/rules/religion/

- id: halfling-willpower
  title: Halfling willpower damage points
  type: ambiguity
  grade: proofreading
  printed: Willpower is multiplied by 3, and then halflings are told to multiply by 4, which could mean 12 times in all.
  ruling: The book answers this itself. A halfling has WIL × 4 willpower damage points, in place of WIL × 3.
  reason: The halfling's own entry says so, and Argrass gets 24 from a Willpower of 6.
  confidence: high
  settable: [halfling]
  at:
    - /guide/rules/character-generation/#combat-data-sheet
    - /guide/races/halfling/

- id: half-elf-attribute-points
  title: Half-elf attribute points
  type: ambiguity
  grade: play
  printed: Trait rolls of 9 to 10 and 11 to 12 give 95 and 96 attribute points, with no dice.
  ruling: They give 95 + 2d6 and 96 + 2d6 points.
  reason: Without the dice these traits would be no better than the usual 94 + 2d6 at its worst. Humans get 96 + 2d6.
  confidence: high
  at:
    - /guide/races/half-elf/
    - /guide/rules/character-generation/#the-attribute-scores
  cells:
    - row: guide/half-elf-traits/9-10
      field: traits.0
      printed: 95 attribute points
      ruled: 95 + 2d6 attribute points
    - row: guide/half-elf-traits/11-12
      field: traits.0
      printed: 96 attribute points
      ruled: 96 + 2d6 attribute points

- id: half-elf-endurance
  title: Half-elf endurance bonus
  type: ambiguity
  grade: proofreading
  printed: The trait table gives some half-elves 3 or 2 extra endurance damage points. The endurance formula has a bonus
    for elves only.
  ruling: The book answers this itself. Add the trait's bonus to the formula.
  reason: The trait would otherwise do nothing.
  confidence: high
  at:
    - /guide/races/half-elf/
    - /guide/rules/character-generation/#combat-data-sheet

- id: half-elf-languages
  title: Half-elf languages
  type: contradiction
  grade: play
  printed: The note on languages gives every non-human race its own tongue, spoken and written. The half-elf trait table
    grants elven only on some rolls.
  ruling: A half-elf speaks common, and knows as much elven as the trait roll gives.
  reason: The trait table is the more specific rule.
  confidence: moderate
  at:
    - /guide/races/half-elf/
    - /guide/skills/language-speak/
    - /guide/skills/language-read-write/
    - /guide/rules/races/#starting-languages

- id: starting-skill-cap
  title: The level 5 cap on starting skills
  type: ambiguity
  grade: proofreading
  printed: Starting skills cannot be bought above level 5. In column A, level 5 covers anything from 30 to 43 points.
  ruling:
    The book answers this itself. Stop buying at the points that first reach level 5. Points from dice rolls may go past
    it.
  reason: The book's own limit for column A is 30, and Argrass stops at 33 in column B.
  confidence: high
  settable: [new character, livelihood points, buy]
  at:
    - /guide/rules/character-generation/#assigning-skills

- id: affinity-colours
  title: Uneven primary colours
  type: suspect
  grade: proofreading
  printed:
    Gray has two separate rows, White and Black have one result each, and Crystal has none. The Wizard is given no
    colour.
  ruling: Use the table as it stands. We do not assume that Crystal is the Wizard's colour.
  reason: All 36 results are covered once, and the table of colours gives Crystal no livelihood.
  confidence: moderate
  at:
    - /guide/rules/character-generation/#magic-affinity
    - /guide/livelihoods/wizard/
    - /guide/rules/spells/#crystal-spells
  cells:
    - { row: guide/affinity/46, field: result, printed: Gray }

- id: tenth-circle-standing
  title: Social standing of the Tenth Circle
  type: missing
  grade: rare
  printed: The list of social standings leaves out the Initiate of the Tenth Circle.
  ruling: An Initiate of the Tenth Circle has standing 9.
  reason: The Ninth Circle has 9, and 10 is kept for kings, cardinals and Masters of the Circle.
  confidence: moderate
  settable: [tenth circle]
  at:
    - /guide/rules/character-generation/#social-standing
    - /guide/rules/magic/#rank
  cells:
    - row: guide/social-standing/9
      field: members
      printed: [primate, initiate of the ninth circle, prince, duke]
      ruled: [primate, initiate of the ninth circle, initiate of the tenth circle, prince, duke]

- id: argrass-affinity-roll
  title: Argrass's roll of 37
  type: contradiction
  grade: proofreading
  printed: Argrass rolls 37 for his primary colour, which a d66 cannot show.
  ruling: Read it as 36. His colour is still Yellow.
  reason: The possible rolls on either side, 36 and 41, both give Yellow.
  confidence: high
  at:
    - /guide/rules/character-generation/#example-of-character-generation
    - /guide/rules/character-generation/#magic-affinity

- id: psionic-chance
  title: The chance of a free psionic talent
  type: ambiguity
  grade: play
  printed: With Intuition or Willpower of 10 or more, the roll for a free talent drops from 12 to 11.
  ruling: Such a character gets the talent on 11 or 12, a chance of 3 in 36.
  reason: The change is meant to help, and it would be odd for a 12 to stop working.
  confidence: high
  settable: [psionic, talent]
  at:
    - /guide/rules/character-generation/#assigning-skills
    - /guide/rules/psionics/#psionic-skills

- id: body-points-formula
  title: What body damage points come from
  type: contradiction
  grade: proofreading
  printed:
    The glossary bases body damage points on height and weight. Character generation adds Strength to a figure for
    the race.
  ruling: The book answers this itself. Use the racial figure plus Strength.
  reason: It is the only formula given, and Argrass's example follows it.
  confidence: high
  at:
    - /guide/rules/character-generation/#combat-data-sheet
    - /guide/glossary/#body-damage-points

- id: magic-attribute
  title: What Magic Affinity measures
  type: ambiguity
  grade: proofreading
  printed: The glossary describes Magic Affinity as control of magic. The list of attributes describes it as perceiving magic.
  ruling: It is one attribute and covers both.
  reason: The rules use the same score for casting spells and for sensing magic resistance.
  confidence: high
  at:
    - /guide/rules/character-generation/#the-attributes
    - /guide/glossary/#magic-affinity

- id: aging-attributes
  title: Attribute loss with age
  type: missing
  grade: play
  printed: Attributes are said to fall as a character ages, but no ages or amounts are given.
  ruling: Adding years costs no attribute points, unless your gamemaster decides otherwise.
  reason: There is no number to apply.
  confidence: high
  at:
    - /guide/rules/character-generation/#age

- id: racial-traits-without-numbers
  title: Racial traits with no numbers
  type: missing
  grade: play
  printed:
    Dwarves are called strong and healthy, elves hard to poison, and gnomes resistant to orange spells. Reptiliads
    are said to judge depth badly and to have low Magic Affinity.
  ruling: These descriptions give no modifier. Only a race's special traits do.
  reason: The book puts no figure on any of them. Some may have been in the missing table of attribute maximums.
  confidence: high
  settable: []
  at:
    - /guide/races/dwarf/
    - /guide/races/elf/
    - /guide/races/gnome/
    - /guide/races/reptiliad/
    - /guide/rules/races/#races-compared

- id: reptiliad-temperature
  title: Reptiliads between listed temperatures
  type: ambiguity
  grade: play
  printed: The table lists six single temperatures and says nothing of those in between.
  ruling: Use the row nearest to the actual temperature.
  reason: The rows read as points on a scale, not as the edges of bands.
  confidence: moderate
  at:
    - /guide/races/reptiliad/

- id: reptiliad-hide
  title: Reptiliad skin under armour
  type: ambiguity
  grade: play
  printed: A reptiliad's skin protects like leather armour. The book does not say whether it weighs anything or adds to
    worn armour.
  ruling: It counts as one layer of leather on every location, adds to worn armour, and has no encumbrance.
  reason: Layers of protection always add together, and only worn armour is weighed.
  confidence: moderate
  at:
    - /guide/races/reptiliad/
    - /guide/rules/arms-and-armour/#resistance-to-damage-value

- id: phobia-names
  title: Misprinted phobias
  type: name
  grade: proofreading
  printed: The table has Anthropobia, Arachniphobia and Khuzdophobi.
  ruling: We show Anthropophobia, Arachnophobia and Khuzdophobia.
  reason: They are slips in spelling. The fears are unchanged.
  confidence: high
  settable: [phobia]
  at:
    - /guide/rules/character-generation/#phobia
  cells:
    - { row: guide/phobias/15, field: result, printed: Anthropobia, ruled: Anthropophobia }
    - { row: guide/phobias/16, field: result, printed: Arachniphobia, ruled: Arachnophobia }
    - { row: guide/phobias/44, field: result, printed: Khuzdophobi, ruled: Khuzdophobia }

- id: reptiliad-infravision
  title: The colour of cold in infravision
  type: name
  grade: proofreading
  printed: Cold things are said to look "lack" to a reptiliad.
  ruling: They look black.
  reason: The Vision spell lists the same four colours, with black for cold.
  confidence: high
  at:
    - /guide/races/reptiliad/

- id: reference-sheets
  title: The index and reference sheets
  type: missing
  grade: proofreading
  printed: "The contents list an index and six sheets: record, combat, equipment, spell, invocation and psionic. None is
    in the text."
  ruling: Use this site's search and character sheet in their place.
  reason: The text ends with the weapon tables.
  confidence: high
  at:
    - /guide/rules/introduction/#preparing-for-play
    - /guide/rules/character-generation/#combat-data-sheet
    - /guide/rules/character-generation/#equipment-sheet

- id: combat-chapter
  title: The combat rules
  type: missing
  grade: play
  printed: The book refers to rules for combat, cards, time and actions, mishaps and monsters. None of them is in the text.
  ruling: Your gamemaster must supply them. Our calculators stop at the damage value that gets through armour.
  reason: Too little survives in the examples to rebuild these rules.
  confidence: high
  at:
    - /guide/rules/introduction/#preamble
    - /guide/rules/arms-and-armour/#determining-the-damage-value
    - /guide/rules/magic/#power-channelling
    - /guide/rules/magic/#procedure-for-casting-spells
    - /guide/glossary/#skill-action-phase
    - /guide/rules/first-game/#run-the-game
    - /guide/rules/arms-and-armour/
    - /guide/rules/combat/#turns-and-phases
    - /guide/rules/combat/#attacking
    - /guide/rules/combat/#healing-wounds

- id: combat-cards
  title: The combat cards
  type: missing
  grade: play
  printed: Play needs damage, hit location, phase sequence, attack and defence, and stun cards. None is in the text.
  ruling: We give damage values but not the wounds that they cause. Use your own cards, or let the gamemaster decide.
  reason: The examples show only a handful of results from these decks.
  confidence: high
  at:
    - /guide/rules/introduction/#preparing-for-play
    - /guide/rules/magic/#failed-spells
    - /guide/rules/magic/#spells-and-damage
    - /guide/rules/arms-and-armour/#determining-the-damage-value
    - /guide/rules/arms-and-armour/#resistance-to-damage-value
    - /guide/glossary/#phase-sequence-cards
    - /guide/skills/stun-lore/
    - /guide/rules/arms-and-armour/#damaging-armour
    - /guide/rules/first-game/#run-the-game
    - /guide/rules/arms-and-armour/
    - /guide/rules/combat/#turns-and-phases
    - /guide/rules/combat/#attacking

- id: scatter-table
  title: The scatter table
  type: missing
  grade: rare
  printed: A thrown opponent and a drifting cloud both take their direction from a scatter table that is not in the text.
  ruling: The gamemaster assigns a direction to each face of the die.
  reason: The book says only that the cloud's direction is rolled on 1d6.
  confidence: high
  settable: []
  at:
    - /guide/skills/sweeps-and-throws/
    - /guide/spells/poisonous-cloud/

- id: two-fisted-fighting
  title: Two-fisted fighting
  type: missing
  grade: rare
  printed: Unarmed Melee is contrasted with two-fisted fighting, which is never explained.
  ruling: There is no such skill or rule to use. Unarmed Melee treats hands as primary weapons and feet as secondary.
  reason: It was probably part of the missing combat rules.
  confidence: high
  settable: []
  at:
    - /guide/skills/unarmed-melee/
    - /guide/rules/arms-and-armour/#determining-the-damage-value

- id: repeated-free-skills
  title: One free skill from two sources
  type: missing
  grade: play
  printed: Race, background, occupation and deity can each give the same skill. The book does not say what happens then.
  ruling: Add the points together.
  reason: Two deities' grants add to a racial skill in just this way, and otherwise a roll would be wasted.
  confidence: moderate
  at:
    - /guide/rules/character-generation/#assigning-skills

- id: trait-and-limits
  title: A physical trait and the attribute limits
  type: ambiguity
  grade: rare
  printed: A limp takes 1 from Agility and left-handedness adds 1 to Dexterity. The book does not say how this meets the
    points to share out or the limits on a score.
  ruling: Share out the points, then apply the trait. The score that results must be from 2 to 12.
  reason: A change made before sharing out could simply be bought back, and the limits are given for the score itself.
  confidence: moderate
  at:
    - /guide/rules/character-generation/#the-attribute-scores

- id: standing-without-rank
  title: Social standing with no rank, or two
  type: missing
  grade: play
  printed:
    Clerics and guild magic-users take their standing from their rank. The book does not cover one who has no rank
    yet, or one who has both.
  ruling: With no rank, use Education. With two, use the higher standing.
  reason: Starting money needs exactly one standing, and Education is the general rule.
  confidence: moderate
  at:
    - /guide/rules/character-generation/#social-standing

- id: gnome-healing
  title: What counts as magical healing for a gnome
  type: ambiguity
  grade: play
  printed: In a forest, magical healing restores one and a half times as much to a gnome. The book does not list its kinds.
  ruling: Any spell, invocation or talent that restores points counts. A half point rounds up.
  reason: The trait divides healing into the ordinary and the magical or herbal, and no power is ordinary.
  confidence: moderate
  at: [/guide/races/gnome/]
