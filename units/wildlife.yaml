# Wildlife is fast, venomous and nearly all teeth. The ghouls who have lost their words run with it.
units:
  cellar-roach:
    name: Cellar Roach
    text: Inherited the earth, as promised.
    faction: wildlife
    body: creature
    rank: minion
    cost: 27
    base: 25
    special: {str: 2, per: 4, end: 2, cha: 1, int: 1, agi: 5, luc: 2}
    skills: {health: end, melee: agi}
    move: red
    charge: red
    awareness: red
    armour: {physical: 1, radiation: immune}
    ap_icons: [move, prepare]
    weapons: [filthy-mandibles]
    abilities:
      - {name: Scuttle, modify: {ignores: [difficult_ground, climbing]}}
      - {name: Underfoot, if: {attack: shoot}, modify: {enemy_skill: -1}}

  ghoul-shambler:
    name: Ghoul Shambler
    text: Still wears a lanyard. Slow, until it is not.
    faction: wildlife
    body: ghoul
    rank: minion
    cost: 43
    special: {str: 5, per: 3, end: 4, cha: 1, int: 1, agi: 5, luc: 2}
    skills: {health: end, melee: str}
    move: yellow
    charge: blue
    awareness: red
    armour: {physical: 1, energy: 1, radiation: immune}
    ap_icons: [attack, prepare]
    weapons: [ragged-claws]
    abilities:
      - {name: Roused, when: is_missed, limit: {per: round}, do: {act: move}}

  ash-wolf:
    name: Ash Wolf
    text: The one that you can see is the distraction.
    faction: wildlife
    body: creature
    cost: 50
    special: {str: 5, per: 6, end: 4, cha: 3, int: 2, agi: 6, luc: 3}
    skills: {health: end, melee: agi, search: per}
    move: red
    charge: green
    awareness: blue
    armour: {physical: 1, energy: 1, radiation: 2}
    ap_icons: [move, attack, prepare]
    weapons: [ragged-claws]
    abilities:
      - name: Pack hunter
        if: {attack: fight, self: {near: {who: friends, within: orange}}}
        modify: {dice: [reduction]}

  ditch-scorpion:
    name: Ditch Scorpion
    text: Shake out your boots. Then shake out your lorry.
    faction: wildlife
    body: creature
    rank: elite
    level: 3
    cost: 65
    base: 50
    special: {str: 6, per: 4, end: 6, cha: 1, int: 1, agi: 4, luc: 2}
    skills: {health: end, melee: str}
    move: yellow
    charge: green
    awareness: green
    armour: {physical: 3, energy: 2, radiation: immune}
    ap_icons: [attack, prepare]
    weapons: [venom-sting]
    abilities:
      - {name: Half buried, if: {attack: shoot, self: {moved: false}}, modify: {cover: 1}}
      - {name: Its own medicine, modify: {immune: [poisoned]}}

  spitting-toad:
    name: Spitting Toad
    text: The size of an armchair, and accurate to forty feet.
    faction: wildlife
    body: creature
    cost: 41
    base: 40
    special: {str: 4, per: 6, end: 4, cha: 1, int: 1, agi: 4, luc: 3}
    skills: {health: end, melee: str, pistol: per}
    move: yellow
    charge: red
    awareness: green
    armour: {physical: 1, energy: 2, radiation: immune}
    weapons: [caustic-spit]
    abilities:
      - {name: Do not touch, when: is_hit, if: {attack: fight}, do: {to: other, test: end, failure: {inflict: poisoned}}}

  ghoul-drover:
    name: Ghoul Drover
    text: Kept enough of her mind to work a keypad, and prefers the company of those who did not.
    faction: wildlife
    body: ghoul
    level: 2
    cost: 44
    special: {str: 4, per: 6, end: 4, cha: 5, int: 5, agi: 5, luc: 4}
    skills: {health: end, melee: str, rifle: per, pistol: agi, throw: agi, lockpick: per, computers: int, search: per}
    move: yellow
    charge: red
    awareness: blue
    presence: red
    armour: {physical: 1, energy: 1, radiation: immune}
    ap_icons: [expertise, prepare]
    weapons: [dart-rifle]
    abilities:
      - name: Go on, then
        use: action
        limit: {per: round}
        target: {who: friends, within: presence, where: {body: creature}}
        do: {act: [move, attack]}

  old-thresher:
    name: Old Thresher
    text: Its grandmother was a badger. Nobody has been close enough to ask about the rest.
    faction: wildlife
    body: creature
    rank: boss
    level: 7
    unique: true
    cost: 118
    base: 50
    special: {str: 8, per: 5, end: 8, cha: 5, int: 2, agi: 5, luc: 2}
    skills: {health: end, melee: str, battle_cry: str}
    move: red
    charge: green
    awareness: green
    armour: {physical: 3, energy: 2, radiation: immune}
    ap_icons: [move, prepare]
    weapons: [digging-claws]
    abilities:
      - {name: Feed, when: kills, do: {heal: 1}}
      - {name: Dread, aura: {who: enemies, within: orange}, modify: {tests: -1}}

weapons:
  filthy-mandibles:
    name: Filthy Mandibles
    text: It is not the bite. It is what it was eating before.
    skill: melee
    faction: wildlife
    tags: [integral]
    cost: 3
    damage: 1
    dice: [accuracy, special]
    effects:
      - {cost: star, do: {inflict: poisoned}}

  ragged-claws:
    name: Tooth and Nail
    text: The oldest weapon still in service.
    skill: melee
    faction: wildlife
    tags: [integral]
    cost: 6
    damage: 2
    dice: [damage]
    critical: {points: 3, damage: 1}

  venom-sting:
    name: Venom Sting
    text: Arrives from above while you are watching the claws.
    skill: melee
    faction: wildlife
    tags: [integral]
    cost: 12
    damage: 2
    dice: [reduction, reduction, special]
    critical: {points: 3, damage: 1, do: {inflict: poisoned}}
    effects:
      - {cost: bottle, do: {inflict: poisoned}}

  caustic-spit:
    name: Caustic Spit
    text: Takes the paint off, then the door.
    skill: pistol
    faction: wildlife
    tags: [integral]
    cost: 9
    damage: 2
    type: energy
    short: {stick: green, dice: [special]}
    long: {stick: yellow}
    critical: {points: 3, damage: 1}
    effects:
      - {cost: bottle, do: {boost: {armour: {physical: -1}}, lasts: {rounds: 2}}}

  digging-claws:
    name: Digging Claws
    text: Meant for concrete.
    skill: melee
    faction: wildlife
    tags: [integral]
    cost: 16
    damage: 3
    dice: [reduction, special]
    critical: {points: 3, damage: 2}
    effects:
      - {cost: star, do: {inflict: injured-arm}}
      - {cost: blast, do: {push: orange}}

forces:
  wildlife:
    name: The Drover's Herd
    text: Keep behind the walls until everything can charge at once.
    force:
      - {unit: old-thresher, leader: pack-alpha, gear: [clot-shot]}
      - {unit: ghoul-drover}
      - {unit: ash-wolf}
      - {unit: spitting-toad, count: 2}
      - {unit: ghoul-shambler, gear: [glowing-strain]}
      - {unit: cellar-roach, count: 3}
