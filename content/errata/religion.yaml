- id: piety-overlap
  title: Church rank at Piety 59
  type: contradiction
  grade: rare
  printed: The table of maximum invocations makes Piety 59 both an Archbishop and a Primate.
  ruling: Piety 59 is an Archbishop. Primates start at 60.
  reason: The church hierarchy starts Primates at 60.
  confidence: high
  settable: [Piety]
  at:
    - /guide/rules/religion/#maximum-invocations
    - /guide/rules/religion/#hierarchy
    - /guide/skills/piety/
  cells:
    - row: guide/invocation-limits/59-119
      field: piety
      printed: { printed: 59-119, ranges: [{ min: 59, max: 119 }], step: null }
      ruled: { printed: 60-119, ranges: [{ min: 60, max: 119 }], step: null }

- id: archbishop-name
  title: Arch-Bishop
  type: name
  grade: proofreading
  printed: The table of maximum invocations has Arch-Bishop.
  ruling: We use Archbishop.
  reason: It is the spelling in the church hierarchy.
  confidence: high
  settable: []
  at:
    - /guide/rules/religion/#maximum-invocations
  cells:
    - { row: guide/invocation-limits/30-59, field: rank, printed: Arch-Bishop, ruled: Archbishop }

- id: cardinal-invocations
  title: How many invocations a Cardinal has
  type: ambiguity
  grade: rare
  printed: The limit is "7+", with no way to go higher.
  ruling: A Cardinal has 7, and more only if the gamemaster allows.
  reason: No formula is given for the rest.
  confidence: moderate
  settable: [Cardinal]
  at:
    - /guide/rules/religion/#maximum-invocations
  cells:
    - { row: guide/invocation-limits/120, field: maximum.printed, printed: 7+ }

- id: guidance-cost
  title: The cost of divine guidance
  type: ambiguity
  grade: play
  printed: You need at least 100 ritual points to ask. The book does not say whether they are spent.
  ruling: Asking costs 100 points and succeeds on a 2. Each further 50 points adds 1.
  reason: The points that raise the chance are called additional to those first 100.
  confidence: moderate
  settable: [guidance]
  at:
    - /guide/rules/religion/#divine-guidance
    - /guide/rules/quick-reference/#rolls

- id: intervention-calls
  title: Calls for intervention each month
  type: ambiguity
  grade: proofreading
  printed: You may call half your Piety level times a month, with no word on odd levels.
  ruling: The book answers this itself. Round up, so Piety 1 allows one call a month.
  reason: The book's general rule rounds halves up.
  confidence: high
  at:
    - /guide/rules/religion/#divine-intervention

- id: intervention-bonus
  title: Buying a better chance of intervention
  type: ambiguity
  grade: play
  printed: Each 125 ritual points adds 1 to the chance. Part payments and an upper limit are not mentioned.
  ruling: Only whole lots of 125 count, and the only limit is the points that you have.
  reason: The cap of 11 is for skill saving throws, and this is a 3d6 roll.
  confidence: high
  settable: [intervention]
  at:
    - /guide/rules/religion/#divine-intervention
    - /guide/rules/quick-reference/#rolls

- id: quest-points
  title: The reward for a quest
  type: name
  grade: proofreading
  printed: A quest for the church is said to earn up to 1,000 power points.
  ruling: It earns ritual points.
  reason: The passage is in the list of ways to earn ritual points, and clerics have no source of power.
  confidence: high
  at:
    - /guide/rules/religion/#ritual-points

- id: ceremony-skills
  title: Piety and Ceremony at a service
  type: ambiguity
  grade: proofreading
  printed: The rules for a ceremony call for a Piety roll in one sentence and a Ceremony roll in another.
  ruling: The book answers this itself. Make both. Piety decides how many people come, and Ceremony whether you earn the
    points.
  reason: The two rolls settle different things.
  confidence: high
  settable: []
  at:
    - /guide/rules/religion/#ritual-points
    - /guide/skills/ceremony/
    - /guide/skills/piety/

- id: ceremony-attendance
  title: The size of a congregation
  type: ambiguity
  grade: play
  printed: After a successful Piety roll, attendance is the level times 2d6 + 2. The 2 could be added before or after
    multiplying.
  ruling: "We read it as adding first: roll 2d6 + 2, then multiply by your Piety level."
  reason: The book treats dice and their bonus as one roll elsewhere. Attendance does not change the points earned.
  confidence: low
  settable: []
  at:
    - /guide/rules/religion/#ritual-points
