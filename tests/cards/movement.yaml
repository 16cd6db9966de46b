# Cards that change where a model can go, and from where it can fight.
units:
  drover:
    name: Drover
    faction: drovers
    cost: 30
    base: 25.4
    special: {str: 5, per: 5, end: 4, cha: 4, int: 4, agi: 4, luc: 3}
    skills: {health: end, melee: str, rifle: per}
    move: red
    charge: red
    awareness: red
  bullock:
    extends: drover
    name: Bullock
    base: 50
    abilities: {name: Stampede, modify: {ignores: smaller_enemies}}
  wisp:
    extends: drover
    name: Wisp
    base: 20
    abilities: {name: Thin air, if: {other: {body: human}}, modify: {ignores: enemies}}
  tracker:
    extends: drover
    name: Tracker
    body: creature
    charge: blue
    abilities: {name: Scent, modify: {ignores: charge_sight}}
  handcart:
    extends: drover
    name: Handcart
    charge: none
    abilities: {name: Wheels, modify: {cannot: climb}}
  gate-gun:
    name: Gate Gun
    faction: drovers
    body: robot
    cost: 20
    special: {str: 0, per: 6, end: 0, cha: 0, int: 0, agi: 0, luc: 0}
    skills: {health: 4, rifle: per}
    move: none
    charge: none
    awareness: green
    weapons: [bolt-thrower]

weapons:
  goad:
    name: Goad
    skill: melee
    cost: 6
    damage: 2
    abilities: {name: Long, modify: {reach: 1}}
  flail:
    extends: goad
    name: Flail
    burst: 2
  bolt-thrower: {name: Bolt Thrower, skill: rifle, cost: 8, damage: 2, short: {stick: blue}}

gear:
  lanky: {name: Lanky, kind: perk, cost: 4, abilities: {modify: {reach: 2}}}
