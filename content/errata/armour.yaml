- id: paired-locations
  title: Left and right locations
  type: ambiguity
  grade: play
  printed:
    The table has one row each for shoulder, upper arm, elbow, lower arm, hand, hip, thigh, knee, calf and foot. A
    row could be one side or both.
  ruling: Each is one side, so the body has 26 locations.
  reason: The prices of ready-made shirts, hauberks and leggings only add up with both sides counted.
  confidence: high
  at:
    - /guide/rules/arms-and-armour/#armour-encumbrance
    - /guide/rules/arms-and-armour/#encumbrance
    - /guide/rules/combat/#hit-location

- id: shirts-cover-back
  title: Shirts cover the back
  type: contradiction
  grade: play
  printed: The shirt, habergeon and hauberk are defined without the back, yet their prices include it.
  ruling: All three cover the back. A breast plate does not.
  reason: A long chain shirt's 5,360 cp is 134 encumbrance at 40 cp, and 44 of that is the back.
  confidence: high
  at:
    - /guide/rules/arms-and-armour/#armour

- id: chainmail-puncture
  title: Chainmail against puncture
  type: contradiction
  grade: play
  printed: The table gives chainmail 7 against puncture. The example of Nary's armour uses 4.
  ruling: Use 7.
  reason: A table outranks an example. But 7 makes chainmail better than plate against arrows, so 4 may have been meant.
  confidence: moderate
  settable: [puncture]
  at:
    - /guide/rules/arms-and-armour/#resistance-to-damage-value
    - /guide/rules/arms-and-armour/#armour-encumbrance
  cells:
    - { row: guide/armour-materials/chainmail, field: puncture, printed: 7 }

- id: chainmail-legs
  title: Chainmail on the knee, calf and foot
  type: contradiction
  grade: play
  printed: Chainmail weighs 2 on the knee, 4 on the calf and 2 on the foot, the same as fur in the column beside it.
  ruling: It weighs 5, 10 and 5.
  reason:
    Chainmail matches laminated armour in all 13 other rows. The chain hauberk's price proves the knee; the calf and
    foot follow the pattern.
  confidence: moderate
  settable: [chainmail]
  at:
    - /guide/rules/arms-and-armour/#armour-encumbrance
  cells:
    - { row: guide/armour-locations/knee, field: chainmail, printed: 2, ruled: 5 }
    - { row: guide/armour-locations/calf, field: chainmail, printed: 4, ruled: 10 }
    - { row: guide/armour-locations/foot, field: chainmail, printed: 2, ruled: 5 }

- id: plate-hand
  title: Plate on the hand
  type: contradiction
  grade: play
  printed: Plate weighs 2 on the hand, the only place where it is lighter than chainmail.
  ruling: It weighs 3.
  reason: A gauntlet costs 150 cp, which is 3 encumbrance at 50 cp.
  confidence: moderate
  settable: [gauntlet]
  at:
    - /guide/rules/arms-and-armour/#armour-encumbrance
    - /guide/equipment/#gauntlet-plate-armour
  cells:
    - { row: guide/armour-locations/hand, field: plate, printed: 2, ruled: 3 }

- id: gauntlet-coverage
  title: What a gauntlet covers
  type: contradiction
  grade: play
  printed: A gauntlet is said to cover the lower arm and hand, yet it costs 150 cp and plate for the lower arm alone costs 550.
  ruling: It covers the hand only. Add a grieve for the lower arm.
  reason: The price pays for the hand and no more.
  confidence: moderate
  at:
    - /guide/rules/arms-and-armour/#armour
    - /guide/equipment/#gauntlet-plate-armour

- id: plate-suit
  title: What a suit of plate covers
  type: missing
  grade: play
  printed: A suit of plate costs 14,400 cp and is never defined.
  ruling: It covers everything but the head and hands. Buy a helmet and gauntlets separately.
  reason: The price pays for 288 encumbrance, which is exactly the rest of the body.
  confidence: moderate
  at:
    - /guide/rules/arms-and-armour/#armour
    - /guide/equipment/#suit-armour-plate

- id: padding-hauberk-price
  title: The price of a padding hauberk
  type: contradiction
  grade: play
  printed: It is listed at 605 cp, but the padding for its locations comes to 545.
  ruling: It weighs 109 and costs the listed 605 cp ready-made.
  reason: No single slip in the table explains the difference.
  confidence: moderate
  settable: [hauberk]
  at:
    - /guide/rules/arms-and-armour/#armour
    - /guide/equipment/#hauberk-padding
  cells:
    - { row: guide/prices/hauberk-padding, field: price.printed, printed: "605" }

- id: studded-shirt-prices
  title: The prices of studded cloth shirts
  type: contradiction
  grade: play
  printed: The long shirt is listed at 335 cp and the short one at 320. Their parts come to 415 and 330.
  ruling: They weigh 20 and 16, and cost the listed prices ready-made.
  reason: The long shirt seems to be priced with the short one's studs, and the short one without its cloth.
  confidence: moderate
  settable: [studded]
  at:
    - /guide/rules/arms-and-armour/#armour
    - /guide/equipment/#shirt-long-sleeve-studs-cloth
    - /guide/equipment/#shirt-short-sleeve-stud-cloth
  cells:
    - { row: guide/prices/shirt-long-sleeve-studs-cloth, field: price.printed, printed: "335" }
    - { row: guide/prices/shirt-short-sleeve-stud-cloth, field: price.printed, printed: "320" }

- id: stud-backing
  title: Backing for studs
  type: contradiction
  grade: rare
  printed: Studs go on leather or quilt in the price notes, and on leather or cloth among the armour types.
  ruling: Leather, quilt and cloth will all do.
  reason: Each is allowed somewhere, and shirts of both studded cloth and studded leather are sold.
  confidence: moderate
  at:
    - /guide/rules/arms-and-armour/#armour-types
    - /guide/rules/price/#price-list
    - /guide/equipment/

- id: mithril-price
  title: The price and weight of mithril
  type: ambiguity
  grade: rare
  printed: Mithril costs 160 times its encumbrance and weighs half as much as chainmail. The price could use the full or
    the halved figure.
  ruling:
    We read it as 160 cp for each point in the chainmail column. We halve the weight at each location, and round only
    the total.
  reason: The price rule sends you to the table for the figure. There is no example to check against.
  confidence: low
  at:
    - /guide/rules/arms-and-armour/#armour-types
    - /guide/rules/arms-and-armour/#armour-encumbrance
    - /guide/equipment/#mithril-chain-armour
  cells:
    - { row: guide/armour-variants/mithril-chainmail, field: costPerEnc, printed: 160 }

- id: cloth-backing
  title: Cloth as a backing
  type: missing
  grade: play
  printed: Cloth can back other armour and has no encumbrance, but has no price or protection listed.
  ruling: It gives no protection. It costs 15 cp for a long shirt and 10 for a short one. Single pieces count as free.
  reason: The ringmail and scalemail shirts on cloth cost that much more than their metal, which is only a copper or two a location.
  confidence: moderate
  at:
    - /guide/rules/arms-and-armour/#armour-types
    - /guide/rules/price/#price-list
    - /guide/equipment/

- id: helmet-weight
  title: The weight of helmets
  type: ambiguity
  grade: play
  printed: Helmets have multipliers from a half to 2, given under prices. They may or may not apply to weight.
  ruling: They change only the price. Every helmet weighs its material's figure for the head.
  reason: A plate great helm at double weight would be 24, over the head's limit of 23.
  confidence: moderate
  at:
    - /guide/rules/arms-and-armour/#helmets
    - /guide/rules/price/#modifiers

- id: wall-shield
  title: The wall shield
  type: missing
  grade: rare
  printed: A wall shield is sold for 650 cp, but has no chance to block, encumbrance or hits.
  ruling: You can buy one, and the gamemaster supplies its figures.
  reason: The table of shields has no row for it.
  confidence: high
  settable: []
  at:
    - /guide/rules/arms-and-armour/#shields
    - /guide/equipment/#shield-wall-wood

- id: roundel-and-barding
  title: Roundels and barding
  type: missing
  grade: rare
  printed: A roundel covers the armpit, which is not a location. Barding has no encumbrance, and mounts have no locations.
  ruling: You can buy them, and the gamemaster decides what they do.
  reason: The armour table has no rows for them.
  confidence: high
  settable: []
  at:
    - /guide/rules/arms-and-armour/#armour
    - /guide/equipment/#roundel-plate-armour
    - /guide/equipment/#barding-chainmail
    - /guide/equipment/#barding-leather
    - /guide/rules/price/#price-list

- id: odd-encumbrance
  title: Surprising armour weights
  type: suspect
  grade: proofreading
  printed: Scalemail weighs 4 on the knee and padding 8 on the head, more than in similar rows. Leather and scalemail
    weigh 17 on the back, which is not twice the chest.
  ruling: All four stay as printed.
  reason: Shirt prices confirm both 17s, and nothing shows the other two to be wrong.
  confidence: moderate
  settable: [scalemail, padding]
  at:
    - /guide/rules/arms-and-armour/#armour-encumbrance
  cells:
    - { row: guide/armour-locations/knee, field: scalemail, printed: 4 }
    - { row: guide/armour-locations/head, field: padding, printed: 8 }
    - { row: guide/armour-locations/back, field: leather, printed: 17 }
    - { row: guide/armour-locations/back, field: scalemail, printed: 17 }

- id: rdv-damage-type
  title: Which resistance applies
  type: contradiction
  grade: proofreading
  printed: One sentence picks the armour's resistance by attack type, which means hack, slash, swing or thrust.
  ruling: "The book answers this itself. Pick it by damage type: impact, edge or puncture."
  reason: Those are the three resistances that armour has, and the example uses them.
  confidence: high
  at:
    - /guide/rules/arms-and-armour/#resistance-to-damage-value

- id: hit-location-sign
  title: Applying the hit location modifier
  type: contradiction
  grade: proofreading
  printed: You are told to subtract the modifier, so a negative one would raise the damage.
  ruling: The book answers this itself. Add it with its sign.
  reason: In Sarb's example, −3 takes a damage value of 17 down to 14.
  confidence: high
  at:
    - /guide/rules/arms-and-armour/#resistance-to-damage-value
    - /guide/rules/combat/#from-blow-to-wound

- id: armour-names
  title: Armour names that differ
  type: name
  grade: proofreading
  printed:
    The book has both Haubergeon and Habergeon, and shortens ringmail, scalemail and splintmail in the price list.
    One shield is simply Round.
  ruling: The spellings mean the same armour. The plain Round shield is the metal one. Grieve is the book's word for a greave.
  reason: The prices match the table, and the wooden round shield has its own row.
  confidence: high
  at:
    - /guide/rules/arms-and-armour/#armour
    - /guide/rules/arms-and-armour/#armour-types
    - /guide/rules/arms-and-armour/#shields
  cells:
    - { row: guide/shields/round, field: name, printed: Round }

- id: helmet-senses
  title: Helmets that dull the senses
  type: ambiguity
  grade: proofreading
  printed: The −3 to sight and hearing is for wearing a full "and" great helm.
  ruling: Either helm gives the penalty.
  reason: Nobody wears both at once.
  confidence: high
  settable: [helm]
  at:
    - /guide/rules/arms-and-armour/#helmets

- id: cowl-cover
  title: A cowl's chance to protect
  type: missing
  grade: play
  printed: The cowl is not in the table of helmets.
  ruling: It protects the head on 8 or less, like a coif.
  reason: A cowl is a coif that also covers the neck.
  confidence: moderate
  at:
    - /guide/rules/arms-and-armour/#helmets
    - /guide/equipment/#cowl-chainmail

- id: encumbrance-limits
  title: Two limits on armour
  type: ambiguity
  grade: proofreading
  printed: The limits for each location add up to 574, but nobody may wear more than 500.
  ruling: The book answers this itself. Both apply. A shield counts towards the total but not towards any location.
  reason: Neither rule makes an exception for the other.
  confidence: high
  at:
    - /guide/rules/arms-and-armour/#encumbrance
    - /guide/rules/arms-and-armour/#armour-encumbrance

- id: shield-repair
  title: The cost of repairing a shield
  type: ambiguity
  grade: proofreading
  printed: Both the rule and the price list charge 55 cp a hit, but only the rule mentions a further 1d6 cp.
  ruling: The book answers this itself. Pay 55 cp a hit. The smith may add 1d6 cp once for the whole job.
  reason: The rule is the fuller statement.
  confidence: high
  settable: []
  at:
    - /guide/rules/arms-and-armour/#damaging-armour
    - /guide/equipment/#shield-repairing

- id: balance-rows
  title: Loads between rows
  type: ambiguity
  grade: proofreading
  printed: The table lists set loads and says nothing of those in between.
  ruling:
    The book answers this itself. Use the highest row that your load reaches. The last row in your column is still the
    most that you can carry.
  reason: Only this gives Argrass his −1 at 183 and −2 at 213.
  confidence: high
  at:
    - /guide/rules/arms-and-armour/#body-balance-riding-ability-modifier
    - /guide/rules/arms-and-armour/#encumbrance

- id: shield-balance
  title: Argrass's balance with a shield
  type: contradiction
  grade: play
  printed: With a saving throw of 6 and a modifier of −2, Argrass's shield columns are given as 3, 2, 2 and 2.
  ruling: They are 4, 3, 2 and 2. The modifier with a shield replaces the one without.
  reason: It already includes the armour's weight. The example seems to apply both.
  confidence: high
  at:
    - /guide/rules/character-generation/#example-of-character-generation
    - /guide/rules/character-generation/#combat-data-sheet
    - /guide/rules/arms-and-armour/#body-balance-riding-ability-modifier
    - /guide/rules/arms-and-armour/#combat-data-sheet
  cells:
    - { row: guide/argrass-balance/stability, field: balanceShield, printed: 3, ruled: 4 }
    - { row: guide/argrass-balance/stability, field: ridingShield, printed: 3, ruled: 4 }
    - { row: guide/argrass-balance/dodge, field: balanceShield, printed: 2, ruled: 3 }
    - { row: guide/argrass-balance/dodge, field: ridingShield, printed: 2, ruled: 3 }

- id: balance-sign
  title: Applying the balance modifier
  type: ambiguity
  grade: proofreading
  printed: You are told to subtract the modifier, which is already negative.
  ruling: "The book answers this itself. It is a penalty: −2 lowers your saving throw by 2."
  reason: Argrass's −1 takes his stability from 6 to 5.
  confidence: high
  at:
    - /guide/rules/character-generation/#combat-data-sheet
    - /guide/rules/arms-and-armour/#body-balance-riding-ability-modifier

- id: riding-column
  title: The modifier for riding
  type: ambiguity
  grade: play
  printed: Riding replaces Moving in Armour in the riding figures. It might also pick the column of the table.
  ruling: Moving in Armour always picks the column. Apply that modifier to your Riding saving throw.
  reason: The table's columns are headed Moving in Armour for both uses.
  confidence: high
  at:
    - /guide/rules/character-generation/#combat-data-sheet
    - /guide/rules/arms-and-armour/#body-balance-riding-ability-modifier
    - /guide/skills/riding/

- id: balance-relief
  title: Moving in Armour above level 10
  type: ambiguity
  grade: rare
  printed: Every 5 levels above 10 reduce the penalty by 1. Levels in between, and light loads, are not covered.
  ruling:
    The penalty is 1 less from level 15, 2 less from level 20, and so on. It never becomes a bonus, and your greatest
    load does not change.
  reason: The rule only reduces a penalty.
  confidence: high
  settable: [Moving in Armour, balance]
  at:
    - /guide/rules/arms-and-armour/#encumbrance
    - /guide/rules/arms-and-armour/#body-balance-riding-ability-modifier
    - /guide/skills/moving-in-armour/

- id: balance-load-cap
  title: The greatest load for the most skilled
  type: ambiguity
  grade: proofreading
  printed: Your greatest load is usually the row with −11, which saving throws of 9 to 11 never reach.
  ruling: The book answers this itself. Their greatest load is 500.
  reason: It tells you to use the last modifier in your column, whatever that is, and lets nobody wear more than 500.
  confidence: high
  at:
    - /guide/rules/arms-and-armour/#body-balance-riding-ability-modifier
    - /guide/rules/character-generation/#combat-data-sheet

- id: balance-rolls
  title: Rolling a dodge, a retreat or a disengagement
  type: missing
  grade: play
  printed: The combat data sheet has numbers for stability, dodge, retreat and disengage. No rule says how they are used.
  ruling: We roll 2d6, and succeed on the number or less. The gamemaster says what a success achieves.
  reason: All four are worked out from a skill saving throw and stop at 2, the lowest roll of 2d6.
  confidence: moderate
  at:
    - /guide/rules/combat/#defending
    - /guide/rules/character-generation/#body-balance-and-riding
    - /guide/rules/quick-reference/#character-numbers
