- id: evil-deities
  title: Which deities are evil
  type: missing
  grade: play
  printed: Characters may not worship evil deities, whose names were in italics. The text has lost its italics.
  ruling: Ask your gamemaster. Bauth, Dekken, Ede, Fatalymity, Jurik, Rochen, Swarth and Vulth are probably evil, but we
    bar none of them.
  reason: These eight are the masters of demons in Demonic Possession. That is strong evidence, but it is not the lost list.
  confidence: moderate
  at:
    - /guide/rules/deities/#deities-and-demi-gods
    - /guide/rules/religion/#deities
    - /guide/deities/bauth/
    - /guide/deities/dekken/
    - /guide/deities/ede/
    - /guide/deities/fatalymity/
    - /guide/deities/jurik/
    - /guide/deities/rochen/
    - /guide/deities/swarth/
    - /guide/deities/vulth/

- id: grant-names
  title: Granted skills that do not exist
  type: name
  grade: proofreading
  printed: Deities grant fire storm, grave walking, throw weapon, tradition and a survival skill. Nothing has these names.
  ruling: They are Fire Swarm, Grave Walker, Thrown Weapon, Traditions and any one wilderness skill.
  reason: Each has just one close match. Paxton, a god of fire like Krume, grants Fire Swarm.
  confidence: high
  at:
    - /guide/deities/bauth/
    - /guide/deities/krume/
    - /guide/deities/fatalymity/
    - /guide/deities/ambyr/
    - /guide/deities/durin/
    - /guide/deities/solus/
  cells:
    - { row: guide/deities/bauth, field: grants.0.name, printed: fire storm, ruled: fire swarm }
    - { row: guide/deities/krume, field: grants.0.name, printed: fire storm, ruled: fire swarm }
    - { row: guide/deities/fatalymity, field: grants.1.name, printed: grave walking, ruled: grave walker }
    - { row: guide/deities/ambyr, field: grants.0.name, printed: throw weapon, ruled: thrown weapon }
    - { row: guide/deities/durin, field: grants.1.name, printed: tradition, ruled: traditions }
    - { row: guide/deities/solus, field: grants.0.name, printed: survival, ruled: wilderness }

- id: racial-grant-bonus
  title: Grants of +2d6
  type: ambiguity
  grade: play
  printed: Queven's Artistry and Strolumin's Smithing are "+2d6", where other grants roll d66.
  ruling: Add 2d6 to the points that your race already gives you in that skill.
  reason: Queven's elves all have Artistry, and Strolumin's dwarves all have Smithing.
  confidence: high
  settable: [Queven, Strolumin]
  at:
    - /guide/deities/queven/
    - /guide/deities/strolumin/
    - /guide/rules/deities/#deities-and-demi-gods
  cells:
    - { row: guide/deities/queven, field: grants.1.dice.printed, printed: +2d6 }
    - { row: guide/deities/strolumin, field: grants.0.dice.printed, printed: +2d6 }

- id: granted-invocations
  title: Granted invocations and Piety
  type: ambiguity
  grade: play
  printed: Some deities grant as many as three invocations, but none grants Piety. Invocations need Piety, and its level
    limits how many you have.
  ruling: Record every grant. You can use only as many as your Piety allows, and none without it.
  reason: This keeps both the gift and the limit.
  confidence: moderate
  at:
    - /guide/rules/deities/#deities-and-demi-gods
    - /guide/rules/religion/#maximum-invocations
    - /guide/rules/character-generation/#assigning-skills

- id: half-elf-deities
  title: Deities for half-elves
  type: missing
  grade: play
  printed: You may worship only a deity who accepts your race, and none names half-elves. That leaves the seven open to
    all, of whom five are probably evil.
  ruling: A half-elf may also worship any deity of elves or of humans. This is a house rule.
  reason: Half-elves are raised among one people or the other, and the advice on creating deities lists them as followers.
  confidence: moderate
  at:
    - /guide/rules/religion/#deities
    - /guide/rules/deities/#deities-and-demi-gods
    - /guide/races/half-elf/

- id: grant-dice
  title: Low and halved grant rolls
  type: ambiguity
  grade: play
  printed: A grant is never less than 1 point, but 1 point buys no level. Grants of d66 / 2 give no rounding.
  ruling:
    Halves round up. A grant too small for level 1 stays at level 0, so such an invocation cannot be used until you
    improve it.
  reason: The general rules for fractions and for level 0 both apply.
  confidence: high
  at:
    - /guide/rules/deities/#deities-and-demi-gods
    - /guide/rules/character-generation/#assigning-skills

- id: deity-summary-table
  title: The deity summary table
  type: missing
  grade: proofreading
  printed: The contents list a summary table of deities that is not in the text.
  ruling: Our list of deities takes its place.
  reason: It is built from the 64 entries themselves.
  confidence: high
  at:
    - /guide/rules/deities/#deities-and-demi-gods

- id: ede-name
  title: Ede's other spelling
  type: name
  grade: proofreading
  printed: The last letter of the god's name is garbled in two places.
  ruling: The name is Edë, also written Ede.
  reason: The stray sign is what ë becomes when an old DOS file is read as Windows text.
  confidence: moderate
  at:
    - /guide/deities/ede/
    - /guide/spells/demonic-possession/

- id: deity-name-variants
  title: Synthia and Swath
  type: name
  grade: proofreading
  printed: Ambyr's titles mention Synthia, and Enadow's mention Swath. No deities have those names.
  ruling: We read them as Synthina and Swarth, and leave the titles as printed.
  reason: The names are one letter apart, but many titles mention figures who appear nowhere else.
  confidence: low
  at:
    - /guide/deities/ambyr/
    - /guide/deities/synthina/
    - /guide/deities/enadow/
    - /guide/deities/swarth/

- id: deity-title-misprints
  title: Misprints in titles
  type: name
  grade: proofreading
  printed: Rochen is a "Goddes", Synthina a "Weilder", and Ambyr holds the "Darknest" Pass.
  ruling: We show Goddess and Wielder. Darknest stays, as it may be a place name.
  reason: The first two are plain slips in spelling.
  confidence: high
  settable: [Rochen, Synthina]
  at:
    - /guide/deities/rochen/
    - /guide/deities/synthina/
    - /guide/deities/ambyr/
  cells:
    - { row: guide/deities/rochen, field: focus, printed: Goddes of hate, ruled: Goddess of hate }
    - row: guide/deities/synthina
      field: titles.1
      printed: Weilder of the Golden Thrusher
      ruled: Wielder of the Golden Thrusher
