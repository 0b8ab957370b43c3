- id: bastard-sword-hack
  title: The bastard sword's hack
  type: contradiction
  grade: play
  printed: The table gives a hack modifier of 0. Thwuk's example uses +1.
  ruling: The modifier is 0, so Thwuk hacks for 10 with one hand, 15 with two and 5 with his off hand.
  reason: A table outranks an example. His modifiers match the broad sword, in the next row.
  confidence: moderate
  settable: [bastard]
  at:
    - /guide/weapons/sword-bastard/
    - /guide/rules/arms-and-armour/#determining-the-damage-value
  cells:
    - { row: guide/melee/sword-bastard, field: hack, printed: 0 }

- id: parry-sign
  title: Applying the parry modifier
  type: ambiguity
  grade: proofreading
  printed: You are told to subtract the parry modifier, which is already negative.
  ruling: "Add it with its sign: −3 lowers your saving throw by 3."
  reason: Otherwise a superior weapon's +1 would make it worse at parrying.
  confidence: high
  at:
    - /guide/rules/arms-and-armour/#weapon-tables
    - /guide/rules/arms-and-armour/#weapon-quality
    - /guide/rules/combat/#defending

- id: quarterstaff-code
  title: Skill code Q
  type: missing
  grade: proofreading
  printed: The quarterstaff's skill is Q, which is not in the key.
  ruling: Q is the Quarterstaff skill.
  reason: No other weapon uses the code, and the skill exists.
  confidence: high
  at:
    - /guide/weapons/quarterstaff/
    - /guide/rules/arms-and-armour/#weapon-tables
  cells:
    - { row: guide/weapon-skills/q, add: { code: Q, skill: quarterstaff }, after: p }

- id: weapon-names
  title: Weapon names that differ
  type: name
  grade: proofreading
  printed:
    The weapon tables and the price list name some weapons differently, as with Bec De Corban and Bed De Corbin, or
    Main Guache and Main Gauche.
  ruling: We use one name for each weapon, usually the price list's. Search finds the other forms too.
  reason: Each has only one possible match in the other list.
  confidence: high
  at:
    - /guide/weapons/bec-de-corbin/
    - /guide/weapons/main-gauche/
    - /guide/weapons/cat-o-nine-tails/
    - /guide/weapons/hammer-horsemans/
    - /guide/weapons/mace-and-chain/
    - /guide/weapons/sword-two-handed/
    - /guide/weapons/axe-throwing/
    - /guide/rules/arms-and-armour/#weapon-tables
    - /guide/equipment/#bec-de-corbin
  cells:
    - { row: guide/melee/bec-de-corban, field: name, printed: Bec De Corban, ruled: Bec de Corbin }
    - { row: guide/prices/bed-de-corbin, field: name, printed: Bed De Corbin, ruled: Bec de Corbin }
    - { row: guide/melee/main-guache, field: name, printed: Main Guache, ruled: Main Gauche }
    - { row: guide/melee/cat-o-nine-tail, field: name, printed: Cat O' Nine Tail, ruled: Cat O' Nine Tails }
    - { row: guide/melee/hammer-horseman, field: name, printed: "Hammer, Horseman", ruled: "Hammer, Horseman's" }
    - { row: guide/melee/mace-and-chain, field: name, printed: Mace & Chain, ruled: Mace and Chain }
    - { row: guide/melee/sword-2-handed, field: name, printed: "Sword, 2 Handed", ruled: "Sword, Two Handed" }
    - { row: guide/missile/axe, field: name, printed: Axe, ruled: "Axe, Throwing" }
    - { row: guide/weapon-skills/tw, field: skill, printed: throw weapon, ruled: thrown weapon }

- id: poor-quality
  title: Poor or inferior weapons
  type: name
  grade: proofreading
  printed: The lowest grade of weapon is poor in the quality table and inferior everywhere else.
  ruling: "They are one grade: −1 to parry, +1 to the break number, and half the price."
  reason: The book describes only three grades.
  confidence: high
  at:
    - /guide/rules/arms-and-armour/#weapon-quality
    - /guide/rules/price/#modifiers
  cells:
    - { row: guide/weapon-quality/poor, field: grade, printed: poor }

- id: swing-hands
  title: Which weapons can swing
  type: contradiction
  grade: play
  printed: A swing is defined as a two-handed attack, yet the one-handed rapier, flail and whip have one, and some
    two-handed weapons do not.
  ruling:
    A weapon can swing if the table gives it a swing. In one hand the bastard sword loses its swing, and we treat the
    quarterstaff the same way.
  reason: The table is the more specific rule. Those two are the only weapons with a swing and a choice of grip.
  confidence: moderate
  at:
    - /guide/rules/arms-and-armour/#weapon-tables
    - /guide/weapons/rapier/
    - /guide/weapons/flail/
    - /guide/weapons/whip/
    - /guide/weapons/quarterstaff/
    - /guide/weapons/sword-bastard/
    - /guide/weapons/hammer-horsemans/
    - /guide/weapons/spear/
    - /guide/weapons/trident/
    - /guide/weapons/war-hammer/
    - /guide/rules/arms-and-armour/#weapon-notes
  cells:
    - { row: guide/melee/rapier, field: swing, printed: 0 }
    - { row: guide/melee/flail, field: swing, printed: -2 }
    - { row: guide/melee/whip, field: swing, printed: -3 }
    - { row: guide/melee/quarterstaff, field: swing, printed: -3 }

- id: shield-smash
  title: Shield Smash B, K and R
  type: ambiguity
  grade: proofreading
  printed: The three letters are not explained.
  ruling: They stand for buckler, kite and round shield. The modifiers stay as printed.
  reason: The initials fit, although the heavy kite then hits more softly than the round shield.
  confidence: moderate
  at:
    - /guide/weapons/shield-smash-b/
    - /guide/weapons/shield-smash-k/
    - /guide/weapons/shield-smash-r/
  cells:
    - { row: guide/melee/shield-smash-b, field: name, printed: Shield Smash B }
    - { row: guide/melee/shield-smash-k, field: name, printed: Shield Smash K }
    - { row: guide/melee/shield-smash-r, field: name, printed: Shield Smash R }

- id: rapier-thrust
  title: The rapier's thrust
  type: suspect
  grade: play
  printed: The rapier, a thrusting sword, has −2 to thrust and 0 for every other attack.
  ruling: We keep the modifiers as printed.
  reason: Nothing else in the book shows them to be wrong.
  confidence: low
  settable: [rapier]
  at:
    - /guide/weapons/rapier/
  cells:
    - { row: guide/melee/rapier, field: thrust, printed: -2 }

- id: crossbow-damage
  title: Crossbow damage
  type: ambiguity
  grade: proofreading
  printed: The crossbows have 15 and 10 in a column of modifiers to Strength.
  ruling: The book answers this itself. These are the damage values themselves. Do not add Strength.
  reason: The weapon notes say that a crossbow has a preset value.
  confidence: high
  settable: [crossbow]
  at:
    - /guide/weapons/crossbow-heavy/
    - /guide/weapons/crossbow-light/
    - /guide/rules/arms-and-armour/#determining-the-damage-value
  cells:
    - { row: guide/missile/crossbow-heavy, field: dv, printed: 15 }
    - { row: guide/missile/crossbow-light, field: dv, printed: 10 }

- id: missile-strength
  title: Strength with missile weapons
  type: ambiguity
  grade: play
  printed:
    Two-handed weapons use one and a half times Strength, but the missile table does not say which weapons need two
    hands.
  ruling: Bows and other missile weapons use plain Strength. Crossbows use none.
  reason: Only weapons marked as two-handed get the bonus, and no missile weapon is marked.
  confidence: moderate
  at:
    - /guide/rules/arms-and-armour/#determining-the-damage-value
    - /guide/weapons/bow-long/
    - /guide/weapons/bow-short/
    - /guide/rules/combat/#from-blow-to-wound

- id: strength-rounding
  title: Rounding Strength for damage
  type: ambiguity
  grade: proofreading
  printed: Half of an odd Strength, or one and a half times it, leaves a half point.
  ruling: The book answers this itself. Round up.
  reason: The book's general rule rounds halves up.
  confidence: high
  at:
    - /guide/rules/arms-and-armour/#determining-the-damage-value

- id: weapon-skill-bonus
  title: Extra damage above skill level 10
  type: ambiguity
  grade: play
  printed: Every 3 levels above 10 add 1 to the damage value. Levels in between are not covered.
  ruling: The bonus is +1 from level 13, +2 from level 16, and so on.
  reason: Each point takes all 3 levels, so the levels in between add nothing.
  confidence: high
  settable: [weapon skill]
  at:
    - /guide/rules/arms-and-armour/#determining-the-damage-value
    - /guide/rules/combat/#from-blow-to-wound

- id: range-modifiers
  title: Modifiers for range
  type: missing
  grade: play
  printed: The chance to hit is said to vary with range, but the five range bands have no modifiers.
  ruling: The gamemaster sets a modifier for each band.
  reason: They probably belong to the missing combat rules.
  confidence: high
  at:
    - /guide/rules/arms-and-armour/#weapon-tables
    - /guide/rules/combat/#attacking

- id: weapon-damage-types
  title: Surprising damage types
  type: suspect
  grade: proofreading
  printed: The sling and blow gun do edge damage, and no melee weapon does puncture damage, not even the bodkin.
  ruling: We keep the types as printed.
  reason: The book links puncture damage with arrows and bolts, and nothing shows the rest to be slips.
  confidence: low
  settable: [sling, blow gun, bodkin]
  at:
    - /guide/weapons/sling/
    - /guide/weapons/blow-gun/
    - /guide/weapons/bodkin/
    - /guide/rules/arms-and-armour/#weapon-tables
  cells:
    - { row: guide/missile/sling, field: damageType, printed: Edge }
    - { row: guide/missile/blow-gun, field: damageType, printed: Edge }
    - { row: guide/melee/bodkin, field: damageType, printed: Edge }

- id: spear-range
  title: The spear's short range
  type: suspect
  grade: play
  printed: A thrown spear's short range is 20 feet and a javelin's is 30. All their other ranges match.
  ruling: We keep it at 20 feet.
  reason: It may be a slip, or a real difference for a heavier weapon.
  confidence: low
  settable: [spear]
  at:
    - /guide/weapons/spear/
  cells:
    - { row: guide/missile/spear, field: short, printed: 20 }

- id: weapon-gaps
  title: Weapons with gaps
  type: missing
  grade: rare
  printed: The caltrop has a damage type but no other statistics. Siege engines have prices and no statistics.
  ruling: The gamemaster supplies the missing figures.
  reason: A blank is not a zero, so we show none.
  confidence: high
  at:
    - /guide/weapons/caltrop/
    - /guide/skills/siege-engineer/
    - /guide/rules/arms-and-armour/#weapon-tables
    - /guide/rules/price/#price-list
    - /guide/equipment/

- id: bodkin-metal
  title: Which armour a bodkin ignores
  type: ambiguity
  grade: play
  printed: The bodkin ignores metal armour, but the book never lists which armour is metal.
  ruling: Chainmail, mithril, laminated, plate, ringmail, scalemail, splintmail and studs are metal. Any backing still
    protects.
  reason: Each of these is described as made of metal.
  confidence: moderate
  at:
    - /guide/weapons/bodkin/
    - /guide/rules/arms-and-armour/#armour-types
    - /guide/rules/arms-and-armour/#weapon-notes

- id: kick-strength
  title: Strength behind a kick
  type: ambiguity
  grade: play
  printed:
    There are two readings. By the damage rule, a kick adds its modifier to full Strength, like a punch. By Unarmed
    Melee, the feet are secondary weapons, and those use half Strength.
  ruling:
    We use half Strength, so with STR 8 a thrusting kick has DV 2. At full Strength it would have DV 6. Agree with your
    gamemaster on which to play.
  reason:
    Half Strength keeps both rules true. But it leaves most kicks weaker than punches, although the weapon table gives
    them modifiers that are as good or better.
  confidence: low
  settable: [kick]
  at:
    - /guide/rules/arms-and-armour/#determining-the-damage-value
    - /guide/weapons/kick/
    - /guide/skills/unarmed-melee/

- id: any-weapon-thrown
  title: The missile called Weapon
  type: ambiguity
  grade: proofreading
  printed: The last row of the missile table is named only Weapon.
  ruling: Use it for any melee weapon that you throw, if that has no row of its own.
  reason: Its skill is Thrown Weapon, which is described as the skill of throwing melee weapons.
  confidence: high
  at:
    - /guide/weapons/weapon/
    - /guide/skills/thrown-weapon/
    - /guide/rules/arms-and-armour/#weapon-tables
  cells:
    - { row: guide/missile/weapon, field: name, printed: Weapon }

- id: feeble-blows
  title: A damage value of 0 or less
  type: missing
  grade: play
  printed: Low Strength and a poor modifier can leave an attack with a damage value of 0 or less. No lowest value is given.
  ruling: Treat it as absorbed, even with no armour. Draw a damage card at DV 1 and take only its endurance damage.
  reason: The book does the same whenever armour brings a damage value down to 0 or less.
  confidence: moderate
  at:
    - /guide/rules/arms-and-armour/#determining-the-damage-value
    - /guide/rules/combat/#from-blow-to-wound

- id: snared-limbs
  title: The legs for a bola, and the arms for a catch-pole
  type: ambiguity
  grade: play
  printed: A bola tangles the legs, and a catch-pole catches anything but an arm. Neither is one of the hit locations.
  ruling: A leg runs from thigh to foot, and an arm from upper arm to hand. A catch-pole that catches also does its damage.
  reason: The hip and the shoulder belong to the trunk. Only the bola's note sets its hold against normal damage.
  confidence: moderate
  at: [/guide/weapons/bola/, /guide/weapons/catch-pole/]
