# Weapons that anyone with the skill can buy. Claws and built-in guns are in their faction's file.
weapons:
  # Melee
  skinning-knife:
    name: Skinning Knife
    text: For supper, mostly.
    skill: melee
    cost: 2
    damage: 1
    dice: [accuracy, damage]
    critical: {points: 2, damage: 1}

  rebar-club:
    name: Rebar Club
    text: It still has some of the building on the end.
    skill: melee
    cost: 3
    damage: 2
    dice: [special]
    critical: {points: 3, damage: 1, do: {inflict: stunned}}
    effects:
      - {cost: star, do: {inflict: stunned}}

  leaf-spring-machete:
    name: Leaf-Spring Machete
    text: Two hundred thousand miles under a lorry, and then a week on a grindstone.
    skill: melee
    cost: 5
    damage: 2
    dice: [damage]
    critical: {points: 3, damage: 1, do: {inflict: injured-arm}}

  track-maul:
    name: Track Maul
    text: Made to drive spikes into sleepers. Not particular.
    skill: melee
    cost: 8
    damage: 3
    dice: [reduction, special]
    critical: {points: 3, damage: 2}
    effects:
      - {cost: star, do: {push: orange}}
      - {cost: blast, do: {inflict: injured-leg}}

  cattle-prod:
    name: Cattle Prod
    text: The dial has been soldered at the far end.
    skill: melee
    cost: 7
    damage: 2
    type: energy
    dice: [accuracy, special]
    critical: {points: 2, do: {inflict: stunned}}
    effects:
      - {cost: [bottle, bottle], do: {inflict: stunned}}
    abilities:
      - {if: {attack: fight, damage_type: energy, other: {body: robot}}, modify: {damage: 1}}

  rescue-saw:
    name: Rescue Saw
    text: It once cut people out of things.
    skill: melee
    cost: 9
    damage: 2
    dice: [damage, reduction, special]
    critical: {points: 3, damage: 2}
    effects:
      - {cost: star, do: {inflict: injured-arm}}
      - {cost: [bottle, bottle], damage: 1}

  piston-gauntlet:
    name: Piston Gauntlet
    text: Knock, and it shall be opened.
    skill: melee
    faction: order
    cost: 14
    damage: 3
    dice: [reduction, accuracy]
    critical: {points: 3, damage: 1, do: [{inflict: stunned}, {push: orange}]}

  # Pistols
  zip-gun:
    name: Zip Gun
    text: A pipe, a nail and a rubber band.
    skill: pistol
    cost: 1
    damage: 1
    ammo: light
    short: {stick: red, dice: [damage]}
    long: {stick: yellow}
    critical: {points: 2, damage: 1}

  service-pistol:
    name: Service Pistol
    text: Nobody remembers which service.
    skill: pistol
    cost: 4
    damage: 2
    ammo: light
    short: {stick: red, dice: [accuracy]}
    long: {stick: red}
    critical: {points: 2, dice: [damage]}

  hand-cannon:
    name: Hand Cannon
    text: Five chambers, and a sore wrist after each.
    skill: pistol
    cost: 9
    damage: 3
    ammo: light
    short: {stick: red, dice: [reduction]}
    long: {stick: yellow}
    critical: {points: 3, damage: 1, do: {push: orange}}

  laser-pistol:
    name: Laser Pistol
    text: Keep the lens clean and it will outlive you.
    skill: pistol
    cost: 7
    damage: 2
    type: energy
    ammo: light
    short: {stick: green, dice: [accuracy]}
    long: {stick: yellow}
    critical: {points: 2, dice: [damage, damage]}

  flare-pistol:
    name: Flare Pistol
    text: Somebody is certainly in distress.
    skill: pistol
    cost: 1
    damage: 1
    type: energy
    tags: [incendiary]
    ammo: light
    short: {stick: green, dice: [special]}
    critical: {points: 2, do: {inflict: burning}}
    effects:
      - {cost: bottle, do: {inflict: burning}}
      - {cost: star, do: {boost: {enemy_skill: 1}, lasts: {rounds: 1}}}

  isotope-projector:
    name: Isotope Projector
    text: Taken from a hospital, where it was pointed more carefully.
    skill: pistol
    cost: 3
    damage: 2
    type: radiation
    tags: [relic]
    ammo: light
    short: {stick: green, dice: [accuracy, damage]}
    critical: {points: 3, damage: 2}

  # Rifles
  pipe-carbine:
    name: Pipe Carbine
    text: Plumbing with ambitions.
    skill: rifle
    cost: 3
    damage: 2
    ammo: light
    short: {stick: green}
    long: {stick: green}
    critical: {points: 3, damage: 1}

  hunting-rifle:
    name: Hunting Rifle
    text: Four sets of initials are cut into the stock.
    skill: rifle
    cost: 20
    damage: 2
    ammo: light
    short: {stick: blue, dice: [reduction]}
    long: {stick: black, dice: [accuracy, accuracy]}
    critical: {points: 3, damage: 1, dice: [damage]}

  combat-shotgun:
    name: Combat Shotgun
    text: For conversations in doorways.
    skill: rifle
    cost: 8
    damage: 2
    ammo: light
    short: {stick: red, dice: [damage, damage]}
    long: {stick: blue, dice: []}
    critical: {points: 3, damage: 2}

  sawn-off:
    name: Sawn-Off
    text: Half the barrel and none of the manners.
    skill: rifle
    cost: 3
    damage: 2
    ammo: light
    short: {stick: yellow, dice: [damage, damage, special]}
    long: {stick: yellow}
    critical: {points: 2, damage: 1}
    effects:
      - {cost: star, do: {push: orange}}

  army-carbine:
    name: Army Carbine
    text: Still in its grease when the crate was opened.
    skill: rifle
    cost: 16
    damage: 2
    ammo: light
    short: {stick: blue, dice: [damage, accuracy]}
    long: {stick: green, dice: [damage]}
    critical: {points: 3, dice: [damage, damage]}

  stitch-gun:
    name: Stitch Gun
    text: It was a sewing machine, and it still works in rows.
    skill: rifle
    cost: 7
    damage: 1
    short: {stick: red, dice: [damage]}
    long: {stick: red}
    burst: {shots: 3, reduction: 1, skill: -1}
    ammo: light

  arc-lance:
    name: Arc Lance
    text: A steel dart on a live wire. One or the other gets in.
    skill: rifle
    cost: 4
    damage: 2
    type: [physical, energy]
    short: {stick: red, dice: [damage, special]}
    effects:
      - {cost: bottle, reduction: 1, times: 2}
    critical: {points: 3, damage: 1, effects: {cost: star, do: {inflict: stunned}}}

  culvert-rifle:
    name: Culvert Rifle
    text: Named for the size of the bore.
    skill: rifle
    cost: 30
    damage: 3
    ammo: heavy
    short: {stick: black}
    long: {stick: black, dice: [reduction, special]}
    critical: {points: 4, damage: 2, dice: [reduction]}
    effects:
      - {cost: star, do: {inflict: injured-leg}}

  dart-rifle:
    name: Dart Rifle
    text: The dose was worked out for a rhinoceros.
    skill: rifle
    cost: 2
    damage: 1
    ammo: light
    short: {stick: blue, dice: [reduction, special]}
    long: {stick: red, dice: [special]}
    critical: {points: 2, do: {inflict: stunned}}
    effects:
      - {cost: bottle, do: {inflict: poisoned}}
      - {cost: star, do: {inflict: injured-leg}}

  laser-rifle:
    name: Laser Rifle
    text: No drop, no wind, and a smell of singed wool.
    skill: rifle
    cost: 17
    damage: 2
    type: energy
    ammo: light
    short: {stick: blue, dice: [accuracy, special]}
    long: {stick: blue, dice: [special]}
    critical: {points: 3, damage: 1, do: {inflict: burning}}
    effects:
      - {cost: star, do: {inflict: burning}}

  plasma-rifle:
    name: Plasma Rifle
    text: The manual advises against holding it.
    skill: rifle
    cost: 21
    damage: 3
    type: energy
    tags: [relic]
    ammo: heavy
    short: {stick: green, dice: [reduction, special]}
    long: {stick: green}
    critical: {points: 4, damage: 2, dice: [damage]}
    effects:
      - {cost: [bottle, bottle], damage: 1}
      - {cost: star, reduction: 1, repeat: true}

  coolant-sprayer:
    name: Coolant Sprayer
    text: The only winter that most people will ever see.
    skill: rifle
    cost: 10
    damage: 2
    type: energy
    ammo: heavy
    short: {stick: red, dice: [accuracy, special, special]}
    long: {stick: yellow, dice: [special]}
    critical: {points: 2, do: {inflict: frozen}}
    effects:
      - {cost: star, do: {inflict: frozen}}

  # Heavy weapons
  missile-launcher:
    name: Missile Launcher
    text: Look behind you first.
    skill: heavy
    cost: 50
    damage: 3
    tags: [explosive]
    ammo: heavy
    blast: yellow
    uses: 3
    short: {stick: black, dice: [damage]}
    long: {stick: black}
    critical: {points: 3, dice: [damage, reduction]}

  rotary-gun:
    name: Rotary Gun
    text: A month's wages a second.
    skill: heavy
    cost: 19
    damage: 2
    ammo: heavy
    short: {stick: blue, dice: [damage, damage, damage, accuracy]}
    long: {stick: green, dice: [damage, damage]}
    critical: {points: 3, damage: 2}

  weed-burner:
    name: Weed Burner
    text: The weeds got bigger, so it did too.
    skill: heavy
    cost: 12
    damage: 2
    type: energy
    tags: [incendiary]
    ammo: heavy
    blast: orange
    short: {stick: green, dice: [accuracy, accuracy, special]}
    critical: {points: 3, damage: 1, do: {inflict: burning}}
    effects:
      - {cost: bottle, do: {inflict: burning}}

  harpoon-gun:
    name: Harpoon Gun
    text: Nine hundred miles from the nearest whale.
    skill: heavy
    cost: 10
    damage: 3
    ammo: heavy
    short: {stick: green, dice: [reduction, reduction, special]}
    long: {stick: red, dice: [reduction]}
    critical: {points: 2, damage: 1}
    effects:
      - {cost: bottle, do: {inflict: injured-leg}}

  # Thrown
  pipe-bomb:
    name: Pipe Bomb
    text: The fuse is about four seconds, give or take four.
    skill: throw
    cost: 5
    damage: 2
    tags: [explosive]
    blast: yellow
    uses: 2
    dice: [damage]

  satchel-charge:
    name: Satchel Charge
    text: Best delivered by hand, and briefly.
    skill: throw
    cost: 2
    damage: 1
    dice: [damage, reduction]
    blast: yellow
    centre: {damage: 2}
    uses: 1
    tags: [explosive]

  firebomb:
    name: Firebomb
    text: A waste of a good bottle and a bad drink.
    skill: throw
    cost: 1
    damage: 1
    type: energy
    tags: [explosive, incendiary]
    blast: yellow
    uses: 2
    dice: [special, special]
    effects:
      - {cost: bottle, do: {inflict: burning}}

  flash-canister:
    name: Flash Canister
    text: Count to three and look at your boots.
    skill: throw
    cost: 3
    damage: 1
    type: energy
    tags: [explosive]
    blast: yellow
    uses: 1
    dice: [accuracy, special, special]
    effects:
      - {cost: bottle, do: {inflict: stunned}}

  fence-post-javelin:
    name: Fence-Post Javelins
    text: Good fences make good ammunition.
    skill: throw
    cost: 1
    damage: 2
    uses: 3
    dice: [reduction]
    critical: {points: 2, damage: 1, do: {inflict: injured-leg}}
