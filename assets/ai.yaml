# What the veteran and the warlord care about. game/ai/weights.py says what each weight means.
weights:
  point: 0.79
  settled: 1.1
  last_stand: 0.47
  guard: 0.37
  future: 0.92
  haste: 0.94
  rival: 0.54
  errand: 1.2
  danger: 0.58
  ahead: 1.3
  spent_danger: 0.37
  crowd: 0.57
  prospect: 0.37
  prepare: 0.17
  approach: 0.013
  finish: 0.65
  late: 0.47
  fresh: 0.25
  holder: 0.62
  pin: 0.21
  aura: 0.55
  patience: 0.3
  luck: 0.018

# A temperament multiplies some of them.
temperaments:
  balanced: {}
  careful: {danger: 2.0, prepare: 1.5, approach: 0.6, patience: 1.5}
  reckless: {danger: 0.25, point: 0.6, approach: 3.0, prospect: 1.3, prepare: 0.5, patience: 0, luck: 0.3}
  objective_minded: {point: 2.5, approach: 0.4}

# What one step of an ability's word does for its model, as a share of that model's worth.
# A word that is not listed counts for nothing.
modify: # for each activation that it lasts
  special: 0.025
  health: 0.06
  luck: 0.01
  skills: 0.005
  has: 0.03
  ap_icons: 0.012
  actions: 0.18
  move: 0.04
  charge: 0.025
  awareness: 0.005
  presence: 0.005
  throw: 0.005
  skill: 0.05
  tests: 0.005
  dice: 0.07
  icons: 0.08
  damage: 0.16
  range: 0.015
  ignore_cover: 0.05
  armour: 0.03
  cover: 0.08
  enemy_skill: -0.045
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
