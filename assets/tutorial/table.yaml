# The guided first battle. It has cards of its own, since lessons.yaml quotes their numbers.
name: The Last Pump
briefing: >-
  Four raiders have come for the only pump that still runs. At the end of each round, the side with
  more models within orange of it scores a point. Win on points after five rounds, or remove them
  all.
table: {width: 28, depth: 15}
rounds: 5

objectives:
  - {kind: hold, name: the pump, at: [11.5, 7.5], within: orange}

sides:
  - name: Settlers
    force:
      - {unit: lesson-guard, name: Mags, at: [3.6, 5]}
      - {unit: lesson-scout, name: Juno, heroic: true, at: [6, 11]}
  - name: Raiders
    force:
      - {unit: lesson-raider, name: Rat, at: [15, 5]}
      - {unit: lesson-bruiser, name: Ox, at: [19, 12.5]}
      - {unit: lesson-raider, name: Crow, at: [25, 2.5]}
      - {unit: lesson-raider, name: Wick, at: [25.5, 8.5]}

terrain:
  - {kind: barricade, look: sandbags, points: [[8, 2.6], [8.4, 2.6], [8.4, 7.4], [8, 7.4]]}
  - {kind: barricade, look: crates, points: [[14.1, 7.4], [15.1, 7.4], [15.1, 9.4], [14.1, 9.4]]}
  - {kind: wall, look: wreck, points: [[18.6, 4.6], [21.8, 5.6], [21.4, 7], [18.2, 6]]}
  - {kind: wall, look: ruin, points: [[0.8, 9], [1.3, 9], [1.3, 13.7], [5.5, 13.7], [5.5, 14.2], [0.8, 14.2]]}
  - {kind: wall, look: rock, points: [[11.2, 0.9], [12.6, 0.4], [14, 1], [13.8, 2.2], [12.4, 2.6], [11.3, 2]]}
  - {kind: thicket, look: scrub, points: [[22.6, 12], [24, 11.2], [26, 11.6], [26.8, 13], [25.4, 14.2], [23.2, 13.8]]}
  - {kind: rubble, points: [[1.8, 12], [2.8, 11.4], [3.8, 12.2], [3.6, 13.3], [2, 13.3]]}
  - {kind: pit, look: water, points: [[0.6, 1], [2, 0.4], [4, 0.6], [4.6, 1.6], [3.2, 2.4], [1.2, 2.2]]}

units:
  lesson-guard:
    name: Pump Guard
    faction: settlers
    cost: 42
    special: {str: 5, per: 6, end: 5, cha: 4, int: 4, agi: 5, luc: 3}
    skills: {health: end, melee: str, rifle: per}
    move: yellow
    charge: red
    awareness: green
    armour: {physical: 2, energy: 1}
    weapons: [lesson-carbine, lesson-bayonet]
  lesson-scout:
    name: Scout
    faction: settlers
    cost: 48
    special: {str: 4, per: 7, end: 4, cha: 5, int: 5, agi: 6, luc: 3}
    skills: {health: end, melee: str, rifle: per}
    move: yellow
    charge: red
    awareness: blue
    armour: {physical: 1, energy: 1}
    weapons: [lesson-rifle]
  lesson-raider:
    name: Raider
    faction: raiders
    cost: 26
    special: {str: 5, per: 4, end: 3, cha: 3, int: 3, agi: 5, luc: 2}
    skills: {health: end, melee: str, pistol: agi}
    move: yellow
    charge: red
    awareness: red
    armour: {physical: 1}
    weapons: [lesson-pistol]
  lesson-bruiser:
    name: Bruiser
    faction: raiders
    cost: 44
    special: {str: 7, per: 3, end: 6, cha: 3, int: 2, agi: 4, luc: 2}
    skills: {health: end, melee: str}
    move: yellow
    charge: red
    awareness: red
    armour: {physical: 2}
    weapons: [lesson-hammer]

weapons:
  lesson-carbine:
    name: Old Carbine
    skill: rifle
    cost: 8
    damage: 2
    short: {stick: green, dice: [accuracy]}
    long: {stick: red}
  lesson-bayonet:
    name: Bayonet
    skill: melee
    cost: 4
    damage: 2
  lesson-rifle:
    name: Scout's Rifle
    skill: rifle
    cost: 12
    damage: 2
    short: {stick: blue, dice: [damage]}
    long: {stick: green, dice: [accuracy]}
    critical: {points: 2, damage: 2}
  lesson-pistol:
    name: Rusty Pistol
    skill: pistol
    cost: 4
    damage: 2
    short: {stick: red}
    long: {stick: yellow}
  lesson-hammer:
    name: Fence Maul
    skill: melee
    cost: 6
    damage: 2
