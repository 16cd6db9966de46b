# Mutants are big, hard to put down and poor shots. Energy weapons go straight through their hide.
units:
  vat-brute:
    name: Vat Brute
    text: Was an accountant, and still likes things to add up.
    faction: mutants
    body: mutant
    cost: 77
    base: 40
    special: {str: 7, per: 4, end: 7, cha: 2, int: 2, agi: 4, luc: 2}
    skills: {health: end, melee: str, rifle: per, throw: str, search: per}
    move: yellow
    charge: green
    awareness: red
    throw: green
    armour: {physical: 2, energy: 1, radiation: immune}
    weapons: [rebar-club]
    abilities:
      - {name: Planted, modify: {ignores: [pushes]}}

  half-batch:
    name: Half-Batch
    text: Taken out of the vat early. Kept its wits, and has to do everyone's thinking.
    faction: mutants
    body: mutant
    rank: minion
    cost: 41
    special: {str: 4, per: 5, end: 4, cha: 3, int: 6, agi: 5, luc: 4}
    skills: {health: end, melee: str, rifle: per, pistol: agi, lockpick: agi, computers: int, search: int}
    move: yellow
    charge: red
    awareness: green
    armour: {physical: 1, radiation: immune}
    ap_icons: [expertise, prepare]
    weapons: [pipe-carbine]
    abilities:
      - name: Big brother
        if: {self: {near: {who: friends, within: orange, where: {body: mutant, rank: [regular, elite, boss]}}}}
        modify: {enemy_skill: -1}

  gun-ox:
    name: Gun Ox
    text: It was mounted on a helicopter. Now it is mounted on him.
    faction: mutants
    body: mutant
    rank: elite
    level: 3
    cost: 60
    base: 40
    special: {str: 6, per: 5, end: 7, cha: 2, int: 3, agi: 3, luc: 2}
    skills: {health: end, melee: str, rifle: per, heavy: str}
    move: yellow
    charge: red
    awareness: green
    armour: {physical: 2, energy: 1, radiation: immune}
    weapons: [rotary-gun]
    abilities:
      - {name: Heads down, when: misses, if: {skill: heavy}, do: {to: other, prepare: false}}

  slag-mastiff:
    name: Slag Mastiff
    text: Drank from the same tank as its master.
    faction: mutants
    body: creature
    cost: 46
    base: 40
    special: {str: 6, per: 5, end: 4, cha: 2, int: 1, agi: 5, luc: 2}
    skills: {health: end, melee: str, search: per, battle_cry: str}
    move: red
    charge: green
    awareness: green
    armour: {physical: 2, radiation: immune}
    ap_icons: [move, prepare]
    weapons: [mastiff-jaws]

  weeping-bloat:
    name: Weeping Bloat
    text: The others ask it to walk a little way ahead.
    faction: mutants
    body: mutant
    cost: 39
    base: 40
    special: {str: 5, per: 4, end: 6, cha: 1, int: 2, agi: 3, luc: 2}
    skills: {health: end, melee: str, throw: end}
    move: yellow
    charge: yellow
    awareness: red
    throw: green
    armour: {physical: 1, energy: 1, radiation: immune}
    weapons: [bile-gob]
    abilities:
      - {name: Steeped in it, modify: {immune: [poisoned]}}
      - {name: Burst, when: is_removed, do: {to: {who: everyone, within: orange}, inflict: poisoned}}

  uncle-girder:
    name: Uncle Girder
    text: Has not stopped growing, or finished a sentence, in sixty years.
    faction: mutants
    body: mutant
    rank: boss
    level: 6
    unique: true
    cost: 110
    base: 50
    special: {str: 8, per: 4, end: 9, cha: 5, int: 3, agi: 3, luc: 2}
    skills: {health: end, melee: str, throw: str, battle_cry: str}
    move: yellow
    charge: green
    awareness: green
    presence: red
    throw: blue
    armour: {physical: 3, energy: 1, radiation: immune}
    weapons: [track-maul]
    abilities:
      - {name: Straight through, modify: {ignores: [difficult_ground, pushes]}}
      - {name: Closes up, when: activates, if: {self: {half_health: true}}, do: {heal: 1}}

weapons:
  mastiff-jaws:
    name: Mastiff's Jaws
    text: They close with a sound like a car door.
    skill: melee
    faction: mutants
    tags: [integral]
    cost: 7
    damage: 2
    dice: [reduction]
    critical: {points: 3, damage: 1, do: {inflict: injured-arm}}

  bile-gob:
    name: Gob of Bile
    text: There is always more.
    skill: throw
    faction: mutants
    tags: [integral]
    cost: 10
    damage: 1
    type: radiation
    blast: orange
    uses: 6
    dice: [damage, special]
    effects:
      - {cost: bottle, do: {inflict: poisoned}}

forces:
  mutants:
    name: The Seventh Batch
    text: Walk at them. It will hurt, but it will hurt them more when you get there.
    force:
      - {unit: uncle-girder, leader: vat-elder}
      - {unit: vat-brute, gear: [roach-jerky, sure-footed]}
      - {unit: gun-ox, weapons: [rotary-gun, weed-burner], gear: [hot-loads]}
      - {unit: weeping-bloat}
      - {unit: half-batch, gear: [glass-eye]}
      - {unit: half-batch}
      - {unit: slag-mastiff}
