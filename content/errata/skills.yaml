- id: sst-rounding
  title: Rounding a skill saving throw
  type: ambiguity
  grade: play
  printed: The saving throw is the average of the skill level and the attribute scores. The rule does not say when to round.
  ruling: Average the attributes and round, then average that with the level and round again. Halves round up. The same
    goes for three attributes.
  reason:
    "Argrass's Moving in Armour is worked this way: 7 and 8 make 8, then 8 and 3 make 6. Rounding once would give 5.
    No example has three attributes."
  confidence: high
  at:
    - /guide/rules/skills/#skill-saving-throw
    - /guide/rules/character-generation/#skill-section
    - /guide/rules/character-generation/#example-of-character-generation
    - /guide/rules/quick-reference/#rolls
    - /guide/rules/introduction/#fractions

- id: martial-arts-columns
  title: Columns for Martial Arts
  type: missing
  grade: play
  printed: Martial Arts is described but left out of the summary table, so it has no advancement or mastery column.
  ruling: Use advancement column D and mastery column V.
  reason: Nearly every combat skill uses these.
  confidence: moderate
  settable: [Martial Arts]
  at:
    - /guide/skills/martial-arts/
  cells:
    - { row: guide/skills/martial-arts, field: column, printed: null, ruled: D }
    - { row: guide/skills/martial-arts, field: mastery, printed: null, ruled: V }

- id: litigation-columns
  title: Columns for Litigation
  type: missing
  grade: play
  printed: Litigation is described but left out of the summary table, so it has no advancement or mastery column.
  ruling: Use advancement column B and mastery column II.
  reason: Nearly every education skill uses these.
  confidence: moderate
  settable: [Litigation]
  at:
    - /guide/skills/litigation/
  cells:
    - { row: guide/skills/litigation, field: column, printed: null, ruled: B }
    - { row: guide/skills/litigation, field: mastery, printed: null, ruled: II }

- id: net-and-trident
  title: Net and Trident have no description
  type: missing
  grade: proofreading
  printed: Both skills are in the summary table but are never described.
  ruling: They are ordinary weapon skills, for the net and the trident.
  reason: The weapon tables call for both, and every reptiliad starts with Trident.
  confidence: high
  at:
    - /guide/skills/net/
    - /guide/skills/trident/
    - /guide/weapons/net/
    - /guide/weapons/trident/

- id: quarterstaff-attributes
  title: Attributes for Quarterstaff
  type: contradiction
  grade: play
  printed: The description gives COR and DEX. The summary table gives COR alone.
  ruling: Use COR and DEX.
  reason: Where the two disagree we follow the description.
  confidence: moderate
  settable: [quarterstaff]
  at:
    - /guide/skills/quarterstaff/
  cells:
    - { row: guide/skills/quarterstaff, field: attributes, printed: [COR, DEX] }

- id: music-play-attributes
  title: Attributes for Music-Play
  type: contradiction
  grade: play
  printed: The description gives DEX and PER. The summary table gives DEX alone.
  ruling: Use DEX and PER.
  reason: Where the two disagree we follow the description. Music-Sing uses PER as well.
  confidence: moderate
  settable: [Music-Play]
  at:
    - /guide/skills/music-play/
  cells:
    - { row: guide/skills/music-play, field: attributes, printed: [DEX, PER] }

- id: advancement-totals
  title: Skill costs are running totals
  type: ambiguity
  grade: proofreading
  printed: The advancement table could be read as the cost of each step or as the total cost of each level.
  ruling:
    "The book answers this itself. Each figure is the total needed for that level. Only the last row is a step: the cost
    of each level above 11."
  reason: All of Argrass's skills are bought this way, and Geography 12 costs 4 points more than Geography 11.
  confidence: high
  at:
    - /guide/rules/skills/#skill-purchasing
    - /guide/rules/skills/#skill-advancement-table

- id: next-level-points
  title: The next level box
  type: ambiguity
  grade: proofreading
  printed:
    The sheet records the points for a skill's next level (NL), without saying whether that is the total or what is
    still to earn.
  ruling: Either will do. The total is the figure in the advancement table, and what is left is that less your current points.
  reason: No example fills in the box, and no rule depends on it.
  confidence: moderate
  at:
    - /guide/rules/character-generation/#skill-section

- id: skill-names
  title: Skill names in the summary table
  type: name
  grade: proofreading
  printed:
    The summary table has Languages - Read/Write, Languages - Speak and Pole-Arm Weapon, and shortens several other
    names to fit.
  ruling:
    We use the name at the head of each description, less the hyphen that only Language-Read/Write has. Search finds the
    other forms too.
  reason: The attributes and groups show that they are the same skills.
  confidence: high
  at:
    - /guide/skills/language-read-write/
    - /guide/skills/language-speak/
    - /guide/skills/pole-arm/
  cells:
    - { row: guide/skills/language-read-write, field: name, printed: Language-Read/Write, ruled: Language Read/Write }

- id: read-lips-language
  title: The language skill for Read Lips
  type: name
  grade: proofreading
  printed: Understanding depends on the reader's level in "spoken linguistics", which is not a skill.
  ruling: Use Language Speak in the language being spoken.
  reason: It is the only skill for spoken languages.
  confidence: high
  at:
    - /guide/skills/read-lips/

- id: mastery-level-zero
  title: Mastery at level 0
  type: missing
  grade: proofreading
  printed: The level 0 row has only two titles for the three columns IV, V and VI.
  ruling: Level 0 is Unskilled in all three.
  reason: Both printed titles are Unskilled. The gap is probably column VI, as psionic talents cannot be used at level 0.
  confidence: high
  settable: []
  at:
    - /guide/rules/skills/#skill-mastery-table
  cells:
    - { row: guide/mastery/0, field: VI, printed: null, ruled: Unskilled }

- id: mastery-medium
  title: Medium without a numeral
  type: suspect
  grade: proofreading
  printed: Column VI goes from Medium to Medium II, with no Medium I.
  ruling: The titles stay as printed.
  reason: A title has no effect on play.
  confidence: high
  settable: []
  at:
    - /guide/rules/skills/#skill-mastery-table
  cells:
    - { row: guide/mastery/5, field: VI, printed: Medium }

- id: mastery-above-eleven
  title: Mastery titles above level 11
  type: ambiguity
  grade: proofreading
  printed: The last row gives titles such as "Master +1".
  ruling:
    The numeral rises by one for each level, so level 12 is Master III. For guild fees and pay, add the Master +1 row
    once for each grade above Master I.
  reason: Levels 10 and 11 are Master I and Master II.
  confidence: high
  at:
    - /guide/rules/skills/#skill-mastery
    - /guide/rules/skills/#skill-mastery-table
    - /guide/rules/price/#occupational-rewards
  cells:
    - { row: guide/mastery/plus-1, field: level.printed, printed: "+1" }

- id: advancement-column-d
  title: Level 10 in column D
  type: suspect
  grade: play
  printed: "Levels 8 to 11 in column D cost 95, 111, 117 and 127: steps of 16, 6 and 10."
  ruling: Level 10 stays at 117.
  reason: The small step looks like a slip, but the table is printed twice with the same figure.
  confidence: moderate
  settable: [column D]
  at:
    - /guide/rules/skills/#skill-advancement-table
  cells:
    - { row: guide/advancement/10, field: D, printed: 117 }

- id: monkey-training
  title: Time to train a monkey
  type: missing
  grade: proofreading
  printed: The monkey's base time of 70 + 2d6 has no unit.
  ruling: It is in days.
  reason: Every other time in the table is in days.
  confidence: high
  settable: [monkey]
  at:
    - /guide/skills/animal-lore/
  cells:
    - row: guide/animal-training/monkey
      field: base
      printed:
        {
          printed: 70 + 2d6,
          keyword: null,
          terms:
            [{ amount: { printed: 70 + 2d6, count: 2, sides: 6, plus: 70, times: 1, divide: 1 }, per: null, every: 1 }],
          unit: null,
        }
      ruled:
        {
          printed: 70 + 2d6 days,
          keyword: null,
          terms:
            [{ amount: { printed: 70 + 2d6, count: 2, sides: 6, plus: 70, times: 1, divide: 1 }, per: null, every: 1 }],
          unit: days,
        }

- id: language-above-ten
  title: Language levels above 10
  type: ambiguity
  grade: rare
  printed: A footnote takes 1 off a character's level for each level above 10, so that improving would make you worse.
  ruling:
    We read it as a penalty for others who try to follow a dialect that you invented, if the gamemaster wishes. We do
    not lower your own level.
  reason: The footnote hangs on the row for designing your own dialects.
  confidence: low
  at:
    - /guide/skills/language-speak/
    - /guide/skills/language-read-write/
  cells:
    - { row: guide/language-ability/plus-1, field: level.printed, printed: +1* }

- id: obscure-languages
  title: The cost of obscure languages
  type: ambiguity
  grade: proofreading
  printed: The note on languages doubles the cost of an obscure language. The summary table shows only column B.
  ruling: The book answers this itself. Every level of an obscure language costs twice the column B figure.
  reason: The note states the doubling outright, and the summary table has no room for exceptions.
  confidence: high
  settable: [obscure]
  at:
    - /guide/skills/language-speak/
    - /guide/skills/language-read-write/
    - /guide/rules/skills/#skill-purchasing
  cells:
    - { row: guide/skills/language-speak, field: column, printed: B }
    - { row: guide/skills/language-read-write, field: column, printed: B }

- id: throwing-strength
  title: Throws with Strength above 12
  type: ambiguity
  grade: rare
  printed: The table ends with a single "+1" row of 1d6 + 1 squares.
  ruling: Add 1 square to the 1d6 for each point of Strength above 12.
  reason: The book's other "+1" rows repeat in this way, and this row's range is marked as open-ended.
  confidence: moderate
  at:
    - /guide/skills/sweeps-and-throws/
  cells:
    - { row: guide/throws/plus-1, field: strength.printed, printed: "+1" }

- id: martial-arts-table
  title: The Martial Arts table
  type: ambiguity
  grade: play
  printed: The closed hand bonus is +3 at both levels 3 and 4. The last row has +1 for each damage bonus but 0 for both parries.
  ruling: Keep both +3s. Each level above 10 adds 1 to every damage bonus, and the parry modifiers are then 0.
  reason: The other columns also repeat values. The parry penalties shrink towards 0, so that reads as their final value.
  confidence: moderate
  at:
    - /guide/skills/martial-arts/
  cells:
    - { row: guide/martial-arts/4, field: closedHand, printed: 3 }
    - { row: guide/martial-arts/plus-1, field: level.printed, printed: "+1" }

- id: skill-point-loss
  title: Skill points lost on a 12
  type: ambiguity
  grade: play
  printed: Rolling 12 costs 1d6 − 2 skill points, which can come to −1.
  ruling: A result below 0 counts as 0.
  reason: A fumble should not earn a point.
  confidence: high
  at:
    - /guide/rules/skills/#improving-skills
    - /guide/rules/quick-reference/#rolls

- id: skill-point-gain
  title: Skill points gained on a 2
  type: ambiguity
  grade: proofreading
  printed: Rolling 2 earns 1d6 / 2 skill points, with no word on halves.
  ruling: The book answers this itself. Round up, for 1 to 3 points.
  reason: The book's general rule rounds halves up.
  confidence: high
  at:
    - /guide/rules/skills/#improving-skills

- id: training-roll
  title: A full point from instruction
  type: ambiguity
  grade: play
  printed: A week of instruction gives a full point when the roll is 5 less than Learning Ability.
  ruling: A roll that is 5 or more below the score gives the full point.
  reason: Otherwise a better roll would earn less.
  confidence: high
  settable: [LAB, teacher]
  at:
    - /guide/rules/skills/#learning-skills

- id: attribute-save-twelve
  title: Attribute saves on a score of 12
  type: ambiguity
  grade: play
  printed: Skill saving throws are capped at 11. No cap is given for attribute saving throws.
  ruling: An unmodified save on a score of 12 cannot fail.
  reason: The cap is stated twice, both times for skills only.
  confidence: moderate
  at:
    - /guide/rules/skills/#attribute-saving-throw
    - /guide/rules/quick-reference/#rolls

- id: battle-cry-allies
  title: Who gains from Battle Cry
  type: name
  grade: proofreading
  printed: The bonus goes to "friendly foes".
  ruling: It goes to the shouter and to allies who can hear.
  reason: The shouter is counted among them.
  confidence: high
  at:
    - /guide/skills/battle-cry/

- id: gnome-tracking
  title: Tracking a gnome
  type: ambiguity
  grade: play
  printed: The gnome's entry makes it −3 to track in a forest. The tracking table gives −3 for a gnome and names no place.
  ruling: It is one penalty of −3, and applies only in a forest.
  reason: The gnome's entry is the fuller statement of the same rule.
  confidence: moderate
  at:
    - /guide/skills/tracking/
    - /guide/races/gnome/

- id: trap-failure
  title: Which way a badly set trap goes wrong
  type: missing
  grade: play
  printed: A trap that is set on a failed roll is either a dud or goes off at once. No way to choose is given.
  ruling: The gamemaster chooses.
  reason: The entry names no die, and a dud is best kept secret from the player.
  confidence: high
  settable: []
  at:
    - /guide/skills/trap-lore/
