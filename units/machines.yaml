# Machines are steady and shrug off bullets and poison, but mend only each other and fear energy.
units:
  survey-drone:
    name: Survey Drone
    text: Still mapping the site of a shopping centre, to the nearest inch.
    faction: machines
    body: robot
    rank: minion
    cost: 35
    base: 25
    special: {str: 1, per: 7, end: 3, cha: 1, int: 4, agi: 5, luc: 2}
    skills: {health: end, pistol: agi, computers: int, search: per}
    move: red
    charge: red
    awareness: black
    armour: {physical: 1, radiation: immune}
    ap_icons: [move, expertise, prepare]
    weapons: [ranging-laser]
    abilities:
      - &no-blood {name: No blood, modify: {immune: [poisoned]}}
      - {name: Hover, modify: {ignores: [difficult_ground, climbing, falling]}}

  patrol-unit:
    name: Patrol Unit
    text: You are loitering. You have ten seconds. You had ten seconds.
    faction: machines
    body: robot
    cost: 57
    special: {str: 5, per: 6, end: 5, cha: 2, int: 3, agi: 3, luc: 1}
    skills: {health: end, melee: str, rifle: per, pistol: per}
    move: yellow
    charge: yellow
    awareness: green
    armour: {physical: 3, energy: 1, radiation: immune}
    weapons: [laser-rifle]
    abilities:
      - *no-blood
      - {name: Standing orders, when: activation_ends, if: {self: {moved: false, on_objective: true}}, do: {prepare: true}}

  service-valet:
    name: Service Valet
    text: Terribly sorry about all this. Will sir be bleeding on the carpet?
    faction: machines
    body: robot
    cost: 45
    special: {str: 5, per: 5, end: 4, cha: 6, int: 6, agi: 6, luc: 3}
    skills: {health: end, melee: agi, pistol: per, lockpick: agi, computers: int, search: per}
    move: yellow
    charge: red
    awareness: green
    armour: {physical: 2, energy: 1, radiation: immune}
    ap_icons: [expertise, prepare]
    weapons: [cattle-prod]
    abilities:
      - *no-blood
      - name: Running repairs
        use: action
        limit: {per: round}
        target: {who: friends, within: orange, where: {body: robot, wounded: true}}
        do: {heal: 2}

  cold-store-porter:
    name: Cold-Store Porter
    text: Has noticed that you are meat, and above four degrees.
    faction: machines
    body: robot
    cost: 63
    base: 40
    special: {str: 7, per: 5, end: 6, cha: 1, int: 2, agi: 3, luc: 1}
    skills: {health: end, melee: str, rifle: per}
    move: yellow
    charge: red
    awareness: red
    armour: {physical: 3, energy: 1, radiation: immune}
    weapons: [coolant-sprayer]
    abilities:
      - {name: Chilled, modify: {immune: [poisoned, frozen, burning]}}
      - {name: Brittle goods, if: {attack: fight, other: {condition: frozen}}, modify: {damage: 2}}

  quarry-crawler:
    name: Quarry Crawler
    text: Its job is to walk up to a rock and stop existing.
    faction: machines
    body: robot
    rank: minion
    cost: 39
    base: 25
    special: {str: 3, per: 3, end: 2, cha: 1, int: 1, agi: 5, luc: 1}
    skills: {health: end, melee: agi}
    move: red
    charge: green
    awareness: red
    armour: {physical: 2, radiation: immune}
    ap_icons: [move, prepare]
    abilities:
      - *no-blood
      - {name: Fire in the hole, use: action, do: [{to: {who: everyone, within: orange}, damage: 4}, {remove: true}]}

  toll-turret:
    name: Toll Turret
    text: The bridge is gone. The toll is not.
    faction: machines
    body: robot
    cost: 14
    base: 40
    special: {str: 0, per: 6, end: 5, cha: 0, int: 0, agi: 0, luc: 0}
    skills: {health: end, rifle: per}
    move: none
    charge: none
    awareness: blue
    armour: {physical: 3, energy: 1, radiation: immune}
    weapons: [laser-rifle]
    abilities:
      - *no-blood
      - {name: Bolted down, modify: {cannot: hold}}
      - {name: Always watching, when: activation_ends, do: {prepare: true}}

  siege-walker:
    name: Siege Walker
    text: The war is not over until it has been told so in writing.
    faction: machines
    body: robot
    rank: boss
    level: 6
    cost: 86
    base: 50
    special: {str: 7, per: 6, end: 7, cha: 3, int: 4, agi: 2, luc: 1}
    skills: {health: end, melee: str, rifle: per, heavy: per}
    move: yellow
    charge: yellow
    awareness: blue
    armour: {physical: 3+1, energy: 2, radiation: immune}
    weapons: [rotary-gun, pipe-carbine]
    abilities:
      - *no-blood
      - {name: Four legs, modify: {ignores: [pushes]}}
      - name: Overclock
        use: free
        cost: {health: 1}
        limit: {per: battle}
        do: {boost: {skill: 2}, lasts: {activations: 4}}
      - {name: Core breach, when: is_removed, do: {to: {who: everyone, within: orange}, damage: 2, type: energy}}

weapons:
  ranging-laser:
    name: Ranging Laser
    text: Do not look into the beam with your remaining eye.
    skill: pistol
    faction: machines
    tags: [integral]
    cost: 6
    damage: 1
    type: energy
    ammo: light
    short: {stick: green, dice: [accuracy, special]}
    long: {stick: red, dice: [special]}
    critical: {points: 2, damage: 1}
    effects:
      - {cost: bottle, do: {boost: {enemy_skill: 1}, lasts: {rounds: 1}}}

forces:
  machines:
    name: Municipal Works, Night Shift
    text: Advance in a block round the walker, mark targets with the drone, and mend as you go.
    force:
      - {unit: siege-walker, leader: master-process, gear: [smoke-pot]}
      - {unit: patrol-unit, weapons: [army-carbine]}
      - {unit: cold-store-porter, weapons: [coolant-sprayer, track-maul]}
      - {unit: service-valet, gear: [patch-kit]}
      - {unit: service-valet, weapons: [cattle-prod, laser-pistol]}
      - {unit: survey-drone}
      - {unit: quarry-crawler, count: 2}
