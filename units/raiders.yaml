# Raiders are cheap, quick and thinly armoured. They live on charges, chems and fire.
units:
  road-rat:
    name: Road Rat
    text: Joined last week. Senior by next.
    faction: raiders
    rank: minion
    cost: 31
    special: {str: 5, per: 4, end: 3, cha: 3, int: 3, agi: 5, luc: 3}
    skills: {health: end, melee: str, pistol: agi, rifle: per, throw: agi, search: per}
    move: yellow
    charge: green
    awareness: red
    armour: {physical: 1}
    ap_icons: [move, prepare]
    weapons: [service-pistol, skinning-knife]
    abilities:
      - name: Brave in a crowd
        if: {self: {near: {who: friends, within: yellow, at_least: 2}}}
        modify: {skill: 1}

  chem-howler:
    name: Howler
    text: You hear the scream first. It is not meant as a warning.
    faction: raiders
    cost: 51
    special: {str: 6, per: 3, end: 5, cha: 5, int: 2, agi: 5, luc: 3}
    skills: {health: end, melee: str, pistol: per, throw: str, battle_cry: str}
    move: yellow
    charge: green
    awareness: red
    armour: {physical: 1}
    ap_icons: [move, attack, prepare]
    weapons: [leaf-spring-machete]
    abilities:
      - {name: Now it's fun, if: {attack: fight, self: {wounded: true}}, modify: {dice: [damage]}}

  torch-bearer:
    name: Firebug
    text: Has no eyebrows and no regrets.
    faction: raiders
    cost: 45
    special: {str: 5, per: 5, end: 4, cha: 3, int: 4, agi: 6, luc: 3}
    skills: {health: end, melee: str, pistol: agi, heavy: agi, throw: agi, search: per}
    move: yellow
    charge: red
    awareness: green
    throw: green
    armour: {physical: 1, energy: 2}
    weapons: [flare-pistol, firebomb]
    abilities:
      - {name: Used to it, modify: {immune: [burning]}}
      - {name: Easy to see, if: {other: {condition: burning}}, modify: {skill: 2}}

  card-sharp:
    name: Card Sharp
    text: Has been shot at over five aces, and was not there at the time.
    faction: raiders
    cost: 44
    special: {str: 4, per: 5, end: 3, cha: 6, int: 5, agi: 6, luc: 3}
    skills: {health: end, melee: agi, pistol: agi, lockpick: agi, search: per}
    move: yellow
    charge: red
    awareness: green
    armour: {physical: 1}
    has: [luck]
    ap_icons: [move, prepare]
    weapons: [service-pistol]
    abilities:
      - {name: One more card, when: would_be_removed, cost: {luck: 2}, do: {prevent: true}}

  wreck-picker:
    name: Wreck Picker
    text: Can strip a car in ten minutes and its driver in two.
    faction: raiders
    cost: 45
    special: {str: 4, per: 6, end: 4, cha: 3, int: 5, agi: 6, luc: 4}
    skills: {health: end, melee: str, rifle: per, pistol: agi, lockpick: agi, computers: int, search: per}
    move: yellow
    charge: red
    awareness: green
    armour: {physical: 1, energy: 1}
    ap_icons: [expertise, prepare]
    weapons: [pipe-carbine]
    abilities:
      - {name: Pockets the rest, when: passes_expertise, limit: {per: battle}, do: {give: jackrabbit}}

  toll-collector:
    name: Toll Collector
    text: The toll is whatever you have.
    faction: raiders
    rank: elite
    level: 2
    cost: 51
    special: {str: 6, per: 6, end: 5, cha: 4, int: 3, agi: 5, luc: 2}
    skills: {health: end, melee: str, rifle: per, pistol: agi, heavy: str, throw: str, battle_cry: cha}
    move: yellow
    charge: red
    awareness: green
    armour: {physical: 2, energy: 1}
    weapons: [sawn-off, rebar-club]
    abilities:
      - {name: Kick them while they're down, if: {other: {condition: [stunned, injured-leg]}}, modify: {damage: 1}}

  mother-gasket:
    name: Mother Gasket
    text: Calls them all her children, and has about that much patience with them.
    faction: raiders
    rank: boss
    level: 5
    unique: true
    cost: 69
    special: {str: 7, per: 5, end: 6, cha: 7, int: 4, agi: 6, luc: 3}
    skills: {health: end, melee: str, rifle: per, pistol: agi, throw: str, lockpick: per, battle_cry: cha}
    move: yellow
    charge: green
    awareness: green
    presence: red
    armour: {physical: 2, energy: 1, radiation: 1}
    weapons: [rescue-saw, service-pistol]
    abilities:
      - name: Take your medicine
        use: free
        limit: {times: 2, per: battle}
        target: {who: friends, within: presence, where: {rank: minion}}
        do: [{act: [move, attack]}, {damage: 1, ignores_armour: true}]

forces:
  raiders:
    name: Gasket's Children
    text: Close fast behind the firebombs, take everything in your pockets, and charge.
    force:
      - {unit: mother-gasket, heroic: true, leader: road-tyrant}
      - {unit: chem-howler, gear: [tyre-plate]}
      - {unit: road-rat, count: 2}
      - {unit: torch-bearer}
      - {unit: wreck-picker, count: 2, weapons: [laser-rifle]}
      - {unit: toll-collector}
