- id: failure-costs
  title: Failures that cost more than success
  type: suspect
  grade: proofreading
  printed:
    "Failing can cost more than succeeding: 1,000 points for Exorcism, 300 for Grave Walker, 80 for Muster, 20 for
    Converse with Animals, 30 for Laying of the Hands and 50 for Threshold."
  ruling: The costs stay as printed.
  reason: Most failures cost less than success, but no rule says that they must.
  confidence: moderate
  settable: [failure]
  at:
    - /guide/invocations/exorcism/
    - /guide/invocations/grave-walker/
    - /guide/invocations/muster/
    - /guide/invocations/converse-with-animals/
    - /guide/invocations/laying-of-the-hands/
    - /guide/invocations/threshold/
    - /guide/rules/religion/#failed-invocations
  cells:
    - { row: guide/invocations/exorcism, field: failedCost.printed, printed: "1000" }
    - { row: guide/invocations/grave-walker, field: failedCost.printed, printed: "300" }
    - { row: guide/invocations/muster, field: failedCost.printed, printed: "80" }
    - { row: guide/invocations/converse-with-animals, field: failedCost.printed, printed: "20" }
    - { row: guide/invocations/laying-of-the-hands, field: failedCost.printed, printed: "30" }
    - { row: guide/invocations/threshold, field: failedCost.printed, printed: "50" }

- id: banishment-thresholds
  title: Banishment's three effects
  type: ambiguity
  grade: play
  printed: The cost is 2 points per banishment number. But the three effects need more points than 1, 2 and 3 times that
    number, so paying the cost would already be at the edge of the second.
  ruling:
    Halve the points that you spend, and compare that with the creature's number. Above the number, it flees. Above
    double, it is sent away. Above triple, it is destroyed.
  reason: This keeps both the cost and all three effects.
  confidence: moderate
  at:
    - /guide/invocations/banishment/
  cells:
    - { row: guide/invocations/banishment, field: cost.printed, printed: 2 per banishment number }

- id: banishment-numbers
  title: Banishment numbers
  type: missing
  grade: play
  printed: Every undead creature has a banishment number, and none is given.
  ruling: The gamemaster sets the number.
  reason: They probably belong to the missing monster rules.
  confidence: high
  at:
    - /guide/invocations/banishment/

- id: blessing-target
  title: What Blessing affects
  type: contradiction
  grade: play
  printed: The area of effect is one person, but the description blesses an item.
  ruling: It affects one item.
  reason: The description gives no effect on a person.
  confidence: high
  settable: [Blessing]
  at:
    - /guide/invocations/blessing/
  cells:
    - row: guide/invocations/blessing
      field: area
      printed: { printed: one person, keyword: null, terms: [{ amount: 1, per: null, every: 1 }], unit: person }
      ruled: { printed: one item, keyword: null, terms: [{ amount: 1, per: null, every: 1 }], unit: item }

- id: exorcism-flight
  title: Where the demon goes
  type: name
  grade: proofreading
  printed: On a success the demon is said to flee "to" the character.
  ruling: It flees from the possessed character.
  reason: Driving the demon out is the purpose of the invocation.
  confidence: high
  at:
    - /guide/invocations/exorcism/

- id: exorcism-chance
  title: Exorcism's first 100 points
  type: ambiguity
  grade: play
  printed: Exorcism costs 100 points or more, and every 100 adds 1 to the chance. The first 100 may or may not count.
  ruling: They count. The target is your saving throw − 10, plus 1 for each full 100 points.
  reason: The bonus is for all the points used, not for additional ones.
  confidence: moderate
  settable: [Exorcism]
  at:
    - /guide/invocations/exorcism/

- id: muster-duration
  title: How long Muster lasts
  type: missing
  grade: proofreading
  printed: The duration reads "1 turn skill level".
  ruling: It lasts 1 turn per skill level.
  reason: A word has dropped out of a duration that several other invocations share.
  confidence: high
  settable: [Muster]
  at:
    - /guide/invocations/muster/
  cells:
    - row: guide/invocations/muster
      field: duration
      printed:
        { printed: 1 turn skill level, keyword: null, terms: [{ amount: 1, per: skill level, every: 1 }], unit: turns }
      ruled:
        {
          printed: 1 turn per skill level,
          keyword: null,
          terms: [{ amount: 1, per: skill level, every: 1 }],
          unit: turns,
        }

- id: invocation-radius
  title: Areas with no shape
  type: missing
  grade: play
  printed: Insect Plague and Materialization give their areas as a number of feet, with no shape.
  ruling: The distance is a radius.
  reason: The other invocations and talents that measure an area all give a radius.
  confidence: moderate
  settable: [Insect Plague, Materialization]
  at:
    - /guide/invocations/insect-plague/
    - /guide/talents/materialization/
  cells:
    - row: guide/invocations/insect-plague
      field: area
      printed:
        {
          printed: 10 + 1 foot per skill level,
          keyword: null,
          terms: [{ amount: 10, per: null, every: 1 }, { amount: 1, per: skill level, every: 1 }],
          unit: feet,
        }
      ruled:
        {
          printed: 10 foot radius + 1 foot per skill level,
          keyword: null,
          terms: [{ amount: 10, per: null, every: 1 }, { amount: 1, per: skill level, every: 1 }],
          unit: foot radius,
        }
    - row: guide/talents/materialization
      field: area
      printed:
        {
          printed: 5 feet per skill level,
          keyword: null,
          terms: [{ amount: 5, per: skill level, every: 1 }],
          unit: feet,
        }
      ruled:
        {
          printed: 5 foot radius per skill level,
          keyword: null,
          terms: [{ amount: 5, per: skill level, every: 1 }],
          unit: foot radius,
        }

- id: extract-curse-duration
  title: How long Extract Curse lasts
  type: ambiguity
  grade: proofreading
  printed: The duration is "one cure".
  ruling: One casting removes one curse, permanently.
  reason: Curse Lore says that this invocation removes a curse completely.
  confidence: high
  settable: [Extract Curse]
  at:
    - /guide/invocations/extract-curse/
  cells:
    - row: guide/invocations/extract-curse
      field: duration
      printed: { printed: one cure, keyword: null, terms: [{ amount: 1, per: null, every: 1 }], unit: cure }
      ruled: { printed: permanent, keyword: permanent, terms: [], unit: null }

- id: blood-letting-last-row
  title: Blood Letting at 1,000 points
  type: missing
  grade: proofreading
  printed: The last row's bleeding is 1 per turn, without saying of what.
  ruling: It is 1 body damage point per turn.
  reason: Every other row is in body damage points.
  confidence: high
  settable: [Blood Letting]
  at:
    - /guide/invocations/blood-letting/
  cells:
    - row: guide/blood-letting/1000
      field: bleeding
      printed: { printed: 1 per turn, keyword: null, terms: [{ amount: 1, per: turn, every: 1 }], unit: null }
      ruled: { printed: 1 BDP per turn, keyword: null, terms: [{ amount: 1, per: turn, every: 1 }], unit: BDP }

- id: life-giving-table
  title: Life Giving and the intervention table
  type: ambiguity
  grade: proofreading
  printed: The caster may roll on the divine intervention table instead of resting. That section has two tables.
  ruling: The book answers this itself. Roll 1d6 for the toll that a deity takes.
  reason: Only that table has results to roll for. The other gives the chance of being heard.
  confidence: high
  at:
    - /guide/invocations/life-giving/
    - /guide/rules/religion/#divine-intervention

- id: vexation-minimum
  title: Willpower lost to Vexation
  type: ambiguity
  grade: play
  printed: The target loses 1d6 − 2 willpower damage points, which can come to −1.
  ruling: A result below 0 counts as 0.
  reason: A loss should not heal.
  confidence: high
  at:
    - /guide/invocations/vexation/

- id: hex-minimum
  title: Teeth lost to a Hex
  type: ambiguity
  grade: rare
  printed: One curse rots 1d6 − 3 teeth, which can be negative.
  ruling: A result below 0 counts as 0.
  reason: A curse should not grow teeth.
  confidence: high
  at:
    - /guide/invocations/hex/

- id: tiered-costs
  title: Paying between rows
  type: ambiguity
  grade: play
  printed: The tables list set amounts of ritual points and say nothing of amounts in between.
  ruling: Use the highest row that you have fully paid for.
  reason: Each row is the price of its effect.
  confidence: high
  at:
    - /guide/invocations/threshold/
    - /guide/invocations/blood-letting/

- id: blood-letting-heal
  title: Stopping Blood Letting with Heal
  type: missing
  grade: proofreading
  printed: A level 50 Heal stops Blood Letting, but Heal's own entry does not list this use.
  ruling: The book answers this itself. Heal at level 50 stops the bleeding.
  reason: Nothing in Heal's entry rules it out.
  confidence: high
  at:
    - /guide/invocations/blood-letting/
    - /guide/spells/heal/

- id: life-giving-effect
  title: What Life Giving does
  type: missing
  grade: rare
  printed:
    The entry says what it costs the cleric and the recipient. It never says what it does, or how long after death it
    works.
  ruling: It brings a dead person back to life. The gamemaster sets any limit on time.
  reason: Crystal Death names it, beside Resurrection, as a way to raise its victim.
  confidence: high
  settable: []
  at:
    - /guide/invocations/life-giving/

- id: exorcism-toll
  title: The willpower lost in an exorcism
  type: ambiguity
  grade: play
  printed: The cleric and the host both lose willpower damage points. It is not said whether a failed exorcism costs them too.
  ruling: They lose the points only on a success. A failure has the usual costs of a failed invocation.
  reason: The losses follow straight on from the successful roll, and the host is by then called exorcised.
  confidence: moderate
  at:
    - /guide/invocations/exorcism/

- id: hex-no-effect
  title: The cost of a magical hex that does not take hold
  type: ambiguity
  grade: play
  printed: On a 5 or 6, the magical table says that the invocation fails. It does not say which cost is then paid.
  ruling: We charge the full cost, and take no Piety skill points.
  reason: The failed cost and the loss of Piety are both tied to a failed saving throw, and this one succeeded.
  confidence: low
  at:
    - /guide/invocations/hex/
