- id: supplement-core-rules
  title: The supplement's core rules
  type: missing
  grade: play
  printed: The supplement belongs to another game. Its tests, double-checks, open-ended rolls, attributes, damage and
    bestiary are not in the text.
  ruling: Use that game's rules. We work out learning costs, mana and modifiers, but not the chance to cast.
  reason: "The handbook's rules do not fit: even the abbreviations that the two share mean different things."
  confidence: high
  at:
    - /supplement/rules/casting/#casting-a-spell
    - /supplement/rules/learning/#magic
    - /supplement/rules/keywords/#spells
    - /supplement/spells/rot/
    - /supplement/rules/quick-reference/#casting-in-brief
    - /supplement/rules/glossary/

- id: cure-sense-level
  title: The level of Cure Sense
  type: contradiction
  grade: play
  printed: Its code, li2, says level 2, but it is listed among the level 3 spells.
  ruling: It is level 3, so it costs 3 learning points and needs Light Magic 4.
  reason: It stands in alphabetical order there. Its cost of 2 mana would suit level 2, so some doubt remains.
  confidence: moderate
  at:
    - /supplement/spells/cure-sense/
  cells:
    - { row: supplement/spells/cure-sense, field: code, printed: li2, ruled: li3 }
    - { row: supplement/spells/cure-sense, field: level, printed: 3 }

- id: mind-spell-codes
  title: Spells coded c2
  type: name
  grade: proofreading
  printed: Counterspell, Hide and Invisibility are coded c2, and no sphere has the letter c.
  ruling: "They are m2: Mind Magic, level 2."
  reason: They are listed there, and Mass Invisibility refers to Invisibility as m2.
  confidence: high
  at:
    - /supplement/spells/counterspell/
    - /supplement/spells/hide-mind/
    - /supplement/spells/invisibility/
  cells:
    - { row: supplement/spells/counterspell, field: code, printed: c2, ruled: m2 }
    - { row: supplement/spells/hide-mind, field: code, printed: c2, ruled: m2 }
    - { row: supplement/spells/invisiblity, field: code, printed: c2, ruled: m2 }

- id: preparation-time
  title: How long preparation takes
  type: contradiction
  grade: play
  printed: Preparation normally takes 1 phase in the casting rules, and 2 under the Sorcery keyword.
  ruling: Sorcery takes 2 phases. Instant and interrupt spells take none, and a ritual mostly takes minutes.
  reason: The keyword is the more specific rule, and Summon Earth Force also gives 2.
  confidence: moderate
  settable: []
  at:
    - /supplement/rules/casting/#casting-a-spell
    - /supplement/rules/keywords/#sorcery
    - /supplement/rules/quick-reference/#casting-in-brief

- id: concentration-test
  title: The test to keep concentrating
  type: contradiction
  grade: play
  printed: A damaged caster tests POW under the keyword, but WIL in the two spells that summon elementals.
  ruling: Test WIL for those two spells and POW for all others.
  reason: A spell's own rule outranks the general one.
  confidence: moderate
  settable: []
  at:
    - /supplement/rules/keywords/#concentration
    - /supplement/spells/summon-earth-force/
    - /supplement/spells/summon-elemental/

- id: bind-spell
  title: What Bind means
  type: name
  grade: proofreading
  printed: Many spells last longer with Bind, but no spell has that name.
  ruling: It means Spell Bond, or Nature Bond for a Nature spell.
  reason: Both describe themselves as binding a spell.
  confidence: high
  at:
    - /supplement/rules/keywords/#enchant
    - /supplement/spells/spell-bond/
    - /supplement/spells/nature-bond/

- id: bond-mana
  title: A mana cost of 2 (+1)
  type: ambiguity
  grade: proofreading
  printed: The heading gives the cost as 2 (+1), with no key to the brackets.
  ruling: The book answers this itself. Casting costs 2 mana, and a success also lowers your maximum mana by 1 for good.
  reason: The descriptions of both spells demand that sacrifice.
  confidence: high
  at:
    - /supplement/spells/spell-bond/
    - /supplement/spells/nature-bond/
  cells:
    - { row: supplement/spells/spell-bond, field: mana.printed, printed: 2 (+1) }
    - { row: supplement/spells/nature-bond, field: mana.printed, printed: 2 (+1) }

- id: mana-drain-test
  title: Resisting Mana Drain
  type: ambiguity
  grade: proofreading
  printed: The spell is countered "until" its caster passes a test.
  ruling: It is countered unless its caster passes the test, which is made once.
  reason: Counterspell works that way, and a countered spell is gone.
  confidence: high
  settable: []
  at:
    - /supplement/spells/mana-drain/

- id: blast-attack-wording
  title: What Blast Attack stops
  type: name
  grade: proofreading
  printed: The description says that an attack "if nullified", and the sentence has no ending.
  ruling: The attack is nullified, provided that it is elemental or very light.
  reason: It is a slip of one letter.
  confidence: high
  at:
    - /supplement/spells/blast-attack/

- id: ward-differences
  title: Differences between the wards
  type: suspect
  grade: proofreading
  printed: Three wards cost X + 1 mana and two cost X. Their penalties for a chosen creature differ, and only Elemental
    Ward does not fade daily.
  ruling: Each ward stays as printed.
  reason: They belong to different spheres, and the differences may be intended.
  confidence: moderate
  at:
    - /supplement/spells/ward/
    - /supplement/spells/animal-ward/
    - /supplement/spells/evil-ward/
    - /supplement/spells/elemental-ward/
    - /supplement/spells/demon-ward/

- id: fireball-dodge
  title: Dodging a Fireball
  type: contradiction
  grade: play
  printed: One rule takes 2 off the damage for a successful SPD test behind cover. Another sets half of SPD against the damage.
  ruling: Use the SPD test. Your gamemaster may use half of SPD instead, but not both.
  reason: The two cover the same case, and the first is the more complete.
  confidence: moderate
  settable: []
  at:
    - /supplement/spells/fireball/

- id: keyword-variants
  title: Keywords that are not defined
  type: name
  grade: proofreading
  printed: Spells use "INT roll", "ritual (fast)" and a plain "enchantment", which are not in the list of keywords.
  ruling: Read them as Roll, Ritual and Enchant.
  reason: Each has one close match, and the descriptions supply the details.
  confidence: high
  at:
    - /supplement/rules/keywords/#spells
    - /supplement/spells/remove-enchantment/
    - /supplement/spells/summon-swarm/
  cells:
    - row: supplement/spells/remove-enchantment
      field: keywords
      printed: [ritual, touch, INT roll, concentration]
    - { row: supplement/spells/summon-swarm, field: keywords, printed: [ritual (fast), summon roll] }

- id: call-rain-concentration
  title: Call Rain needs concentration
  type: missing
  grade: proofreading
  printed: The rain lasts while the caster concentrates, but the spell lacks the Concentration keyword.
  ruling: The book answers this itself. The rules for concentration apply.
  reason: The description is the more specific rule.
  confidence: high
  settable: [Call Rain]
  at:
    - /supplement/spells/call-rain/
  cells:
    - row: supplement/spells/call-rain
      field: keywords
      printed: [ritual, summon roll]
      ruled: [ritual, summon roll, concentration]

- id: darkness-range
  title: Where Darkness falls
  type: contradiction
  grade: play
  printed: The spell has the Ranged keyword, but its description darkens the area around the caster.
  ruling: The darkness is centred on the caster.
  reason: The description is the more specific rule.
  confidence: moderate
  at:
    - /supplement/spells/darkness/
  cells:
    - { row: supplement/spells/darkness, field: keywords, printed: [sorcery, enchant place, ranged] }

- id: missing-range-keywords
  title: Spells with no range keyword
  type: missing
  grade: rare
  printed: Some spells are not marked Self, Touch or Ranged.
  ruling: Take the reach from the description. Where it gives none, the spell works where the caster stands.
  reason: Most of them draw a circle, summon something or spread out from the caster.
  confidence: moderate
  settable: []
  at:
    - /supplement/rules/keywords/#spells

- id: call-lightning-aim
  title: Aiming Call Lightning
  type: ambiguity
  grade: proofreading
  printed: Its keywords would give +6 to hit and about 20 metres. Its description gives +2 and 100 metres.
  ruling: The book answers this itself. Use +2 and 100 metres.
  reason: The description says that its +2 replaces the +6, and the Ranged keyword lets a spell give its own range.
  confidence: high
  settable: []
  at:
    - /supplement/spells/call-lightning/

- id: summon-demon-cap
  title: The cap on summoning a demon
  type: ambiguity
  grade: proofreading
  printed: Sacrifices give up to +8, but the bonus to the roll may not pass +3.
  ruling: The book answers this itself. Add every bonus and your POW, take off 2X, and cap that result at +3.
  reason: The cap comes after all modifiers, so large sacrifices serve to offset a strong demon.
  confidence: moderate
  settable: []
  at:
    - /supplement/spells/summon-demon/

- id: overburning
  title: Overburning and overflow
  type: name
  grade: proofreading
  printed: Spell Sink refers to a section on mana overburning, and none has that title.
  ruling: It is the rule for spending mana that you do not have, at one die for each point. Overflow, which is passing
    your Mana Control, is a separate rule.
  reason: Spell Sink describes it as going below 0 and rolling a die.
  confidence: high
  at:
    - /supplement/rules/mana/#mana
    - /supplement/spells/spell-sink/

- id: overspent-pool
  title: Mana after overspending
  type: ambiguity
  grade: play
  printed: A caster may spend mana past 0, at one die for each point. It is not said whether those points are still owed.
  ruling: The pool stops at 0, and rest refills it from there. Each die that shows 1 lowers maximum mana by 1.
  reason: The dice are the only price that is named, and each has its own result.
  confidence: moderate
  at:
    - /supplement/rules/mana/#mana
    - /supplement/rules/quick-reference/#mana-in-brief

- id: minimum-x
  title: The least value of X
  type: missing
  grade: play
  printed: Many spells let the caster choose X, and no lowest value is given.
  ruling: X is a whole number of at least 1.
  reason: At 0, most of these spells would have no targets or cost no mana.
  confidence: moderate
  settable: [least X]
  at:
    - /supplement/rules/mana/#mana
    - /supplement/rules/quick-reference/#mana-in-brief

- id: mana-recovery
  title: Recovering mana
  type: ambiguity
  grade: play
  printed: Half of the lost mana returns each day, which could be half of the first loss or of what is still missing.
  ruling: Each day of good rest restores half of what is still missing, rounded up.
  reason: Rounding up is what lets the last point come back.
  confidence: high
  at:
    - /supplement/rules/mana/#mana
    - /supplement/rules/quick-reference/#mana-in-brief

- id: supplement-spell-names
  title: Misprinted spell names
  type: name
  grade: proofreading
  printed: The supplement has Putrify Body, Invisiblity, Mass Invisiblity and Chameleont.
  ruling: We show Purify Body, Invisibility, Mass Invisibility and Chameleon. Search finds the printed forms too.
  reason: The first removes poison or disease, and the rest are slips in spelling.
  confidence: high
  at:
    - /supplement/spells/purify-body/
    - /supplement/spells/invisibility/
    - /supplement/spells/mass-invisibility/
    - /supplement/spells/chameleon/
  cells:
    - { row: supplement/spells/putrify-body, field: name, printed: Putrify Body, ruled: Purify Body }
    - { row: supplement/spells/invisiblity, field: name, printed: Invisiblity, ruled: Invisibility }
    - row: supplement/spells/mass-invisiblity
      field: name
      printed: Mass Invisiblity
      ruled: Mass Invisibility
    - { row: supplement/spells/chameleont, field: name, printed: Chameleont, ruled: Chameleon }

- id: demonic-portal-chance
  title: Demonic Portal's chances
  type: name
  grade: proofreading
  printed: The description twice has "change" for something that goes up or down by one.
  ruling: 'Read "chance": first the casting roll, then the chance of a demon appearing.'
  reason: It is a slip of one letter.
  confidence: high
  at:
    - /supplement/spells/demonic-portal/

- id: freeze-statue
  title: What Freeze leaves behind
  type: name
  grade: proofreading
  printed: A creature killed by the spell becomes an ice "status".
  ruling: It becomes a statue of ice.
  reason: It is a slip of one letter.
  confidence: high
  at:
    - /supplement/spells/freeze/

- id: bless-scratches
  title: Bless and scratches
  type: ambiguity
  grade: proofreading
  printed: A double negative leaves it unclear whether the target can be scratched.
  ruling: Scratches do nothing to the target.
  reason: The same sentence says that an attack must do at least 1 point of damage to matter.
  confidence: high
  settable: []
  at:
    - /supplement/spells/bless/

- id: paralyzation-duration
  title: How long Paralyzation lasts
  type: suspect
  grade: proofreading
  printed: It lasts a few hours, or until sunrise if bound. Most dark enchantments last until sunrise without binding.
  ruling: The durations stay as printed.
  reason: The sphere's rule says only what is usual.
  confidence: moderate
  settable: []
  at:
    - /supplement/spells/paralyzation/

- id: warding-rune-permanence
  title: The cost of forging a rune
  type: ambiguity
  grade: proofreading
  printed: Forge costs 1 maximum mana for each spell level. The warding runes ask for a further sacrifice, equal to the
    warding spell's mana.
  ruling: The book answers this itself. Pay both.
  reason: The runes call their sacrifice an addition to the normal costs.
  confidence: moderate
  settable: []
  at:
    - /supplement/spells/forge/
    - /supplement/spells/warding-rune/
    - /supplement/spells/elemental-warding-rune/
    - /supplement/spells/dark-warding-rune/

- id: drain-life-healing
  title: How much Drain Life heals
  type: ambiguity
  grade: play
  printed: The caster heals END damage for "each END and STR point" drained, which could be once for the pair or once for each.
  ruling: We read it as once for the pair, so each phase heals as many damage points as the caster's END.
  reason: The two points are always drained together.
  confidence: low
  settable: []
  at:
    - /supplement/spells/drain-life/

- id: summon-demon-groups
  title: Sacrificing a group to a demon
  type: ambiguity
  grade: rare
  printed: Only the strongest blood sacrifice counts, and the list ends with +1 for a group and +2 for a mob.
  ruling: Add the bonus for a group or a mob to that of the strongest victim.
  reason: Otherwise tens of victims would be worth less than one of them.
  confidence: moderate
  settable: []
  at:
    - /supplement/spells/summon-demon/
