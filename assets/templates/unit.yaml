# A unit and its weapon. Change what you like: `wasteland check` names any mistake.
# Sticks: orange 2", yellow 4", red 6", green 8", blue 10", black 12".
format: 1

units:
  my-unit:                    # the id, which forces and commands use
    name: Salvage Scout
    text: Walks ahead, and comes back with full pockets.    # flavour only
    faction: settlers         # any word; it decides which faction-only cards it may take
    body: human               # human, ghoul, mutant, robot or creature
    rank: regular             # minion, regular, elite or boss
    cost: 44                  # in caps, without its weapons
    base: 32                  # in millimetres
    special: {str: 4, per: 6, end: 4, cha: 4, int: 5, agi: 5, luc: 3}   # 1 to 12 each

    # Health and each skill use an attribute. It cannot roll a skill that is not here.
    # Others: heavy, throw, lockpick, computers, battle_cry.
    skills: {health: end, melee: str, rifle: per, pistol: agi, search: int}

    move: yellow
    charge: red
    awareness: green          # how far away it can react
    presence: yellow          # how far its auras reach
    armour: {physical: 1, energy: 1, radiation: 0}    # 0 to 4, or like 3+1, or immune
    ap_icons: [prepare]       # what an Action Point buys: move, attack, expertise, prepare
    has: []                   # any of luck, criticals, vats
    unique: false             # true allows only one in a force
    weapons: [my-unit-rifle]  # these below, or any from `wasteland list`

    # Optional. docs/abilities.md lists every word, and `wasteland show` prints the rules text.
    abilities:
      - name: Steady aim
        if: {attack: shoot, self: {moved: false}}
        modify: {skill: 1}

  # To vary a card, state only what differs:
  # my-unit-veteran:
  #   extends: my-unit
  #   name: Veteran Scout
  #   cost: 55
  #   special: {per: 7}

weapons:
  my-unit-rifle:
    name: Scout Rifle
    skill: rifle
    cost: 10
    damage: 2
    type: physical            # physical, energy or radiation
    short: {stick: green, dice: [damage]}     # dice: damage, accuracy, reduction, special
    long: {stick: blue, dice: [accuracy]}     # starts where short range ends
    critical: {points: 3, damage: 1}
