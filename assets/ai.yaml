# The part of the AI's judgement that is written by hand. The rest is learned: see ai-weights.json.

# Groups of the terms in game/ai/evaluation/terms.py.
groups:
  points: [hold_now, hold_later, errand, haste, progress, delivery, work,
           harm_life, kill_life, harm_plan, kill_plan, kill_hold, escape, chase, pin_errand]
  danger: [danger_fresh, danger_spent, danger_points, exposure, charged, death, death_life, death_hold,
           death_plan, death_last, reaction, free_attack, pursuit, open_ground, noise]
  advance: [approach, closing, prospect, prospect_sure, pressure]
  watch: [watch, prepared]

temperaments:
  balanced: {}
  careful: {factors: {danger: 1.8, watch: 1.5, advance: 0.7}}
  reckless: {factors: {danger: 0.25, points: 0.6, advance: 2.0, watch: 0.5}, holds: false, luck: 0.3}
  objective_minded: {factors: {points: 2.5, advance: 0.5}}

# What one step of an ability's word does for its model, as a share of that model's worth.
# Every word is listed, but for the verbs whose worth is that of the effects inside them.
modify: # for each activation that it lasts
  special: 0.025
  health: 0.06
  luck: 0.01
  skills: 0.005
  has: 0.03
  ap_icons: 0.012
  actions: 0.18
  reactions: 0.02
  counters: 0.01
  move: 0.04
  charge: 0.025
  awareness: 0.005
  presence: 0.005
  throw: 0.005
  skill: 0.05
  skill_value: 0.01
  tests: 0.005
  dice: 0.07
  icons: 0.08
  roll: 0.03
  burst: 0.3
  effects: 0.03
  damage: 0.16
  damage_type: 0.01
  range: 0.015
  reach: 0.02
  ignore_cover: 0.05
  armour: 0.03
  cover: 0.08
  enemy_skill: -0.045
  enemy_roll: 0.04
  enemy_test: 0.2
  damage_taken: -0.14
  cannot: -0.03
  ignores: 0.01
  immune: 0.004
  add: 0.2
  reroll: 0.12
  dodge: 0.01
  needs_test: -0.03
  rad_resistance: 0.02
  radiates: 0.03
verbs: # once
  damage: -0.2
  heal: 0.16
  heal_radiation: 0.1
  repair: 0.16
  gain_ap: 0.1
  gain_actions: 0.18
  gain_luck: 0.04
  gain_cp: 0.04
  gain_counters: 0.04
  prevent: 0.25
  redirect: 0.1
  prepare: 0.08
  act: 0.1
  push: -0.04
  give: 0.12
  drop: 0.04
  spawn: 0.8
  reveal: 0.03
  score: 0.5
  remove: -1.0
  refresh: 0.1
  suppress: -0.15
  revive: 0.4
  karma: 0.03
  expose: -0.12
  irradiate: -0.1
  wound: -0.05
  cure: 0.08
  pass_rads: -0.1
  fate: 0.05
