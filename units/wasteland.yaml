# Cards for the optional rules: radiation kit, origin traits, and what karma brings on.
units:
  kind-stranger:
    name: Kind Stranger
    text: Heard the shooting and, against all advice, came closer.
    faction: settlers
    rank: minion
    tags: [extra]
    cost: 28
    special: {str: 4, per: 5, end: 3, cha: 6, int: 4, agi: 4, luc: 5}
    skills: {health: end, melee: str, rifle: per, search: per}
    move: yellow
    charge: red
    awareness: green
    weapons: [pipe-carbine]

  laden-stranger:
    name: Laden Stranger
    text: Too heavily loaded to run, and too proud to put any of it down.
    faction: settlers
    rank: minion
    tags: [extra]
    cost: 10
    special: {str: 3, per: 4, end: 2, cha: 4, int: 4, agi: 2, luc: 1}
    skills: {health: end, melee: str}
    move: orange
    charge: orange
    awareness: red
    abilities:
      - {name: Weighed down, modify: {cannot: [move, charge]}}
      - {name: Loot, when: is_removed, do: [{drop: clot-shot}, {drop: hot-loads}]}

gear:
  geiger-counter:
    name: Geiger Counter
    text: When it stops ticking and starts purring, leave.
    kind: item
    tags: [radiation]
    cost: 2
    abilities: {modify: {has: geiger}}

  iodine-pills:
    name: Iodine Pills
    text: Taste of pennies. Take before, not after.
    kind: chem
    tags: [radiation]
    bodies: [human, creature]
    cost: 3
    abilities: {use: free, do: {boost: {rad_resistance: 3}, lasts: {activations: 3}}}

  lead-lined-suit:
    name: Lead-Lined Suit
    text: Rated for four hours, eighty years ago.
    kind: armour
    tags: [radiation]
    bodies: [human]
    cost: 6
    armour: {physical: 1, energy: 1, radiation: 4}

  cellar-cap:
    name: Cellar Cap
    text: A rare grey fungus that drinks the glow out of whoever eats it.
    kind: food
    tags: [radiation]
    bodies: [human, creature]
    cost: 4
    abilities: {use: free, do: [{heal_radiation: 2}, {heal: 1}]}

  ditch-water:
    name: Ditch Water
    text: Wet, at any rate.
    kind: food
    tags: [radiation]
    bodies: [human, ghoul, mutant, creature]
    cost: 1
    abilities: {use: free, if: {self: {wounded: true}}, do: [{heal: 2}, {irradiate: 1}]}

  harder-to-kill:
    name: Harder to Kill
    text: What should have finished you may only change you.
    kind: perk
    tags: [radiation, harder-to-kill]
    bodies: [human, ghoul]
    cost: 2
    abilities: {modify: {rad_resistance: 1}}

  inner-light:
    name: Inner Light
    text: Reads in bed without a lamp.
    kind: perk
    tags: [radiation]
    bodies: [ghoul]
    cost: 4
    abilities: {modify: {radiates: glow}}

  good-name:
    name: A Good Name
    text: People you have never met leave soup out for you.
    kind: perk
    tags: [karma]
    bodies: [human, ghoul, mutant, robot]
    cost: 6
    abilities: {when: battle_starts, do: {karma: good}}

  bad-name:
    name: A Bad Name
    text: Children are sent indoors.
    kind: perk
    tags: [karma]
    bodies: [human, ghoul, mutant, robot]
    cost: 6
    abilities: {when: battle_starts, do: {karma: bad}}

  cold-circuits:
    name: Cold Circuits
    text: The android's trait.
    kind: perk
    tags: [trait]
    cost: 6
    abilities: {modify: {immune: [poisoned, stunned], rad_resistance: 2}}

  hard-shell:
    name: Hard Shell
    text: The cockroach's trait.
    kind: perk
    tags: [trait]
    cost: 8
    abilities: {modify: {armour: {physical: 1, radiation: 1}}}

  many-bodies:
    name: Many Bodies
    text: The rat swarm's trait.
    kind: perk
    tags: [trait]
    cost: 6
    abilities: {modify: {ignores: [free_attacks, difficult_ground]}}

  huge-frame:
    name: Huge Frame
    text: The giant's trait.
    kind: perk
    tags: [trait]
    cost: 10
    abilities: {modify: {health: 1, ignores: pushes}}

  green-sap:
    name: Green Sap
    text: The plant's trait.
    kind: perk
    tags: [trait]
    cost: 10
    abilities: {when: round_ends, if: {self: {wounded: true, moved: false}}, do: {heal: 1}}

  hot-blood:
    name: Hot Blood
    text: The radioactive one's trait.
    kind: perk
    tags: [trait]
    cost: 6
    abilities:
      - {modify: {rad_resistance: 3}}
      - {when: is_wounded, if: {attack: fight}, do: {to: other, damage: 1, type: radiation}}

  quick-feet:
    name: Quick Feet
    text: The speedster's trait.
    kind: perk
    tags: [trait]
    cost: 10
    abilities: {modify: {move: 1}}

conditions:
  bloodied:
    name: Bloodied
    text: It has been down to half Health in this battle, and has the wound to show for it.

  poisoned-blade:
    name: Poisoned blade
    harmful: false
    abilities:
      when: hits
      do: [{to: other, test: end, failure: {inflict: poisoned}}, {cure: poisoned-blade}]

  loaded-blow:
    name: Loaded blow
    harmful: false
    abilities:
      when: hits
      do: [{to: other, test: agi, failure: {inflict: stunned}}, {cure: loaded-blow}]
