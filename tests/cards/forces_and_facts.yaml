# Cards that ask things of a force, of a model's other cards, or of a model's numbers.
factions:
  ferrymen:
    name: River Ferrymen
    colour: "#3a7d44"
    emblem: water
    abilities:
      - {name: Oilskins, modify: {armour: {physical: 1}}}

units:
  deckhand:
    name: Deckhand
    faction: ferrymen
    cost: 30
    special: {str: 5, per: 5, end: 4, cha: 4, int: 4, agi: 4, luc: 3}
    skills: {health: end, melee: str, pistol: per}
    move: yellow
    charge: red
    awareness: red
    weapons: [line-gun]
  stoker:
    extends: deckhand
    name: Stoker
    base: 50
    special: {str: 7}
  skipper:
    extends: deckhand
    name: Skipper
    unique: true
    abilities:
      - {name: All hands, aura: true, modify: {health: 1}}
  passenger:
    extends: deckhand
    name: Passenger
    faction: travellers
  deck-gun:
    extends: deckhand
    name: Deck Gun
    skills: {health: 3, pistol: 7}

weapons:
  line-gun:
    name: Line Gun
    skill: pistol
    cost: 5
    damage: 2
    short: {stick: black}
  homing-dart:
    extends: line-gun
    name: Homing Dart
    abilities:
      - modify: {skill_value: 8}
  fog-horn:
    extends: line-gun
    name: Fog Horn
    abilities:
      - {name: Loud, text: Wakes whatever sleeps nearby.}

gear:
  heavy-lifter:
    name: Heavy Lifter
    kind: perk
    cost: 4
    requires: {special: {str: 6}}
    abilities:
      - modify: {damage: 1}
  dead-lift:
    name: Dead Lift
    kind: perk
    cost: 4
    requires: {gear: heavy-lifter}
    abilities:
      - modify: {skill: 1}
  tin-hat:
    name: Tin Hat
    kind: item
    cost: 2
    tags: hat
    excludes: {tags: hat}
    abilities:
      - modify: {armour: {energy: 1}}
  life-jacket:
    name: Life Jacket
    kind: armour
    cost: 5
    armour: {physical: 1}
  cork-lining:
    name: Cork Lining
    kind: mod
    fits: armour
    cost: 3
    abilities:
      - modify: {armour: {physical: 1}}
  finisher:
    name: Finisher
    kind: perk
    cost: 5
    abilities:
      - {if: {other: {health: {at_most: 2}}}, modify: {skill: 2}}
  head-hunter:
    name: Head Hunter
    kind: perk
    cost: 5
    abilities:
      - {if: {other: {unique: true}}, modify: {skill: 2}}
  big-game:
    name: Big Game
    kind: perk
    cost: 5
    abilities:
      - {if: {other: {base: {at_least: 40mm}}}, modify: {skill: 2}}
  underdog:
    name: Underdog
    kind: perk
    cost: 5
    abilities:
      - {if: {other_has_more: str}, modify: {skill: 2}}
  dug-in:
    name: Dug In
    kind: perk
    cost: 5
    abilities:
      - {if: {self: {moved: false}}, modify: {health: 2}}
  keen-eye:
    name: Keen Eye
    kind: perk
    cost: 5
    abilities:
      - {text: Its shots are one better., if: {attack: shoot}, modify: {skill: 1}}
