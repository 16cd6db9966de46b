# What `wasteland estimate` measures a model against. After a change, fit weights.json again.
cards:
  units:
    stock-soldier:
      name: Soldier
      faction: stock
      cost: 0
      special: {str: 5, per: 5, end: 4, cha: 4, int: 4, agi: 5, luc: 3}
      skills: {health: end, melee: str, rifle: per, pistol: agi, heavy: str, throw: agi, search: per}
      move: yellow
      charge: red
      awareness: green
      armour: {physical: 1, energy: 1}
      weapons: [stock-rifle, stock-laser, stock-blade, stock-isotope]
    stock-armoured:
      name: Armoured Soldier
      faction: stock
      cost: 0
      special: {str: 5, per: 5, end: 6, cha: 4, int: 4, agi: 5, luc: 3}
      skills: {health: end}
      move: yellow
      charge: red
      awareness: green
      armour: {physical: 3, energy: 1, radiation: immune}
  weapons:
    stock-rifle: {name: Rifle, skill: rifle, cost: 0, damage: 2, short: {stick: blue, dice: [damage]}}
    stock-laser: {name: Laser, skill: rifle, cost: 0, damage: 2, type: energy, short: {stick: blue, dice: [accuracy]}}
    stock-blade: {name: Blade, skill: melee, cost: 0, damage: 2, dice: [damage, reduction]}
    stock-isotope: {name: Isotope, skill: pistol, cost: 0, damage: 2, type: radiation, short: {stick: green}}
scenario:
  name: Bare Table
  table: {width: 24, depth: 24}
  rounds: 6
  sides:
    - {name: South, deploy: {edge: south, depth: red}, force: [stock-soldier]}
    - {name: North, deploy: {edge: north, depth: red}, force: [stock-armoured]}
