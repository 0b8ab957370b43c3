- id: spells-and-talents
  title: Spells that affect talents
  type: contradiction
  grade: rare
  printed: Only talents can affect talents, yet some orange spells are said to do so where their descriptions say.
  ruling: No spell alters a talent.
  reason: No description says that it does. Paralysis only notes that its victim can still use talents.
  confidence: high
  settable: []
  at:
    - /guide/rules/psionics/
    - /guide/rules/spells/#orange-spells

- id: will-puppet-cost
  title: Will Puppet above Willpower 10
  type: ambiguity
  grade: play
  printed: The last row costs 2d6 + n willpower and 3d6 + n endurance, and n is not defined.
  ruling: Take n as the target's Willpower minus 10, so it is 1 for Willpower 11.
  reason: The average costs then carry on smoothly from the row for Willpower 10.
  confidence: moderate
  at:
    - /guide/talents/will-puppet/
  cells:
    - { row: guide/will-puppet/plus-1-n, field: willpower.printed, printed: +1 (n) }

- id: mind-shield-cost
  title: Mind Shield's cost
  type: ambiguity
  grade: play
  printed: The willpower cost of 1d6 + 1 per hour could mean a new roll every hour.
  ruling: Pay 1d6 willpower for the first hour and 1 for each hour after it. Every hour also costs 3 endurance.
  reason: The description lets you add an hour at any time for one point of willpower.
  confidence: moderate
  at:
    - /guide/talents/mind-shield/
  cells:
    - { row: guide/talents/mind-shield, field: wdp.printed, printed: 1d6 + 1 per hour }

- id: hemispheric-annihilation-damage
  title: Hemispheric Annihilation's damage
  type: ambiguity
  grade: play
  printed: Willpower damage of 2d6 + 1 per skill level could multiply the whole roll.
  ruling: Roll 2d6 once and add the skill level.
  reason: The book's other two-part figures multiply only the second part.
  confidence: high
  at:
    - /guide/talents/hemispheric-annihilation/

- id: psionic-wrack-cost
  title: Psionic Wrack's endurance cost
  type: ambiguity
  grade: play
  printed: The cost is 5 endurance plus 3 per damage point, which could include the basic 1d6 + 2 damage.
  ruling: Pay 5, plus 3 for each point of extra damage that you try for.
  reason: The description ties the 3 endurance to the extra damage only.
  confidence: moderate
  at:
    - /guide/talents/psionic-wrack/
  cells:
    - { row: guide/talents/psionic-wrack, field: edp.printed, printed: 5 plus 3 per damage point }

- id: telekinesis-cost
  title: Telekinesis's endurance cost
  type: ambiguity
  grade: play
  printed: The cost is 1 endurance per ounce, without saying whether that is the weight moved or the most that you could move.
  ruling: Pay for the ounces that you move, up to one for each skill level.
  reason: Otherwise a better skill would make the same task dearer.
  confidence: high
  at:
    - /guide/talents/telekinesis/
  cells:
    - { row: guide/talents/telekinesis, field: edp.printed, printed: 1 per oz }

- id: hemispheric-annihilation-save
  title: Saving against Hemispheric Annihilation
  type: ambiguity
  grade: play
  printed: A failed save fells the target, who "also" takes damage. That could mean on a failed save only, or in any case.
  ruling: The save only keeps the target on its feet. The damage and the d66 roll apply either way.
  reason: The damage is given for the target of the attack, with no condition. Psionic Wrack also hurts a target that saves.
  confidence: moderate
  at:
    - /guide/talents/hemispheric-annihilation/

- id: annihilation-harm-duration
  title: How long Hemispheric Annihilation harms the mind
  type: missing
  grade: play
  printed: A survivor may be left paranoid, deluded or worse. The table gives no duration and no cure.
  ruling: The gamemaster decides how long it lasts.
  reason: The talent's own duration covers only the time spent on the ground.
  confidence: high
  at: [/guide/talents/hemispheric-annihilation/]
