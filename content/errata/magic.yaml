- id: multipliers-add
  title: Combining spell multipliers
  type: ambiguity
  grade: proofreading
  printed: Changes to range, duration and area are called cumulative, which could mean adding or compounding.
  ruling:
    "The book answers this itself. Add them: each extra multiple adds half of the true level. Round once, at the end,
    with halves going up."
  reason: Samantha's level 20 spell with double range and triple duration comes to 50. Compounding would give 60.
  confidence: high
  at:
    - /guide/rules/magic/#altering-the-parameters

- id: effective-level
  title: What the effective level affects
  type: ambiguity
  grade: proofreading
  printed: The effective level is said to be for power loss only, but the casting steps and examples speak of it as the
    level cast.
  ruling: The book answers this itself. It sets only the power cost. The true level counts for your rank's maximum, the
    effect, magic resistance and failure damage.
  reason: The rule says outright that it is not the true spell level.
  confidence: high
  at:
    - /guide/rules/magic/#altering-the-parameters
    - /guide/rules/magic/#procedure-for-casting-spells
    - /guide/rules/magic/#rank
    - /guide/rules/magic/#failed-spells

- id: fixed-parameters
  title: Parameters that cannot be multiplied
  type: ambiguity
  grade: play
  printed:
    Instantaneous, permanent, zero and self cannot be multiplied. Touch, none, unlimited and line of sight are not
    mentioned.
  ruling: These cannot be multiplied either.
  reason: They have no number to multiply.
  confidence: high
  at:
    - /guide/rules/magic/#altering-the-parameters

- id: magic-cards
  title: The magic cards
  type: missing
  grade: play
  printed: A spell's power cost comes from a formula on a drawn magic card. No card is in the text.
  ruling: Take the formula from your own cards, or from the gamemaster.
  reason: The examples reveal only a few, such as 10 × level + 20 on card 27 and 10 × level + 10 on card 26. That is too
    few to rebuild the deck.
  confidence: high
  at:
    - /guide/rules/magic/#power-costs-for-spells
    - /guide/rules/magic/#source-of-power
    - /guide/rules/introduction/#preparing-for-play

- id: rank-overlap
  title: Guild ranks at levels 120 and 150
  type: contradiction
  grade: rare
  printed: Power Channelling 120 is in both the Ninth and Tenth Circles, and 150 is both Tenth Circle and Master.
  ruling: The Ninth Circle is 81 to 120, the Tenth is 121 to 150, and Masters start at 151.
  reason: Every earlier row starts one above the end of the row before.
  confidence: high
  settable: [circle]
  at:
    - /guide/rules/magic/#rank
    - /guide/skills/power-channelling/
  cells:
    - row: guide/ranks/120-150
      field: channelling
      printed: { printed: 120-150, ranges: [{ min: 120, max: 150 }], step: null }
      ruled: { printed: 121-150, ranges: [{ min: 121, max: 150 }], step: null }
    - row: guide/ranks/150
      field: channelling
      printed: { printed: 150+, ranges: [{ min: 150, max: null }], step: null }
      ruled: { printed: 151+, ranges: [{ min: 151, max: null }], step: null }

- id: rank-and-mastery
  title: Guild rank and mastery titles
  type: ambiguity
  grade: proofreading
  printed: Rank follows Power Channelling, yet that skill has scholarly mastery titles while each spell has titles named
    after the ranks.
  ruling:
    The book answers this itself. Only your Power Channelling level sets your rank. A spell's mastery title is just a
    label.
  reason: The rank table is indexed by Power Channelling alone.
  confidence: high
  at:
    - /guide/rules/magic/#rank
    - /guide/rules/skills/#skill-mastery-table
    - /guide/skills/power-channelling/

- id: damage-cap-rounding
  title: The penalty for passing the damage cap
  type: ambiguity
  grade: proofreading
  printed: A spell's damage value may pass its skill level at −1 for every 10 points over. Part of a ten is not covered.
  ruling: "The book answers this itself. Any part of a ten counts: 1 to 10 over is −1, and 11 to 20 over is −2."
  reason: The book's example charges −1 for being 4 over.
  confidence: high
  settable: [damage cap, DV above, DV over, DV higher, DV exceeds]
  at:
    - /guide/rules/magic/#spells-and-damage

- id: damage-cap-rolled
  title: The damage cap on a rolled DV
  type: missing
  grade: rare
  printed: The cap compares a spell's DV with the skill level before the casting roll. It does not say what to do with a
    DV that is rolled afterwards, as that of a group's own spell can be.
  ruling: The cap counts a rolled DV at its average, rounded down, so 2d6 + 3 counts as 10.
  reason: The penalty must be known before you cast, and the average treats the spell as one that always does that damage.
  confidence: moderate
  at:
    - /guide/rules/magic/#spells-and-damage

- id: ward-damage-cap
  title: Sarb's ward and the damage cap
  type: contradiction
  grade: play
  printed: Sarb casts a 17 DV ward at skill level 10 with no penalty, needing 9.
  ruling: The damage cap applies to wards, so he needs 8. His roll of 7 still succeeds.
  reason: Wards are named among the spells that do damage.
  confidence: high
  at:
    - /guide/rules/magic/#example-of-spell-use
    - /guide/rules/magic/#spells-and-damage
    - /guide/spells/ward/

- id: sarb-saving-throw
  title: Sarb's saving throw in Sonic Disruption
  type: contradiction
  grade: proofreading
  printed: Sarb has MAG 8 and skill level 5, and his saving throw is given as 6.
  ruling: It is 7, or 4 after his −3. His roll of 11 still fails.
  reason: The average is 6.5 and halves round up, as they do for two of his other spells.
  confidence: high
  at:
    - /guide/rules/magic/#example-of-spell-use
  cells:
    - { row: guide/sarb-spells/sonic-disruption, field: sst, printed: 6, ruled: 7 }

- id: transfer-example
  title: Kanthos's remaining extra power
  type: contradiction
  grade: proofreading
  printed: Kanthos spends 60 of 105 borrowed points and is said to have 40 of them left.
  ruling: He has 45 left. His saving throw is 10 either way.
  reason: 105 − 60 is 45. The example's other totals are right.
  confidence: high
  at:
    - /guide/rules/magic/#transferring-power

- id: transfer-willpower
  title: Willpower lost by lending power
  type: contradiction
  grade: play
  printed: The rule charges the lender willpower for every 35 points. In the example, Seth lends 105 and rolls only once.
  ruling: Roll once, on the row for the total lent. A result below 0 counts as 0.
  reason: The table is laid out by totals, and the example uses it so.
  confidence: moderate
  at:
    - /guide/rules/magic/#transferring-power

- id: transfer-dice
  title: Uneven dice in the transfer table
  type: suspect
  grade: proofreading
  printed: Willpower damage goes from 1d6 + 4 to 2d6, and from 2d6 + 4 to 3d6. Each step lowers the average by half a point.
  ruling: The dice stay as printed.
  reason: The worst result still rises at both steps.
  confidence: moderate
  settable: [lender]
  at:
    - /guide/rules/magic/#transferring-power
  cells:
    - { row: guide/power-transfer/211-245, field: wdp.printed, printed: 2d6 }
    - { row: guide/power-transfer/316-350, field: wdp.printed, printed: 3d6 }

- id: detect-life-level
  title: The level of Detect Life
  type: contradiction
  grade: proofreading
  printed: Gerth's example treats Detect Life as level 15, rising to 23 with double range. The spell's entry says level 10.
  ruling: It is level 10, or an effective 15 with double range.
  reason: A spell's own entry outranks an example.
  confidence: high
  settable: [Detect Life]
  at:
    - /guide/spells/detect-life/
    - /guide/rules/magic/#altering-the-parameters
  cells:
    - { row: guide/spells/detect-life, field: type.printed, printed: level 10 }

- id: spell-effect-rounding
  title: Rounding spell effects
  type: ambiguity
  grade: play
  printed: Many spells give one point of effect for every so many levels. None says what the levels left over are worth.
  ruling: "Levels left over give nothing: at one stun for every 15 levels, level 29 gives one stun. The same goes for
    invocations and talents. Where a spell states a fraction, such as a third, round to the nearest, with halves going
    up."
  reason:
    The general rule on rounding would give a stun at level 8 from a spell that charges 15 levels for one. Every printed
    example divides evenly.
  confidence: moderate
  at:
    - /guide/rules/magic/#the-spell-lists
    - /guide/rules/magic/#spells-and-damage
    - /guide/rules/introduction/#fractions
    - /guide/spells/fire/
    - /guide/spells/ice/
    - /guide/spells/lightning/
    - /guide/spells/perseverance/
    - /guide/spells/shifty-states/
    - /guide/spells/stunning-blow/
    - /guide/spells/tetharians-rock/
    - /guide/spells/deadly-weapon/
    - /guide/spells/poisonous-cloud/
    - /guide/spells/thardas-bane/
    - /guide/spells/symbol/
    - /guide/spells/bolster/
    - /guide/spells/sonic-disruption/
    - /guide/spells/true-skill/
    - /guide/spells/images/
    - /guide/spells/call-of-the-wild/
    - /guide/spells/weather-call/
    - /guide/spells/disablement/
    - /guide/spells/mind-blast/
    - /guide/spells/raise-resistance/
    - /guide/spells/self-protection/
    - /guide/spells/heal/
    - /guide/spells/mystical-armour/
    - /guide/spells/displacement/

- id: incantation-only
  title: Casting with an incantation alone
  type: missing
  grade: play
  printed: The table of modifiers has no row for an incantation without gestures.
  ruling: The modifier is −2.
  reason: No action is −3, and an incantation is worth +1 in each row that has one.
  confidence: moderate
  settable: [incantation]
  at:
    - /guide/rules/magic/#procedure-for-casting-spells
  cells:
    - row: guide/casting-modifiers/incantations-only
      add: { action: Incantations only, modifier: -2, cumulative: false }
      after: no-action-at-all

- id: gesture-dexterity
  title: Gestures with low Dexterity
  type: ambiguity
  grade: play
  printed:
    "You need a Dexterity of 8 to get the bonus for gestures. But the table has no such bonus: gestures only make the
    penalty smaller."
  ruling: "Below Dexterity 8, gestures do not count: cast at −3, or at −2 with an incantation."
  reason: The smaller penalty is the only benefit that gestures give, so it must be the bonus that is meant.
  confidence: moderate
  settable: [gesture]
  at:
    - /guide/rules/magic/#procedure-for-casting-spells

- id: casting-target-cap
  title: Casting bonuses above 11
  type: ambiguity
  grade: play
  printed:
    No skill saving throw may pass 11. The book does not say whether bonuses for preparation, aid or brews can lift
    it further.
  ruling: The target is at most 11 after all modifiers, so a 12 always fails.
  reason: The cap is stated straight after the rule on modifying a saving throw.
  confidence: moderate
  settable: [at most 11, above 11, cap of 11]
  at:
    - /guide/rules/magic/#procedure-for-casting-spells
    - /guide/rules/skills/#skill-saving-throw

- id: one-power-source
  title: How many sources of power
  type: contradiction
  grade: proofreading
  printed: The guild is said to hand out second and further sources, yet a caster may have only one.
  ruling: You have one source at a time. Later ones are replacements.
  reason: That reading satisfies both passages.
  confidence: high
  at:
    - /guide/rules/magic/#the-guild
    - /guide/rules/magic/#multiple-power-sources

- id: replacement-source
  title: Replacing a lost source
  type: contradiction
  grade: rare
  printed: A lost source must be replaced by a different type, but the same section allows a new familiar or a new object.
  ruling: A familiar may be followed by another kind of animal, and an object by one with 100 fewer points. A place or
    secret cannot be repeated.
  reason: The specific cases outrank the general rule.
  confidence: high
  settable: []
  at:
    - /guide/rules/magic/#multiple-power-sources

- id: indestructible-sources
  title: Indestructible sources
  type: contradiction
  grade: rare
  printed:
    Objects and rods cannot be destroyed, yet negative power destroys a source and there is a rule for replacing a
    destroyed object.
  ruling: Only an explosion from negative power can destroy them.
  reason: It explains why the replacement rule exists and calls the event unlikely.
  confidence: moderate
  settable: []
  at:
    - /guide/rules/magic/#source-of-power
    - /guide/rules/magic/#negative-power
    - /guide/rules/magic/#multiple-power-sources

- id: source-maximum
  title: The most that a source can hold
  type: contradiction
  grade: proofreading
  printed: A source may not pass its starting total, yet it grows with Power Channelling, and boosts and transfers go above it.
  ruling: The book answers this itself. The limit applies to natural recovery only. It is 700, plus 5 for each Power
    Channelling level above 10. A rod's is 2,000, or 600 when far away.
  reason: The limit is stated under recovery, and the other rules expressly allow more.
  confidence: high
  settable: [usual 700, source holds, maximum power, rod]
  at:
    - /guide/rules/magic/#regaining-lost-power-points
    - /guide/rules/magic/#source-of-power
    - /guide/rules/magic/#power-boosting

- id: familiar-points
  title: A minor familiar's damage points
  type: suspect
  grade: play
  printed: A true familiar has 30 endurance and 200 body points. A minor one has 100 endurance and 20 body points.
  ruling: We keep both as printed.
  reason: The minor familiar's two figures may be swapped, but nothing else in the book settles it.
  confidence: low
  settable: []
  at:
    - /guide/spells/familiar-minor/
    - /guide/rules/magic/#source-of-power

- id: magic-page-price
  title: The price of a magic book
  type: contradiction
  grade: play
  printed: A page costs 1 gp (200 cp) in the magic chapter and 100 cp in the price list.
  ruling: A page costs 100 cp.
  reason: Nothing else in the book settles it, so we follow the price list.
  confidence: moderate
  settable: [page]
  at:
    - /guide/rules/magic/#power-boosting
    - /guide/equipment/#magic-book
  cells:
    - { row: guide/prices/magic-book, field: price.printed, printed: 100 per page }

- id: rod-price
  title: The price of a rod
  type: ambiguity
  grade: rare
  printed: A rod costs at least 100 gp (20,000 cp) in the magic chapter and 100,000 cp in the price list.
  ruling: A rod costs 100,000 cp.
  reason: The listed price meets the chapter's minimum. It is also exactly 100 gold sovereigns, so the chapter may name
    the wrong coin.
  confidence: moderate
  settable: [rod]
  at:
    - /guide/rules/magic/#source-of-power
    - /guide/equipment/#magic-source-of-power-rod
  cells:
    - { row: guide/prices/magic-source-of-power-rod, field: price.printed, printed: "100000" }

- id: power-loss-card
  title: The card for an altered spell
  type: contradiction
  grade: proofreading
  printed: This section draws a damage card for a spell's power cost.
  ruling: Draw a magic card.
  reason: Power costs come from magic cards everywhere else. Damage cards are for failed spells.
  confidence: high
  at:
    - /guide/rules/magic/#altering-the-parameters

- id: second-magic-card
  title: Sarb's single magic card
  type: ambiguity
  grade: proofreading
  printed: Every 10 levels of Power Channelling allow an extra magic card. Sarb must have level 11 or 12, yet he draws only one.
  ruling: "The rule stands: he could have drawn two and chosen."
  reason: The extra card is optional, and a rule outranks an example.
  confidence: high
  at:
    - /guide/rules/magic/#power-costs-for-spells
    - /guide/rules/magic/#example-of-spell-use

- id: brew-benefits
  title: What a brew gives
  type: ambiguity
  grade: rare
  printed: A brew gives 5 power points a day under power boosting, and +1 to the saving throw a week in the casting table.
  ruling: These are two separate benefits, and both apply.
  reason: Neither passage says that it replaces the other.
  confidence: moderate
  at:
    - /guide/rules/magic/#power-boosting
    - /guide/rules/magic/#procedure-for-casting-spells

- id: boost-expiry
  title: When boosted power fades
  type: ambiguity
  grade: rare
  printed: Extra power fades after 1d6 × 10 turns, yet reading and brewing for it can take days.
  ruling: The time starts when you finish boosting, such as when you stop reading or drink the brew.
  reason: The book's example adds up ten hours of reading and six days of brewing for one spell.
  confidence: moderate
  settable: []
  at:
    - /guide/rules/magic/#power-boosting

- id: scroll-casting
  title: Who can cast from a scroll
  type: contradiction
  grade: play
  printed: Anyone may cast from a deciphered scroll, but the same spell asks for a minimum Magic Affinity, and all magic
    is said to need Power Channelling.
  ruling: A scroll needs no Power Channelling. It does need MAG 7, or MAG 5 if the spell is of your primary colour.
  reason: The scroll rule is the more specific one.
  confidence: moderate
  settable: []
  at:
    - /guide/spells/read-magic-scroll/
    - /guide/spells/write-magic-scroll/
    - /guide/rules/magic/#power-channelling
    - /guide/skills/power-channelling/

- id: magic-zero-immunity
  title: Creatures with no Magic Affinity
  type: ambiguity
  grade: proofreading
  printed:
    Creatures with MAG 0 are unaffected by magic resistance spells, though the formula would give them a resistance
    that can be beaten.
  ruling: The book answers this itself. They are immune to those spells at any level.
  reason: The immunity is stated outright, and the formula is written for characters.
  confidence: high
  settable: []
  at:
    - /guide/rules/magic/#magic-resistance
    - /guide/rules/character-generation/#magic-resistance

- id: resistance-suffixes
  title: Letters after magic resistance
  type: missing
  grade: rare
  printed: Familiars have magic resistances of 100M and 30M, and some creatures are said to have "A". Neither letter is
    explained.
  ruling: Use the number and ignore the M. The A appears to mark animals.
  reason: The letters probably belong to the missing monster rules.
  confidence: high
  at:
    - /guide/rules/magic/#magic-resistance
    - /guide/rules/magic/#source-of-power
    - /guide/spells/familiar-minor/
    - /guide/spells/speak-with-animals/

- id: failed-spell-power
  title: The power cost of a failed spell
  type: ambiguity
  grade: proofreading
  printed: Every casting is said to use power, but the casting steps take it only for a success.
  ruling: The book answers this itself. A failed spell costs no power points.
  reason: Sarb fails a spell and loses endurance, while his source stays at 110.
  confidence: high
  at:
    - /guide/rules/magic/#failed-spells
    - /guide/rules/magic/#power-costs-for-spells

- id: negative-endurance
  title: Endurance below 0
  type: missing
  grade: play
  printed: Running out of endurance leaves you unconscious, but a caster who drives it negative may die. No fatal figure is given.
  ruling: At 0 you are unconscious. Below 0, the gamemaster decides whether you die.
  reason: The warning about casting from endurance is the only word on it, and the combat rules are missing.
  confidence: moderate
  at:
    - /guide/rules/magic/#endurance
    - /guide/rules/combat/#unconsciousness-and-death
    - /guide/rules/psionics/#using-talents
    - /guide/rules/quick-reference/#wounds-and-healing
