gear:
  # Mods: one to a weapon
  long-scope:
    name: Long Scope
    text: Half of a surveyor's level and a great deal of tape.
    kind: mod
    fits: [rifle]
    cost: 3
    abilities:
      - {modify: {skill: 1}}

  dot-sight:
    name: Dot Sight
    text: Put the dot on the problem.
    kind: mod
    fits: [pistol, rifle]
    cost: 1
    abilities:
      - {if: {range: short}, modify: {skill: 1}}

  long-barrel:
    name: Long Barrel
    text: Awkward in a stairwell.
    kind: mod
    fits: [pistol, rifle, heavy]
    cost: 2
    abilities:
      - {modify: {range: 2}}

  hot-loads:
    name: Hot Loads
    text: A little more powder than the maker had in mind.
    kind: mod
    fits: [pistol, rifle, heavy]
    cost: 8
    abilities:
      - {modify: {dice: [damage]}}

  weighted-rounds:
    name: Weighted Rounds
    text: Sorted on a kitchen scale, one by one.
    kind: mod
    fits: [pistol, rifle, heavy]
    cost: 2
    abilities:
      - {modify: {roll: [{reroll: any}, {count: bottle, as: reduction}]}}

  carbide-edge:
    name: Carbide Edge
    text: Brazed on, one tooth at a time.
    kind: mod
    fits: [melee]
    cost: 2
    abilities:
      - {modify: {icons: [reduction]}}

  # Armour
  tyre-plate:
    name: Tyre Plate
    text: Plenty of tread left.
    kind: armour
    bodies: [human, ghoul]
    cost: 5
    armour: {physical: 2, energy: 1}

  riot-vest:
    name: Riot Vest
    text: It has already seen the worst riot there ever was.
    kind: armour
    bodies: [human, ghoul]
    cost: 13
    armour: {physical: 3, energy: 2}

  boiler-plate:
    name: Boiler Plate
    text: Rated for two hundred pounds of steam. Not rated for stairs.
    kind: armour
    bodies: [human, ghoul, mutant]
    cost: 13
    armour: {physical: 4, energy: 1}
    abilities:
      - {modify: {charge: -1, enemy_roll: {cancel: reduction}}}

  foundry-suit:
    name: Foundry Suit
    text: Silver outside, soup inside.
    kind: armour
    bodies: [human, ghoul]
    cost: 4
    armour: {physical: 1, energy: 3, radiation: 3}
    abilities:
      - {modify: {immune: [burning]}}

  # Power armour
  dock-loader-frame:
    name: Dock Loader Frame
    text: A forklift that you wear, with boiler plate where it matters.
    kind: power_armour
    bodies: [human, ghoul]
    cost: 23
    durability: 2
    armour: {physical: 2+1, energy: 2, radiation: 1}
    abilities:
      - {modify: {special: {str: 2}, ignores: [falling]}}

  bastion-plate:
    name: Bastion Plate
    text: Each suit has a name, and a list of those who died in it.
    kind: power_armour
    bodies: [human]
    faction: order
    cost: 42
    durability: 3
    armour: {physical: 3+1, energy: 2+1, radiation: 3+1}
    abilities:
      - {modify: {special: {str: 2}, ignores: [falling]}}

  # Perks
  light-sleeper:
    name: Light Sleeper
    text: One eye open, one boot on.
    kind: perk
    cost: 1
    abilities:
      - {modify: {awareness: 1}}
      - {if: {reaction: true}, modify: {skill: 1}}

  born-lucky:
    name: Born Lucky
    text: Born at all, these days, is a start.
    kind: perk
    bodies: [human, ghoul, mutant]
    cost: 10
    abilities:
      - {modify: {has: [luck]}}

  sure-footed:
    name: Sure-Footed
    text: Grew up on a rubbish heap and thinks of it fondly.
    kind: perk
    cost: 2
    abilities:
      - {modify: {ignores: [difficult_ground, climbing]}}

  too-stubborn:
    name: Too Stubborn
    text: Has been told to lie down by experts.
    kind: perk
    bodies: [human, ghoul, mutant]
    cost: 7
    abilities:
      - {modify: {health: 1}}
      - {if: {self: {half_health: true}}, modify: {tests: 2}}

  finishing-touch:
    name: Finishing Touch
    text: Never leaves a job half done.
    kind: perk
    cost: 2
    abilities:
      - {if: {other: {half_health: true}}, modify: {dice: [damage]}}
      - {when: kills, limit: {per: round}, do: {act: move}}

  late-starter:
    name: Late Starter
    text: Slow to start, and then hard to stop.
    kind: perk
    cost: 4
    abilities:
      - {modify: {ap_icons: [move, attack]}}
      - {when: activates, if: {self: {wounded: true}}, do: {gain_ap: 1}}

  # Chems
  short-fuse:
    name: Short Fuse
    text: One good minute, one fair one, and one that you would like back.
    kind: chem
    bodies: [human, ghoul, mutant]
    cost: 9
    abilities:
      - use: free
        do:
          boost: {skill: 2, damage: 1}
          fades: [{skill: 2}, {skill: 1}]
          lasts: {activations: 1}
          then: {roll: special, each: star, success: {inflict: the-shakes}}

  clot-shot:
    name: Clot Shot
    text: Stings worse than the bullet.
    kind: chem
    bodies: [human, ghoul, mutant, creature]
    cost: 3
    abilities:
      - {use: free, if: {self: {wounded: true}}, do: {heal: 3}}

  red-mist:
    name: Red Mist
    text: You will hear afterwards how it went.
    kind: chem
    bodies: [human, ghoul, mutant]
    cost: 5
    abilities:
      - use: free
        do:
          boost: {special: {str: 2}, dice: [damage]}
          lasts: {activations: 3}
          then: &risk-the-shakes {roll: special, each: blast, success: {inflict: the-shakes}}

  glass-eye:
    name: Glass Eye
    text: Two drops, and the world holds still for you.
    kind: chem
    bodies: [human, ghoul, mutant]
    cost: 3
    abilities:
      - use: free
        do:
          boost: {special: {per: 2, int: 2}}
          lasts: {activations: 3}
          then: *risk-the-shakes

  jackrabbit:
    name: Jackrabbit
    text: Your heart will catch up.
    kind: chem
    bodies: [human, ghoul, mutant]
    cost: 6
    abilities:
      - use: free
        do:
          - boost: {move: 1, ap_icons: [move, attack]}
            lasts: {activations: 3}
            then: {roll: special, each: star, success: {inflict: the-shakes}}
          - {gain_ap: 1}

  rad-flush:
    name: Rad Flush
    text: Stand well away from anything you want to keep.
    kind: chem
    bodies: [human, mutant, creature]
    cost: 1
    abilities:
      - {use: free, do: [{heal_radiation: 4}, {cure: [poisoned, the-shakes]}]}

  # Food
  tinned-peaches:
    name: Tinned Peaches
    text: People have been shot for less, and for exactly this.
    kind: food
    bodies: [human, ghoul, mutant, creature]
    cost: 1
    abilities:
      - {use: free, if: {self: {wounded: true}}, do: {heal: 1}}

  roach-jerky:
    name: Roach Jerky
    text: Do not ask which end.
    kind: food
    bodies: [human, ghoul, mutant, creature]
    cost: 2
    abilities:
      - use: free
        if: {self: {wounded: true}}
        do: [{heal: 2}, {test: end, failure: {inflict: poisoned}}]

  chicory-brew:
    name: Chicory Brew
    text: Black, bitter and nearly coffee.
    kind: food
    bodies: [human, ghoul, mutant]
    cost: 1
    abilities:
      - use: free
        do: [{boost: {ap_icons: [move, expertise]}, lasts: {activations: 1}}, {gain_ap: 1}]

  # Creature upgrades
  glowing-strain:
    name: Glowing
    text: Easy to find at night. Few try.
    kind: upgrade
    bodies: [creature, ghoul]
    faction: wildlife
    cost: 10
    abilities:
      - {modify: {health: 1}}
      - when: activation_ends
        do: {to: {who: enemies, within: orange}, damage: 1, type: radiation}

  legendary-beast:
    name: Legendary
    text: Three towns have a name for it, and one town used to.
    kind: upgrade
    bodies: [creature]
    unique: true
    cost: 26
    abilities:
      - {modify: {health: 2, skill: 1, has: [criticals]}}
      - name: Second wind
        when: is_wounded
        if: {self: {half_health: true}}
        limit: {per: battle}
        do: {heal: 2}

  # Items
  burglars-roll:
    name: Burglar's Roll
    text: Eleven picks and, for the twelfth lock, a crowbar.
    kind: item
    bodies: [human, ghoul, mutant]
    cost: 2
    abilities:
      - {modify: {skills: {lockpick: per}}}
      - {if: {skill: [lockpick, search]}, modify: {dice: [accuracy]}}

  pocket-terminal:
    name: Pocket Terminal
    text: It knows every password that anyone ever left on a sticky note.
    kind: item
    bodies: [human, ghoul, mutant]
    cost: 1
    abilities:
      - {modify: {skills: {computers: int}}}
      - {if: {skill: computers}, modify: {dice: [accuracy]}}

  smoke-pot:
    name: Smoke Pot
    text: Sugar, saltpetre and a short goodbye.
    kind: item
    bodies: [human, ghoul, mutant, robot]
    cost: 4
    abilities:
      - use: free
        limit: {per: battle}
        do:
          to: {who: friends, and_self: true, within: orange}
          boost: {cover: 1}
          lasts: {rounds: 2}

  patch-kit:
    name: Patch Kit
    text: Rivets, solder and a hammer for the fine work.
    kind: item
    bodies: [human, ghoul, robot]
    cost: 1
    abilities:
      - use: action
        target: {who: friends, and_self: true, within: orange}
        limit: {times: 2, per: battle}
        do: [{repair: 2}, {heal: 2, if: {other: {body: robot}}}]

  wind-up-brace:
    name: Wind-Up Brace
    text: A clock spring, two splints and no warranty.
    kind: item
    cost: 7
    abilities:
      - {modify: {counters: {spring: 2}, ap_icons: [move, attack]}}
      - {name: Let go, use: free, cost: {counters: {spring: 1}}, do: {gain_ap: 1}}
      - {name: Wind up, use: action, do: {gain_counters: {spring: 2}, up_to: 2}}

  pot-lid-mine:
    name: Pot-Lid Mine
    text: Two lids, a mousetrap and whatever was left of the powder.
    kind: item
    bodies: [human, ghoul, mutant]
    cost: 4
    abilities:
      - {use: free, limit: {per: battle}, do: {mine: {damage: 3}, within: orange}}
