- id: warhorse-price
  title: The price of a warhorse
  type: contradiction
  grade: play
  printed: War training adds 1,000 cp to a horse in the notes, and 100 cp in the list.
  ruling: It adds 1,000 cp.
  reason: The training takes more than 400 days, and training a bear, which is quicker, adds 800 cp.
  confidence: high
  settable: [warhorse]
  at:
    - /guide/rules/price/#price-list
    - /guide/equipment/#horse-war
  cells:
    - row: guide/prices/horse-war
      field: price
      printed: { printed: "+100", form: surcharge, cp: 100, maxCp: null, unit: null }
      ruled: { printed: "+1000", form: surcharge, cp: 1000, maxCp: null, unit: null }

- id: herb-pack-total
  title: The cost of Herb Pack 1
  type: contradiction
  grade: play
  printed: The pack is priced at 315 cp, but its herbs add up to 715.
  ruling: It costs 715 cp.
  reason: "We follow the price list. The slip could be there instead: Tangy Leaf at 20 rather than 220 would give 315."
  confidence: moderate
  settable: [herb pack]
  at:
    - /guide/rules/price/#suggested-equipment-lists
    - /guide/equipment/#tangy-leaf-herb
  cells:
    - { row: guide/packs/herb-pack-1, field: total, printed: 315, ruled: 715 }
    - { row: guide/prices/tangy-leaf-herb, field: price.printed, printed: "220" }

- id: standard-pack-total
  title: The cost of the Standard Pack
  type: contradiction
  grade: play
  printed: The pack is priced at 332 cp and lists soap twice. Its contents add up to 335.
  ruling: It has one soap and costs 334 cp.
  reason: We follow the price list. The printed total may have left out the needle and thread.
  confidence: moderate
  settable: [standard pack]
  at:
    - /guide/rules/price/#suggested-equipment-lists
  cells:
    - row: guide/packs/standard-pack
      field: items
      printed:
        [
          { name: backpack, count: 1 },
          { name: bedroll, count: 1 },
          { name: cloak, count: 1 },
          { name: needle and thread, count: 1 },
          { name: pouches, count: 2 },
          { name: weeks rations, count: 2 },
          { name: feet of rope, count: 50 },
          { name: sack, count: 1 },
          { name: soap, count: 1 },
          { name: knife, count: 1 },
          { name: fork, count: 1 },
          { name: plate, count: 1 },
          { name: cup, count: 1 },
          { name: tinder box, count: 1 },
          { name: tinder/flint/steel, count: 1 },
          { name: torches, count: 5 },
          { name: waterskin, count: 1 },
          { name: soap, count: 1 },
          { name: spikes, count: 5 },
        ]
      ruled:
        [
          { name: backpack, count: 1 },
          { name: bedroll, count: 1 },
          { name: cloak, count: 1 },
          { name: needle and thread, count: 1 },
          { name: pouches, count: 2 },
          { name: weeks rations, count: 2 },
          { name: feet of rope, count: 50 },
          { name: sack, count: 1 },
          { name: soap, count: 1 },
          { name: knife, count: 1 },
          { name: fork, count: 1 },
          { name: plate, count: 1 },
          { name: cup, count: 1 },
          { name: tinder box, count: 1 },
          { name: tinder/flint/steel, count: 1 },
          { name: torches, count: 5 },
          { name: waterskin, count: 1 },
          { name: spikes, count: 5 },
        ]
    - { row: guide/packs/standard-pack, field: total, printed: 332, ruled: 334 }

- id: shoes-price
  title: The price of shoes
  type: missing
  grade: play
  printed: Extra Clothing includes shoes, which are not in the price list.
  ruling: Shoes cost 12 cp.
  reason: The set costs 37 cp, and its shirt, pants and belt come to 25.
  confidence: moderate
  settable: [shoes]
  at:
    - /guide/rules/price/#suggested-equipment-lists
    - /guide/equipment/#shoes
  cells:
    - row: guide/prices/shoes
      add:
        {
          name: Shoes,
          aliases: [],
          category: Clothing,
          price: { printed: "12", form: plain, cp: 12, maxCp: null, unit: null },
        }
      after: shirt

- id: weapon-price-order
  title: The order of weapon price modifiers
  type: ambiguity
  grade: play
  printed: Craftsmanship is applied last, but the order of silver and of better or worse metal is not given.
  ruling:
    First multiply for silver. Then add or take off the price of the metal. Last, multiply for craftsmanship. Silver on
    ammunition costs a flat sum instead.
  reason: A coating takes the same silver whatever lies under it.
  confidence: moderate
  at:
    - /guide/rules/price/#modifiers
    - /guide/rules/arms-and-armour/#weapon-quality
    - /guide/rules/price/#price-list
    - /guide/equipment/

- id: weapon-price-floor
  title: Discounts larger than the price
  type: ambiguity
  grade: rare
  printed: Poor metal takes up to 500 cp off a weapon, which is more than some weapons cost.
  ruling: A weapon that would cost nothing or less has no price. Ask your gamemaster.
  reason: The book sets no minimum, and we do not invent one.
  confidence: high
  at:
    - /guide/rules/price/#modifiers
    - /guide/rules/arms-and-armour/#weapon-quality
    - /guide/rules/price/#price-list
    - /guide/equipment/

- id: half-copper
  title: Half coppers
  type: ambiguity
  grade: proofreading
  printed: The last line of the coin table reads as though 2½ coppers made one copper.
  ruling: Two half coppers make one copper.
  reason: The glossary says that a copper piece can be cut in half.
  confidence: high
  at:
    - /guide/rules/price/#monetary-system
  cells:
    - { row: guide/coins/2, field: count, printed: 2 }

- id: apprentice-pay
  title: Pay for Apprentice III
  type: ambiguity
  grade: proofreading
  printed: The fee and the pay have run together in this row.
  ruling: The fee is 4 cp and the pay is 1½ cp a day.
  reason: Both fall midway between the rows on either side.
  confidence: high
  at:
    - /guide/rules/price/#occupational-rewards
  cells:
    - { row: guide/guild-pay/apprentice-iii, field: pay.printed, printed: 1 1/2 cp }

- id: occupation-grades
  title: Apprentice and Journeyman without a grade
  type: name
  grade: proofreading
  printed: The pay table has plain Apprentice and Journeyman. The mastery titles always carry a numeral.
  ruling: They are Apprentice I and Journeyman I.
  reason: Each is followed by grade II.
  confidence: high
  settable: []
  at:
    - /guide/rules/price/#occupational-rewards
  cells:
    - { row: guide/guild-pay/apprentice, field: mastery, printed: Apprentice, ruled: Apprentice I }
    - { row: guide/guild-pay/journeyman, field: mastery, printed: Journeyman, ruled: Journeyman I }

- id: pack-herb-names
  title: Herbs in Herb Pack 1
  type: name
  grade: proofreading
  printed: The pack holds quickheal and hunder nut.
  ruling: They are Quick Heal and Hunder in the price list.
  reason: No other herbs come close.
  confidence: high
  at:
    - /guide/rules/price/#suggested-equipment-lists
  cells:
    - { row: guide/packs/herb-pack-1, field: items.0.name, printed: quickheal, ruled: quick heal }
    - { row: guide/packs/herb-pack-1, field: items.2.name, printed: hunder nut, ruled: hunder }

- id: scroll-ink
  title: Scroll Ink is listed twice
  type: name
  grade: proofreading
  printed: Scroll Ink appears under both Magic and Writing Materials.
  ruling: It is the same item.
  reason: Both cost 300 cp or more, and Write Magic Scroll gives 300 too.
  confidence: high
  at:
    - /guide/equipment/#scroll-ink
    - /guide/equipment/#scroll-ink-writing-materials

- id: livelihood-packs
  title: Extra kit by livelihood
  type: missing
  grade: rare
  printed: These lists have no totals. Some items are a matter of choice, such as a weapon, and poisons and cloth have no price.
  ruling: Choose and pay for each item from the price list. The gamemaster prices the rest.
  reason: The lists are only suggestions.
  confidence: high
  at:
    - /guide/rules/price/#suggested-equipment-lists

- id: knight-horse
  title: The Knight's two horses
  type: ambiguity
  grade: proofreading
  printed: The Knight's kit lists a horse and, later, a medium horse.
  ruling: It has one medium horse.
  reason: The kit has tack for only one.
  confidence: high
  settable: [medium horse]
  at:
    - /guide/rules/price/#suggested-equipment-lists
    - /guide/livelihoods/knight/
  cells:
    - row: guide/additions/knight
      field: items
      printed:
        [
          { name: shield (kite), count: 1 },
          { name: horse, count: 1 },
          { name: bit, count: 1 },
          { name: bridle, count: 1 },
          { name: reins, count: 1 },
          { name: saddle, count: 1 },
          { name: saddle blanket, count: 1 },
          { name: horse (medium), count: 1 },
          { name: surcoat, count: 1 },
        ]
      ruled:
        [
          { name: shield (kite), count: 1 },
          { name: bit, count: 1 },
          { name: bridle, count: 1 },
          { name: reins, count: 1 },
          { name: saddle, count: 1 },
          { name: saddle blanket, count: 1 },
          { name: horse (medium), count: 1 },
          { name: surcoat, count: 1 },
        ]

- id: herb-effects
  title: What herbs do
  type: missing
  grade: play
  printed: The price list sells 25 herbs, and the book gives an effect for none.
  ruling: The gamemaster decides what each does.
  reason: Only their names and prices are in the text.
  confidence: high
  settable: []
  at:
    - /guide/rules/price/#price-list
    - /guide/equipment/
    - /guide/skills/herb-lore/
    - /guide/rules/price/#suggested-equipment-lists
    - /guide/rules/combat/#healing-wounds

- id: measures
  title: Unusual weights and measures
  type: suspect
  grade: proofreading
  printed:
    A fluidounce is 30 fluidrams, where the real measure has 8. A 12 ounce pound stands beside hundredweights from
    another system.
  ruling: The tables stay as printed.
  reason: The book chooses apothecaries' weights on purpose, and no rule depends on the fluidram.
  confidence: moderate
  at:
    - /guide/rules/price/#weights-and-measures
  cells:
    - { row: guide/capacities/fluidounce, field: equivalent, printed: 30 fluidrams }

- id: encumbrance-unit
  title: The unit of encumbrance
  type: missing
  grade: proofreading
  printed: Encumbrance is called a weight, but has no unit.
  ruling: Treat it as points that apply only to armour and shields.
  reason: The book never converts it to pounds or gives it for other equipment.
  confidence: high
  at:
    - /guide/rules/arms-and-armour/#encumbrance
    - /guide/rules/price/#weights-and-measures

- id: odd-prices
  title: Surprising prices
  type: suspect
  grade: proofreading
  printed:
    A wool blanket is 140 cp and a linen one 10. A cask costs more than a larger barrel, a horn is 1,000 cp, and a
    sling bullet costs more than an arrow.
  ruling: We keep the prices as printed.
  reason: Nothing else in the book shows them to be wrong.
  confidence: low
  settable: [blanket, cask, horn, bullet]
  at:
    - /guide/rules/price/#price-list
    - /guide/equipment/#blanket-wool
    - /guide/equipment/#cask-20-gal
    - /guide/equipment/#horn
    - /guide/equipment/#bullet-sling
  cells:
    - { row: guide/prices/blanket-wool, field: price.printed, printed: "140" }
    - { row: guide/prices/cask-20-gal, field: price.printed, printed: "90" }
    - { row: guide/prices/horn, field: price.printed, printed: "1000" }
    - { row: guide/prices/bullet-sling, field: price.printed, printed: "5" }

- id: silver-arrow-name
  title: The silver arrow
  type: name
  grade: proofreading
  printed: The price list has "Arrow (sliver)".
  ruling: It is a silver arrow.
  reason: Its 27 cp is the price of an arrow plus 25 for silver.
  confidence: high
  at:
    - /guide/equipment/#arrow-silver
  cells:
    - { row: guide/prices/arrow-sliver, field: name, printed: Arrow (sliver), ruled: Arrow (silver) }
