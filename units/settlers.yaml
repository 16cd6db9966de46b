# Settlers dig in, watch the approaches and patch each other up.
units:
  dirt-farmer:
    name: Dirt Farmer
    text: Has buried better people than you to keep this field.
    faction: settlers
    rank: minion
    cost: 43
    special: {str: 4, per: 5, end: 4, cha: 4, int: 4, agi: 4, luc: 3}
    skills: {health: end, melee: str, rifle: per, pistol: agi, throw: str, search: per}
    move: yellow
    charge: red
    awareness: green
    armour: {physical: 1}
    weapons: [pipe-carbine]
    abilities:
      - {name: Our land, if: {self: {on_objective: true}}, modify: {skill: 1}}

  fence-watcher:
    name: Fence Watcher
    text: Six hours on, six hours off, since the age of twelve.
    faction: settlers
    cost: 42
    special: {str: 4, per: 6, end: 4, cha: 4, int: 5, agi: 5, luc: 3}
    skills: {health: end, melee: str, rifle: per, pistol: agi, heavy: str, throw: agi, search: int}
    move: yellow
    charge: red
    awareness: blue
    armour: {physical: 1, energy: 1}
    weapons: [hunting-rifle]
    abilities:
      - {name: On watch, if: {reaction: true, attack: shoot}, modify: {skill: 1}}

  yard-hound:
    name: Yard Hound
    text: A good dog. The best, actually.
    faction: settlers
    body: creature
    cost: 36
    special: {str: 5, per: 7, end: 3, cha: 4, int: 2, agi: 6, luc: 4}
    skills: {health: end, melee: agi, search: per}
    move: red
    charge: green
    awareness: blue
    armour: {physical: 1, radiation: 1}
    ap_icons: [move, prepare]
    weapons: [hound-teeth]
    abilities:
      - {name: Good nose, when: activation_ends, do: {reveal: orange}}

  roof-runner:
    name: Roof Runner
    text: Carries the post, and stays alive by not being where the bullet is.
    faction: settlers
    cost: 61
    special: {str: 3, per: 6, end: 3, cha: 5, int: 5, agi: 5, luc: 5}
    skills: {health: agi, melee: str, pistol: per, throw: agi, lockpick: per, computers: int, search: per}
    move: red
    charge: red
    awareness: green
    armour: {physical: 1, energy: 1}
    ap_icons: [expertise, prepare]
    weapons: [service-pistol]
    abilities:
      - {name: Up and over, modify: {ignores: [climbing, free_attacks]}}

  ghoul-sawbones:
    name: Ghoul Sawbones
    text: Qualified before the war, and has the certificate somewhere.
    faction: settlers
    body: ghoul
    cost: 42
    special: {str: 3, per: 5, end: 4, cha: 4, int: 7, agi: 5, luc: 3}
    skills: {health: end, melee: str, pistol: agi, computers: int, search: int}
    move: yellow
    charge: yellow
    awareness: green
    armour: {physical: 1, energy: 1, radiation: immune}
    weapons: [service-pistol]
    abilities:
      - name: Hold still
        use: action
        limit: {per: round}
        target: {who: friends, within: orange, where: {wounded: true, body: [human, ghoul, mutant, creature]}}
        do: [{heal: 2}, {cure: [poisoned, burning]}]

  caravan-guard:
    name: Caravan Guard
    text: Paid by the mile, with a bonus for arriving.
    faction: settlers
    cost: 50
    special: {str: 6, per: 6, end: 5, cha: 4, int: 4, agi: 5, luc: 3}
    skills: {health: end, melee: str, rifle: per, pistol: agi, heavy: str, throw: str, search: int}
    move: yellow
    charge: red
    awareness: green
    armour: {physical: 2, energy: 1}
    weapons: [combat-shotgun]
    abilities:
      - name: Get behind me
        aura: {who: friends, within: orange, where: {rank: minion}}
        modify: {armour: {physical: 1}}

  widow-tamsin:
    name: Widow Tamsin
    text: She has one bullet for each of them, and she has been counting.
    faction: settlers
    rank: elite
    level: 4
    unique: true
    cost: 77
    special: {str: 4, per: 7, end: 5, cha: 6, int: 5, agi: 5, luc: 3}
    skills: {health: end, melee: str, rifle: per, pistol: agi, lockpick: agi, search: per}
    move: yellow
    charge: red
    awareness: blue
    presence: red
    armour: {physical: 2, energy: 1, radiation: 1}
    weapons: [hunting-rifle]
    abilities:
      - {name: Breathe out, if: {attack: shoot, self: {moved: false}}, modify: {ignore_cover: 1}}

weapons:
  hound-teeth:
    name: Hound's Teeth
    text: Goes for the ankle and keeps it.
    skill: melee
    faction: settlers
    tags: [integral]
    cost: 6
    damage: 2
    dice: [special]
    critical: {points: 2, damage: 1}
    effects:
      - {cost: star, do: {inflict: injured-leg}}

forces:
  settlers:
    name: Tamsin's Ferry Militia
    text: Neighbours with rifles. Take the good ground early, Prepare, and let the enemy come.
    force:
      - {unit: widow-tamsin, heroic: true, leader: town-marshal, weapons: [laser-rifle], gear: [clot-shot]}
      - {unit: fence-watcher, count: 2, weapons: [laser-rifle]}
      - {unit: dirt-farmer, count: 3}
      - {unit: ghoul-sawbones, weapons: [laser-pistol], gear: [roach-jerky]}
      - {unit: yard-hound}
