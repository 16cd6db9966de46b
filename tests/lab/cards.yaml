# Cards whose worth is known in advance, for testing the lab itself.
# Only the appraiser in bots.py reads the `worth` tags.
weapons:
  soldiers-rifle: {extends: hunting-rifle, cost: 10}

units:
  monster:
    extends: vat-brute
    name: Monster
    faction: settlers
    cost: 22
    tags: [worth-40]
    special: {str: 10, per: 9, end: 12, agi: 8}
    skills: {health: end, melee: str, rifle: per}
    move: red
    armour: {physical: 3+1, energy: 3+1, radiation: immune}
    weapons: [soldiers-rifle, rebar-club]
  weakling:
    name: Weakling
    faction: settlers
    cost: 150
    tags: [worth-80]
    special: {str: 1, per: 1, end: 1, cha: 1, int: 1, agi: 1, luc: 1}
    skills: {health: end, melee: str}
    move: yellow
    charge: yellow
    awareness: yellow

  # A plain soldier, and versions of it that differ in one thing each.
  soldier:
    name: Soldier
    faction: settlers
    cost: 44
    special: {str: 4, per: 6, end: 4, cha: 4, int: 4, agi: 4, luc: 3}
    skills: {health: end, melee: str, rifle: per, search: int}
    move: yellow
    charge: red
    awareness: green
    armour: {physical: 1, energy: 1}
    weapons: [soldiers-rifle]
    tags: [worth-54]
  renamed: {extends: soldier, name: Someone Else}
  half-price: {extends: soldier, cost: 17}
  double-price: {extends: soldier, cost: 98}
  double-health: {extends: soldier, special: {end: 8}}

  # One worth at three prices.
  bargain: {extends: soldier, name: Bargain, cost: 20, tags: [worth-90]}
  honest: {extends: soldier, name: Honest, cost: 80, tags: [worth-90]}
  swindle: {extends: soldier, name: Swindle, cost: 190, tags: [worth-90]}

  # Fair in a handful, and unbeatable in a crowd when the headcounter judges.
  gnat: {extends: soldier, name: Gnat, cost: 12, base: 25, weapons: [], tags: [worth-12]}
  cheap-gnat: {extends: gnat, tags: [worth-30]}
