# Every number in the rules. A scenario changes any of them under `house_rules`.
sticks: {orange: 2, yellow: 4, red: 6, green: 8, blue: 10, black: 12}
touch: 0.1
own_cover: 1
marker_radius: 0.5
actions: 2
front_to_back: false
mighty_strength: 7

dice:
  skill: [1+AP, 1+AP, 1+CP, 1+CP, 1+CP, 2, 3, 4, 5, 6, 6, 7, 7, 8, 8, 9, 10, X, X, X+AP]
  armour: [1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4]
  effect:
    damage:
      [damage, damage, damage, damage, damage, [damage, damage],
       reduction, accuracy, bottle, [], [], []]
    accuracy:
      [accuracy, accuracy, accuracy, accuracy, [accuracy, accuracy], [accuracy, accuracy],
       [accuracy, accuracy, accuracy], reduction, reduction, damage, damage, bottle]
    reduction:
      [reduction, reduction, reduction, reduction, reduction, [reduction, reduction],
       accuracy, accuracy, damage, bottle, [], []]
    special:
      [bottle, bottle, bottle, bottle, [bottle, bottle], [bottle, bottle],
       [bottle, star], star, star, [star, star], blast, blast]
  most_of_a_kind: 4

modifiers:
  cover: -2
  cover_armour: 1
  quick: -2
  free_attack: -2
  engaged_target: 2
  hard_test: -2
  luck: 2
  tough: 1

terrain:
  wall: {blocks_sight: true, cover: true, blocks_movement: true}
  door: {blocks_sight: true, cover: true, blocks_movement: true}
  platform: {blocks_sight: true, cover: true, blocks_movement: true}
  barricade: {cover: true, difficult: true, can_end_on: false}
  thicket: {cover: true, difficult: true}
  rubble: {difficult: true}
  pit: {blocks_movement: true}

scatter:
  - {failed_by: 2, stick: orange}
  - {failed_by: 4, stick: yellow}
  - {stick: red}
falling: {orange: 0, yellow: 2, red: 4, green: 6, blue: 8, black: 10}
cover_below: orange
battle_cry_push: orange

improvised: {name: Improvised, skill: melee, cost: 0, damage: 1, dice: [accuracy]}

heroic:
  name: Heroic
  cost: 48
  abilities:
    - modify: {health: 1, has: [luck, criticals, vats], ap_icons: [move, attack, expertise]}

vats:
  name: V.A.T.S.
  when: activates
  do:
    - {roll: special, each: bottle, success: {gain_ap: 1}}
