# The Order of the Lamp fields a few well-drilled soldiers with the best kit in the wasteland.
units:
  lamp-novice:
    name: Novice
    text: Polishes the armour, and one day may be allowed inside it.
    faction: order
    rank: minion
    cost: 38
    special: {str: 4, per: 5, end: 4, cha: 4, int: 5, agi: 5, luc: 3}
    skills: {health: end, melee: str, rifle: per, pistol: agi, throw: agi, search: int}
    move: yellow
    charge: red
    awareness: green
    armour: {physical: 1, energy: 2, radiation: 1}
    weapons: [laser-rifle]
    abilities:
      - name: Being watched
        if: {self: {near: {who: friends, within: yellow, where: {rank: [elite, boss]}}}}
        modify: {skill: 1}

  lamp-scribe:
    name: Field Scribe
    text: Will cross a minefield for the second half of a manual.
    faction: order
    cost: 42
    special: {str: 3, per: 4, end: 4, cha: 4, int: 7, agi: 5, luc: 4}
    skills: {health: end, melee: str, pistol: agi, lockpick: agi, computers: int, search: int}
    move: yellow
    charge: red
    awareness: green
    armour: {physical: 1, energy: 1, radiation: 2}
    ap_icons: [expertise, prepare]
    weapons: [laser-pistol]
    abilities:
      - name: Read the schematics
        aura: true
        if: {other: {body: robot}}
        modify: {dice: [reduction]}

  lamp-outrider:
    name: Outrider
    text: Goes ahead, looks hard and writes it all down.
    faction: order
    level: 2
    cost: 57
    special: {str: 4, per: 6, end: 4, cha: 3, int: 5, agi: 6, luc: 3}
    skills: {health: end, melee: str, rifle: per, pistol: agi, throw: agi, lockpick: agi, search: per}
    move: red
    charge: red
    awareness: blue
    armour: {physical: 2, energy: 1, radiation: 1}
    weapons: [army-carbine]
    abilities:
      - name: Tracer
        when: hits
        if: {attack: shoot}
        limit: {per: round}
        do: {to: other, boost: {enemy_skill: 1}, lasts: {rounds: 1}}

  lamp-warden:
    name: Warden
    text: Sworn to keep the light on, and to keep it from everyone else.
    faction: order
    rank: elite
    level: 3
    cost: 42
    base: 40
    special: {str: 5, per: 6, end: 5, cha: 4, int: 4, agi: 4, luc: 2}
    skills: {health: end, melee: str, rifle: per, pistol: per, heavy: str, throw: str}
    move: yellow
    charge: red
    awareness: green
    armour: {physical: 1, energy: 1}
    weapons: [laser-rifle]
    gear: [bastion-plate]

  lamp-breacher:
    name: Breacher
    text: Regards a door as an opinion.
    faction: order
    rank: elite
    level: 3
    cost: 81
    base: 40
    special: {str: 5, per: 4, end: 5, cha: 5, int: 3, agi: 4, luc: 2}
    skills: {health: end, melee: str, pistol: per, heavy: str, lockpick: str, battle_cry: cha}
    move: yellow
    charge: green
    awareness: red
    armour: {physical: 1, energy: 1}
    weapons: [piston-gauntlet]
    gear: [bastion-plate]
    abilities:
      - {name: Half a ton, when: charges, do: {to: other, test: str, failure: {damage: 1}}}

  prior-ansgar:
    name: Prior Ansgar
    text: Has read how the world ended, and means to see that it is not done twice.
    faction: order
    rank: boss
    level: 6
    unique: true
    cost: 82
    base: 40
    special: {str: 5, per: 7, end: 5, cha: 7, int: 6, agi: 4, luc: 3}
    skills: {health: end, melee: str, rifle: per, pistol: per, heavy: str, computers: int, battle_cry: cha}
    move: yellow
    charge: red
    awareness: green
    presence: red
    armour: {physical: 1, energy: 1}
    has: [criticals]
    weapons: [plasma-rifle]
    gear: [bastion-plate]
    abilities:
      - {name: Remember them, when: friend_is_removed, do: {gain_cp: 1}}

forces:
  order:
    name: Lamp Recovery Detail
    text: Two suits of power armour and the people who keep them running. You cannot be everywhere.
    force:
      - {unit: prior-ansgar, leader: keeper-of-the-rule, weapons: [plasma-rifle, rescue-saw]}
      - {unit: lamp-warden, weapons: [laser-rifle, track-maul]}
      - {unit: lamp-outrider}
      - {unit: lamp-novice, count: 2}
      - {unit: lamp-scribe}
