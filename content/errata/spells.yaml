- id: time-travel-level
  title: The level for four hours of Time Travel
  type: contradiction
  grade: rare
  printed: Each level moves you 1 minute up to level 60, and 10 minutes after that. The example puts 4 hours at level 90.
  ruling: Four hours is level 78.
  reason: The first hour takes 60 levels and the other three take 18. By the rule, level 90 is 6 hours.
  confidence: high
  at:
    - /guide/spells/time-travel/

- id: sonic-disruption-damage
  title: Sonic Disruption's damage
  type: contradiction
  grade: proofreading
  printed: The rule makes the spell level half of the damage value, so level 30 would do 60. Its example does 15.
  ruling: The book answers this itself. The damage value is half the spell level.
  reason: "Two examples agree: level 30 does 15, and Sarb's level 10 does 5."
  confidence: high
  at:
    - /guide/spells/sonic-disruption/

- id: dispel-magic-area
  title: Dispel Magic's area
  type: contradiction
  grade: play
  printed: The heading gives a 30 foot cube and the description a 10 foot cube.
  ruling: We use the 30 foot cube. Either could be meant, so agree on it with your gamemaster.
  reason: The heading is the figure that area multipliers act on.
  confidence: low
  settable: [Dispel Magic]
  at:
    - /guide/spells/dispel-magic/
  cells:
    - { row: guide/spells/dispel-magic, field: area.printed, printed: 30 foot cube }

- id: liturgy-range
  title: Liturgy's range
  type: missing
  grade: play
  printed: The range is 100 feet + 5 feet, with nothing to multiply the 5 by.
  ruling: It is 100 feet + 5 feet per skill level.
  reason: Every other range with two parts grows with skill level, and Ice has these very figures.
  confidence: high
  settable: [Liturgy]
  at:
    - /guide/spells/liturgy/
  cells:
    - row: guide/spells/liturgy
      field: range
      printed:
        {
          printed: 100 feet + 5 feet,
          keyword: null,
          terms: [{ amount: 100, per: null, every: 1 }, { amount: 5, per: null, every: 1 }],
          unit: feet,
        }
      ruled:
        {
          printed: 100 feet + 5 feet per skill level,
          keyword: null,
          terms: [{ amount: 100, per: null, every: 1 }, { amount: 5, per: skill level, every: 1 }],
          unit: feet,
        }

- id: liturgy-costs
  title: Liturgy's healing costs
  type: ambiguity
  grade: play
  printed:
    The costs have no unit. The last row adds 3 for body and 2 for endurance for each extra target. That is a sharp
    jump, and it makes body dearer to heal than endurance.
  ruling:
    We read the costs as spell levels for each point healed, and apply the last row as printed for each target beyond
    10.
  reason: Heal is priced in spell levels per point too. The last row may be a slip, but nothing shows what was meant.
  confidence: low
  at:
    - /guide/spells/liturgy/
  cells:
    - { row: guide/liturgy/plus-1, field: targets.printed, printed: "+1" }

- id: spell-names
  title: Spell names in the summary table
  type: name
  grade: proofreading
  printed: The summary table has Lightening, Volth's Demise, Ghost Walking, Tridlitain's Arms, Sentinel of Downs and
    Elemental Prot.
  ruling: We use the name at the head of each description. Search finds the other forms too.
  reason: The colours match in every case, and the deity of the undead is Vulth.
  confidence: high
  at:
    - /guide/spells/lightning/
    - /guide/spells/vulths-demise/
    - /guide/spells/ghost-walker/
    - /guide/spells/tridlitains-massive-arms/
    - /guide/spells/sentinel-of-the-downs/
    - /guide/spells/elemental-protection/

- id: star-burst-name
  title: Starburst
  type: name
  grade: proofreading
  printed: Control Light's darkness can be ended by a "starburst" invocation.
  ruling: That is Star Burst.
  reason: Star Burst's own entry says that it cancels Control Light.
  confidence: high
  at:
    - /guide/spells/control-light/

- id: permanent-familiar
  title: Making a familiar permanent
  type: name
  grade: proofreading
  printed: The list of spells that can be made permanent includes "familiar".
  ruling: It means Familiar (Minor).
  reason: No other spell makes a familiar.
  confidence: high
  settable: []
  at:
    - /guide/spells/permanent/
    - /guide/spells/familiar-minor/
  cells:
    - { row: guide/permanent-spells/familiar, field: spell, printed: familiar, ruled: familiar (minor) }

- id: call-of-the-wild-overlap
  title: Call of the Wild on a roll of 21
  type: contradiction
  grade: play
  printed: A roll of 21 is both a bear (20 to 21) and a great wolf (21 and up).
  ruling: A 21 is a bear. Great wolves start at 22.
  reason: The bear keeps two results, like the wolf in the row before.
  confidence: moderate
  settable: [Call of the Wild]
  at:
    - /guide/spells/call-of-the-wild/
  cells:
    - row: guide/wild-animals/21
      field: roll
      printed: { printed: 21+, ranges: [{ min: 21, max: null }], step: null }
      ruled: { printed: 22+, ranges: [{ min: 22, max: null }], step: null }

- id: possession-monthly-task
  title: Time for a demon's monthly task
  type: suspect
  grade: rare
  printed: A monthly task allows 4d6 weeks, so it usually outlasts the month.
  ruling: It stays at 4d6 weeks. Your gamemaster may prefer 4d6 days.
  reason: The daily, weekly and yearly limits all fit within their periods, so days may have been meant.
  confidence: moderate
  settable: []
  at:
    - /guide/spells/demonic-possession/
  cells:
    - { row: guide/possession-timing/7-11, field: allowed.printed, printed: 4d6 weeks }

- id: tridlitain-above-ten
  title: Massive Arms above skill level 10
  type: ambiguity
  grade: rare
  printed: The table ends with a row marked "+5".
  ruling: Add that row to the level 10 figures once for every full 5 skill levels above 10.
  reason: The book's other tables end with a repeating step in the same way.
  confidence: high
  at:
    - /guide/spells/tridlitains-massive-arms/
  cells:
    - { row: guide/massive-arms/plus-5, field: level.printed, printed: "+5" }

- id: tridlitain-damage-cap
  title: Massive Arms and the damage cap
  type: contradiction
  grade: play
  printed: The spell's table lets an arm do up to twice the skill level in damage. The general cap is the skill level.
  ruling: Use the spell's table, with no penalty.
  reason: A spell's own rule outranks the general one.
  confidence: high
  at:
    - /guide/spells/tridlitains-massive-arms/
    - /guide/rules/magic/#spells-and-damage

- id: speculum-rows
  title: Reading the Speculum table
  type: ambiguity
  grade: play
  printed:
    The table lists ten spell levels from 5 to 150. It does not cover those between or below, or say which spell's
    level is meant.
  ruling: Use the Speculum's own level and the highest row that it reaches. Below level 5 it deflects nothing.
  reason: The level would otherwise make no difference to this spell, and stronger attacks would be easier to deflect.
  confidence: moderate
  at:
    - /guide/spells/speculum/

- id: write-magic-scroll-level
  title: The level of Write Magic Scroll
  type: contradiction
  grade: proofreading
  printed: The heading says any level. The description adds the stored spell's level to 100.
  ruling: The book answers this itself. The level is 100 plus the level of the stored spell.
  reason: The description is the more specific rule.
  confidence: high
  at:
    - /guide/spells/write-magic-scroll/
  cells:
    - row: guide/spells/write-magic-scroll
      field: type
      printed: { printed: any level, form: any, levels: [] }
      ruled: { printed: level 100 + the stored spell's level, form: other, levels: [100] }

- id: tunnel-level
  title: The level of Tunnel
  type: contradiction
  grade: proofreading
  printed: The heading says any level. The description sets a minimum of 5.
  ruling: The book answers this itself. The level is 5 or more.
  reason: The description is the more specific rule.
  confidence: high
  settable: [Tunnel]
  at:
    - /guide/spells/tunnel/
  cells:
    - row: guide/spells/tunnel
      field: type
      printed: { printed: any level, form: any, levels: [] }
      ruled: { printed: level 5+, form: minimum, levels: [5] }

- id: ice-wall-level
  title: The level of an ice wall
  type: contradiction
  grade: proofreading
  printed: The heading says any level. The description fixes the wall at level 25.
  ruling: The book answers this itself. The wall is level 25. The other forms can be any level.
  reason: The description is the more specific rule.
  confidence: high
  settable: [ice]
  at:
    - /guide/spells/ice/
  cells:
    - row: guide/spells/ice
      field: type
      printed: { printed: any level, form: any, levels: [] }
      ruled: { printed: "any level (wall: level 25)", form: any, levels: [] }

- id: mintora-key-level
  title: The level of Mintora's key
  type: contradiction
  grade: proofreading
  printed: The heading says any level. The description fixes the key at level 10.
  ruling:
    The book answers this itself. The key is level 10, or at least the level of a magic wedge that it must undo. The
    wedge can be any level.
  reason: The description is the more specific rule.
  confidence: high
  at:
    - /guide/spells/mintoras-glamour/
  cells:
    - row: guide/spells/mintoras-glamour
      field: type
      printed: { printed: any level, form: any, levels: [] }
      ruled: { printed: "any level (key: level 10+)", form: any, levels: [] }

- id: transliteration-level
  title: The levels of Transliteration
  type: contradiction
  grade: proofreading
  printed: The heading says any level. The description fixes the level of two of the four forms.
  ruling: The book answers this itself. Reading an ordinary language is level 10 and writing one is level 15. Writing or
    deciphering magic script can be any level.
  reason: The description is the more specific rule.
  confidence: high
  at:
    - /guide/spells/transliteration/
  cells:
    - row: guide/spells/transliteration
      field: type
      printed: { printed: any level, form: any, levels: [] }
      ruled: { printed: "level 10 to read, 15 to write, any for magic script", form: any, levels: [] }

- id: derived-spell-levels
  title: Spells whose level is worked out
  type: contradiction
  grade: proofreading
  printed: The heading says any level, but the description works the level out from what you ask of the spell.
  ruling: The book answers this itself. Work the level out as the description says.
  reason: The description is the more specific rule.
  confidence: high
  at:
    - /guide/spells/tridlitains-massive-arms/
    - /guide/spells/summon/
    - /guide/spells/liturgy/
    - /guide/spells/utterance/
    - /guide/spells/query/
    - /guide/spells/sending/
    - /guide/spells/plant-tell/
    - /guide/spells/valkyrs-find/
    - /guide/spells/time-travel/
    - /guide/rules/magic/#the-spell-lists
  cells:
    - row: guide/spells/tridlitains-massive-arms
      field: type
      printed: { printed: any level, form: any, levels: [] }
      ruled: { printed: the total DV of the arms, form: other, levels: [] }
    - row: guide/spells/summon
      field: type
      printed: { printed: any level, form: any, levels: [] }
      ruled: { printed: a tenth of the creature's BDP, form: other, levels: [] }
    - row: guide/spells/liturgy
      field: type
      printed: { printed: any level, form: any, levels: [] }
      ruled: { printed: by the points healed, form: other, levels: [] }
    - row: guide/spells/utterance
      field: type
      printed: { printed: any level, form: any, levels: [] }
      ruled: { printed: 2 levels per word, form: other, levels: [2] }
    - row: guide/spells/query
      field: type
      printed: { printed: any level, form: any, levels: [] }
      ruled: { printed: 1 level per word, form: other, levels: [1] }
    - row: guide/spells/sending
      field: type
      printed: { printed: any level, form: any, levels: [] }
      ruled: { printed: 1 level per word, form: other, levels: [1] }
    - row: guide/spells/plant-tell
      field: type
      printed: { printed: any level, form: any, levels: [] }
      ruled: { printed: 1 level per word, form: other, levels: [1] }
    - row: guide/spells/valkyrs-find
      field: type
      printed: { printed: any level, form: any, levels: [] }
      ruled: { printed: 1 level per word, form: other, levels: [1] }
    - row: guide/spells/time-travel
      field: type
      printed: { printed: any level, form: any, levels: [] }
      ruled: { printed: by the time travelled, form: other, levels: [] }

- id: bracketed-levels
  title: Levels in brackets
  type: ambiguity
  grade: proofreading
  printed: True Skill is "any level (30)" and Images is "any level (35)". The brackets are not explained.
  ruling: The book answers this itself. The number is the highest level at which the spell can be cast.
  reason: True Skill's description gives 30 as its maximum, and the Images table ends at 35.
  confidence: high
  at:
    - /guide/spells/true-skill/
    - /guide/spells/images/
  cells:
    - { row: guide/spells/true-skill, field: type.printed, printed: any level (30) }
    - { row: guide/spells/images, field: type.printed, printed: any level (35) }

- id: springy-legs-duration
  title: How long Springy Legs lasts
  type: contradiction
  grade: play
  printed: The heading gives 1 turn per spell level. The description charges 5 levels plus 1 for each turn.
  ruling: It lasts 1 turn for each level above 5, so level 10 gives 5 turns.
  reason: The spell's type, 5+, agrees with the description.
  confidence: moderate
  at:
    - /guide/spells/springy-legs/
  cells:
    - row: guide/spells/springy-legs
      field: duration
      printed:
        {
          printed: 1 turn per spell level,
          keyword: null,
          terms: [{ amount: 1, per: spell level, every: 1 }],
          unit: turns,
        }
      ruled:
        {
          printed: 1 turn per spell level above 5,
          keyword: null,
          terms: [{ amount: 1, per: spell level, every: 1 }, { amount: -5, per: null, every: 1 }],
          unit: turns,
        }

- id: lasting-instant-spells
  title: Instant spells that last
  type: ambiguity
  grade: play
  printed:
    These are instantaneous, yet Crystal Death keeps doing damage, a possession goes on, and the stone wall can be
    made permanent.
  ruling:
    The effect goes on as described, and the duration cannot be multiplied. The gamemaster decides how long a stone
    wall stands.
  reason: The book gives no length of time to use or to multiply.
  confidence: moderate
  at:
    - /guide/spells/crystal-death/
    - /guide/spells/demonic-possession/
    - /guide/spells/tetharians-rock/
  cells:
    - { row: guide/spells/crystal-death, field: duration.printed, printed: instantaneous }
    - { row: guide/spells/demonic-possession, field: duration.printed, printed: instantaneous }
    - { row: guide/spells/tetharians-rock, field: duration.printed, printed: instantaneous }

- id: touch-spell-target
  title: Touch spells that speak of the caster
  type: ambiguity
  grade: play
  printed: The range is touch, but the description gives some or all of the effect to the caster.
  ruling: The whole effect goes to whoever is touched, who may be the caster.
  reason: Spells for the caster alone have a range of self.
  confidence: moderate
  settable: []
  at:
    - /guide/spells/feign-death/
    - /guide/spells/ventriloquism/
    - /guide/spells/self-protection/
    - /guide/spells/springy-legs/

- id: heal-limbs
  title: Healing a lost limb
  type: ambiguity
  grade: rare
  printed: Level 100 restores a lost limb, and level 200 regenerates one.
  ruling: Level 100 reattaches a severed limb. Level 200 grows a new one.
  reason: The dearer casting must do something that the cheaper one cannot.
  confidence: moderate
  at:
    - /guide/spells/heal/

- id: metamorphosis-weight
  title: Shrinking with Metamorphosis
  type: ambiguity
  grade: rare
  printed: Height and weight can change by 10% for each skill level, which reaches nothing at all at level 10.
  ruling: From skill level 10 there is no fixed lower limit. The gamemaster decides how small the target can become.
  reason: The example takes off a flat 50% at level 5, so the steps do not compound.
  confidence: moderate
  at:
    - /guide/spells/metamorphosis/

- id: summon-level
  title: Working out Summon's level
  type: ambiguity
  grade: play
  printed:
    The level is a tenth of the creature's body points, with no rounding given. Tripling it brings three creatures,
    and also gives control.
  ruling:
    Take a tenth of the body points and round it to the nearest level. Multiply by the number of creatures, then triple
    that if you want control. The gamemaster supplies the body points.
  reason: Numbers and control are separate purchases. The book has no statistics for creatures.
  confidence: moderate
  at:
    - /guide/spells/summon/

- id: resurrection-level
  title: Working out Resurrection's level
  type: ambiguity
  grade: proofreading
  printed: The heading gives 100 + magic resistance + 10 a day. It leaves out embalming and Crystal Death.
  ruling:
    The book answers this itself. Each day costs 5 instead of 10 for an embalmed body, and a victim of Crystal Death
    adds 50.
  reason: The two spells' descriptions give these figures.
  confidence: high
  at:
    - /guide/spells/resurrection/
    - /guide/spells/crystal-death/
  cells:
    - { row: guide/spells/resurrection, field: type.printed, printed: 100 + magic resistance + 10 per day }

- id: resurrection-rest
  title: The caster's rest after Resurrection
  type: ambiguity
  grade: play
  printed: The patient rests 10 days for each day dead. The caster's week of rest could be for each day too, or in all.
  ruling: We read it as one week in all.
  reason: The rule for a death of less than a day sets a time for the patient only. The sentence can be read either way.
  confidence: low
  at:
    - /guide/spells/resurrection/

- id: two-term-durations
  title: Durations with two parts
  type: ambiguity
  grade: play
  printed: Durations such as "10 + 2 turns per skill level" could multiply the whole sum or only the second part.
  ruling: Only the second part is multiplied. That example is 10 turns, plus 2 for each skill level.
  reason: Paralysis, Invisibility and Matter Manipulation spell out the same pattern.
  confidence: high
  at:
    - /guide/spells/call-of-the-wild/
    - /guide/spells/displacement/
    - /guide/spells/illusion/
  cells:
    - { row: guide/spells/call-of-the-wild, field: duration.printed, printed: 10 + 2 turns per skill level }
    - { row: guide/spells/displacement, field: duration.printed, printed: 10 + 3 turns per skill level }

- id: raise-resistance-duration
  title: How long Raise Resistance lasts
  type: missing
  grade: proofreading
  printed: The duration is 5 turns + 3d6, with no unit on the dice.
  ruling: It lasts 5 + 3d6 turns.
  reason: Turns are the only unit in the line.
  confidence: high
  settable: [Raise Resistance]
  at:
    - /guide/spells/raise-resistance/
  cells:
    - row: guide/spells/raise-resistance
      field: duration
      printed:
        {
          printed: 5 turns + 3d6,
          keyword: null,
          terms:
            [
              { amount: 5, per: null, every: 1 },
              { amount: { printed: 3d6, count: 3, sides: 6, plus: 0, times: 1, divide: 1 }, per: null, every: 1 },
            ],
          unit: turns,
        }
      ruled:
        {
          printed: 5 + 3d6 turns,
          keyword: null,
          terms:
            [
              { amount: 5, per: null, every: 1 },
              { amount: { printed: 3d6, count: 3, sides: 6, plus: 0, times: 1, divide: 1 }, per: null, every: 1 },
            ],
          unit: turns,
        }

- id: sleep-duration
  title: Rolling Sleep's duration
  type: ambiguity
  grade: play
  printed: The duration of 1d6 turns per skill level could be one roll or a roll for each level.
  ruling: Roll one die and multiply it by the skill level.
  reason: Both have the same average, and one roll is quicker.
  confidence: moderate
  settable: [Sleep]
  at:
    - /guide/spells/sleep/
  cells:
    - { row: guide/spells/sleep, field: duration.printed, printed: 1d6 turns per skill level }

- id: falins-sponge-duration
  title: How long Falin's Sponge lasts
  type: suspect
  grade: play
  printed: The duration is 3d6 turns plus 10 turns, where similar lines go on to say "per skill level".
  ruling: It lasts 3d6 + 10 turns at any skill level.
  reason: The line makes sense as it stands.
  confidence: moderate
  settable: [Sponge]
  at:
    - /guide/spells/falins-sponge/
  cells:
    - { row: guide/spells/falins-sponge, field: duration.printed, printed: 3d6 turns plus 10 turns }

- id: box-areas
  title: Areas given for each level
  type: ambiguity
  grade: play
  printed: An area such as 10 by 10 feet per level could repeat that area for each level, or lengthen every side.
  ruling: Each level adds one more area of that size, so level 3 covers 30 by 10 feet.
  reason: Disintegration's example doubles only one side at level 2.
  confidence: moderate
  at:
    - /guide/spells/fire/
    - /guide/spells/ice/
    - /guide/spells/lightning/
    - /guide/spells/illusion/
    - /guide/spells/wall-of-fog/
    - /guide/spells/falins-sponge/
    - /guide/spells/lord-of-the-flora/
    - /guide/spells/tetharians-rock/
  cells:
    - { row: guide/spells/illusion, field: area.printed, printed: 1' x 1' x 1' per spell level }
    - { row: guide/spells/wall-of-fog, field: area.printed, printed: 20' x 20' x 10' per skill level }
    - { row: guide/spells/falins-sponge, field: area.printed, printed: 10' x 10' x 10' per skill level }
    - { row: guide/spells/lord-of-the-flora, field: area.printed, printed: 10' x 10' per skill level }

- id: sleep-exceeded
  title: Sleep and magic resistance
  type: name
  grade: proofreading
  printed: A target sleeps when its magic resistance is "equalled or succeeded".
  ruling: 'Read "exceeded": the slumber points must at least match the resistance.'
  reason: It is a slip of one word.
  confidence: high
  at:
    - /guide/spells/sleep/

- id: structure-points
  title: Structure points
  type: missing
  grade: rare
  printed: An ice wall has 20 structure points per skill level. Structure points are never explained.
  ruling: The gamemaster decides how damage wears them down.
  reason: They probably belong to the missing combat rules. The stone wall of Tetharian's Rock uses body damage points.
  confidence: high
  at:
    - /guide/spells/ice/

- id: symbol-reuse
  title: A symbol is not used up
  type: name
  grade: proofreading
  printed: The stored spell is said not to be "expanded" when it is released.
  ruling: 'Read "expended": it stays, and can go off again up to its daily limit.'
  reason: The rest of the description is about releasing it many times.
  confidence: high
  at:
    - /guide/spells/symbol/

- id: quest-rest
  title: The caster's rest during Quest
  type: suspect
  grade: rare
  printed: The caster may only rest until the quest is done.
  ruling: "We read it as written: the caster must rest, or cancel the spell."
  reason: It is a heavy price and may be a slip, but the next sentence lets the caster cancel at any time.
  confidence: low
  settable: []
  at:
    - /guide/spells/quest/

- id: ice-as-fire
  title: Touching a wall of ice
  type: ambiguity
  grade: play
  printed:
    Ice works just as Fire does, whose wall hurts anyone who touches it. The lines on the ice wall give it structure
    points and a set level, and do not mention damage.
  ruling: The wall also deals 1 DV per spell level when touched, so the damage cap applies to its 25 DV. Your
    gamemaster may prefer a plain barrier.
  reason: Ice lists the ways in which it differs from Fire, and a harmless wall is not among them.
  confidence: moderate
  at:
    - /guide/spells/ice/

- id: shifty-states-penalty
  title: Who takes the penalty of Shifty States
  type: ambiguity
  grade: play
  printed: The blur gives −1 to hit, or to an SST, for every 15 spell levels. It is not said whose rolls these are.
  ruling: The penalty is on rolls made against the recipient.
  reason: The recipient looks blurred to others, and nothing is said of the recipient's own sight.
  confidence: high
  at:
    - /guide/spells/shifty-states/

- id: mystical-armour-scope
  title: What Mystical Armour stops
  type: ambiguity
  grade: proofreading
  printed: Each kind of armour absorbs one kind of attack, yet the wearer is said to take no damage until the armour is gone.
  ruling: It stops only its own kind of attack. Others hit as though it were not there.
  reason: Otherwise the choice of a kind would make no difference.
  confidence: high
  settable: []
  at:
    - /guide/spells/mystical-armour/

- id: failed-scroll
  title: The ink and days of a failed scroll
  type: missing
  grade: play
  printed: A scroll takes 1d6 days and 300 cp of ink. Nothing says whether a failed casting uses them up.
  ruling: We count both as spent, whatever the roll.
  reason: The ink can be used only once, and the spell is cast as part of the writing.
  confidence: low
  at:
    - /guide/spells/write-magic-scroll/
