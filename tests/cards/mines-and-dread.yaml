# Cards that lay mines, and cards that enemies must find the nerve to attack.
units:
  ranger:
    name: Ranger
    faction: rangers
    cost: 30
    special: {str: 5, per: 5, end: 6, cha: 4, int: 4, agi: 4, luc: 3}
    skills: {health: end, melee: str, rifle: per}
    move: red
    charge: red
    awareness: green
    weapons: [long-gun]
  sapper:
    extends: ranger
    name: Sapper
    weapons: []
    abilities: {name: Lay mine, use: action, limit: {per: battle, times: 2}, do: {mine: {damage: 4}}}
  blaster:
    extends: ranger
    name: Blaster
    abilities:
      name: Big one
      use: free
      limit: {per: battle}
      do: {mine: {damage: 1, ignores_armour: true, to: {who: everyone, of: other, within: orange}}, within: yellow}
  horror:
    extends: ranger
    name: Horror
    abilities: {name: Dread, modify: {enemy_test: {test: cha, to: [attack, react], modifier: 1}}}
  shade:
    extends: ranger
    name: Shade
    abilities: {name: Half seen, modify: {enemy_test: {test: per, to: [react, charge]}}}

weapons:
  long-gun: {name: Long Gun, skill: rifle, cost: 8, damage: 2, short: {stick: black}}
