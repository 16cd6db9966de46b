# Cards that a spreadsheet would like to change. The files beside this one are its export, as .xlsx
# and as .csv, opened and saved by LibreOffice.
units:
  "007":
    name: "007"
    text: "Two lines,\nwith \"quotes\"; and a 'tab'\tbetween."
    faction: river folk
    cost: 38
    base: 28.5
    unique: true
    special: {str: 3, per: 5, end: 4, cha: 4, int: 7, agi: 5, luc: 0}
    skills: {health: 6, melee: str, throw: agi, rifle: per, battle_cry: cha}
    move: none
    charge: none
    awareness: green
    throw: blue
    ap_icons: []
    armour: {physical: 3+1, energy: 0, radiation: immune}
    weapons: [1-2, hunting-rifle]
    tags: ["a, b", none]
    abilities:
      - {name: "No", text: "Words, {braces}: and\na second line."}
      - {name: Steady, if: {self: {moved: false}}, modify: {skill: -1}}
weapons:
  1-2:
    name: "=1+1"
    text: "- said nobody"
    skill: rifle
    cost: 0
    damage: 2
    type: [physical, energy]
    short: {stick: red, dice: [black, black]}
    long: {stick: blue}
    burst: {shots: 3, skill: -1}
    critical: {points: 2, do: {inflict: stunned}, if: {range: short}}
    effects: [{cost: [star, star], do: {push: orange}}]
gear:
  plate: {name: "@SUM(A1)", text: "1/2", kind: power_armour, cost: 9, requires: {special: {str: 6}}}
  rice: {name: 废土猎人 Охотник ½ 🎲, text: "50%", kind: food, faction: none, cost: 1}
leaders:
  "true": {name: "TRUE", text: "1e5", cost: 1}
  may: {name: May 5, text: "'=quoted", cost: 1}
  miner: {name: "'49er", text: "null", cost: 1}
  error: {name: "#N/A", text: "#REF!", cost: 1}
  total: {name: Total, text: "12:30", cost: 1}
  name: {name: Name, text: "+1 to all", cost: 1}
conditions:
  wet: {name: "-", harmful: false, lasts: {rounds: 1}}
forces:
  crew: {name: Crew, force: [{unit: "007", name: "3.10"}, dirt-farmer]}
factions:
  river folk: {name: River Folk, colour: "#123456", emblem: water}
