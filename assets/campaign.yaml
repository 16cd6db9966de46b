# Every number and deck of life between battles. A campaign changes any under `house_rules`.
recruits:
  most: 8
  fee: 60
  on_offer: 4
  primary: 8
  secondary: 7
  ways:
    choose_both: [{dice: 3}]
    roll_one: [{dice: 4}, {dice: 3, free: true}]
    roll_both: [{dice: 4, free: true}, {dice: 5}]
  card:
    name: Recruit
    faction: settlers
    cost: 20
    special: {str: 5, per: 5, end: 5, cha: 5, int: 5, agi: 5, luc: 5}
    skills:
      {health: end, melee: str, pistol: agi, rifle: per, heavy: str, throw: agi,
       lockpick: agi, computers: int, search: per}
    move: yellow
    charge: red
    awareness: green
    armour: {physical: 1}
    weapons: [pipe-carbine]
  worth: {end: 6, per: 4, str: 2, agi: 2, int: 1}
  discount: 34
  illiterate_draws: 2
  names:
    [Ada, Alder, Bex, Biscuit, Bolt, Bram, Cal, Cinder, Clem, Cricket, Dob, Dot, Edda, Ember, Fen,
     Flint, Gale, Gus, Hatch, Hob, Ines, Ivo, Jory, June, Kit, Lark, Lug, Mabs, Marl, Moss, Nettle,
     Nix, Odd, Orla, Peg, Pike, Quill, Rafe, Rook, Rue, Sal, Scully, Sorrel, Tack, Teasel, Tib, Una,
     Vesper, Wick, Wren, Yarrow, Zeb]

# For a model that has its body from an origin, or from turning ghoul.
body_armour:
  ghoul: {radiation: immune}
  mutant: {radiation: immune}
  robot: {radiation: immune}

origins:
  android:
    name: Android
    text: Built to greet shoppers. Has had time to think.
    body: robot
    attributes: [int, str]
    traits: [cold-circuits, target-lock]
    needs: {food: 0, water: 0}
  cockroach:
    name: Cockroach
    text: Always said that it would outlast everyone, and tries not to gloat.
    body: creature
    attributes: [end, agi]
    traits: [hard-shell, skitter]
    needs: {drinks_dirty: true, eats_junk: true}
  rat-swarm:
    name: Rat Swarm
    text: Two hundred rats, one overcoat and a rotating chair.
    body: creature
    attributes: [agi, per]
    traits: [many-bodies, hundred-teeth]
    needs: {drinks_dirty: true, eats_junk: true}
  giant:
    name: Giant
    text: Stopped growing when the food ran out.
    body: mutant
    attributes: [str, end]
    traits: [huge-frame, long-arms]
    needs: {food: 2, water: 2}
  plant:
    name: Plant
    text: Pulled itself up one spring to see where the road went.
    body: mutant
    attributes: [end, cha]
    traits: [green-sap, take-root]
    needs: {lives_on_sun: true}
  radioactive:
    name: Radioactive
    text: Popular on cold nights, at a distance.
    attributes: [cha, end]
    traits: [hot-blood, slow-burn]
    needs: {drinks_dirty: true}
  speedster:
    name: Speedster
    text: Finishes your sentences, and then your dinner.
    attributes: [agi, luc]
    traits: [quick-feet, blur]
    needs: {food: 2}
  seer:
    name: Seer
    text: Sees about two seconds ahead, which is usually enough.
    attributes: [per, luc]
    traits: [far-sight, third-eye]
  tinker:
    name: Tinker
    text: Eight fingers, and knows exactly what happened to the others.
    attributes: [int, per]
    traits: [clever-hands, home-loads]
  foundling:
    name: Foundling
    text: Turned up in a crate marked THIS WAY UP.
    attributes: [luc, per]
    traits: [second-chance, nobodys-target]

# Each lasts one battle.
mutations:
  callus:
    {name: Callused Hide, count: 2, worth: 4, abilities: {modify: {armour: {physical: 1}}}}
  mirror-skin:
    {name: Mirror Skin, count: 2, worth: 2, abilities: {modify: {armour: {energy: 1}}}}
  hawk-eye:
    {name: Hawk Eye, count: 2, worth: 4, abilities: {if: {attack: shoot}, modify: {skill: 1}}}
  bone-spurs:
    {name: Bone Spurs, count: 2, worth: 2, abilities: {if: {attack: fight}, modify: {dice: damage}}}
  extra-knee: {name: Extra Knee, count: 2, worth: 3, abilities: {modify: {move: 1}}}
  spare-heart: {name: Spare Heart, worth: 5, abilities: {modify: {health: 1}}}
  gecko-feet:
    {name: Gecko Feet, count: 2, worth: 1, abilities: {modify: {ignores: [difficult_ground, falling]}}}
  lead-liver:
    name: Lead Liver
    count: 2
    worth: 1
    abilities: {modify: {rad_resistance: 3, immune: poisoned}}
  ticking-tooth: {name: Ticking Tooth, worth: 1, abilities: {modify: {has: geiger, awareness: 1}}}
  swollen-brain:
    {name: Swollen Brain, count: 2, worth: 1, abilities: {modify: {special: {int: 2, agi: -1}}}}
  chameleon:
    {name: Chameleon Rash, worth: 4, abilities: {if: {attack: shoot}, modify: {enemy_skill: -1}}}
  quills:
    name: Quills
    worth: 2
    abilities: {when: is_hit, if: {attack: fight}, do: {to: other, damage: 1}}
  knitting-flesh:
    name: Knitting Flesh
    worth: 3
    abilities: {when: activates, if: {self: {half_health: true}}, limit: {per: battle}, do: {heal: 1}}
  ox-shoulders:
    {name: Ox Shoulders, count: 2, worth: 1, abilities: {modify: {special: {str: 2, int: -1}}}}
  moulting: {name: Moulting, worth: -2, abilities: {modify: {armour: {physical: -1}}}}
  hiccups: {name: Hiccups, worth: -1, abilities: {modify: {cannot: prepare}}}

# What gives a wound, and what one costs in battle, is in ruleset.yaml.
wounds: {failures_kill: 3, heal_die: 20, heal_on: 10, care: 2, rest_heals: 1}

each_lingering_wound:
  - {if: {unless: {attack: [shoot, fight]}}, modify: {skill: -1, tests: -1}}

lingering_wounds:
  cracked-ribs: {name: Cracked Ribs, count: 6, text: Laughing is out.}
  deep-cut: {name: Deep Cut, count: 6, text: It opens again at the worst times.}
  ringing-ears: {name: Ringing Ears, count: 5, text: "What?"}
  burns: {name: Burns, count: 5, text: Sleeps sitting up.}
  bad-dreams: {name: Bad Dreams, count: 5, text: Volunteers for every watch.}
  turned-ankle: {name: Turned Ankle, count: 3, worth: -3, abilities: {modify: {move: -1}}}
  stiff-knee: {name: Stiff Knee, count: 3, worth: -1, abilities: {modify: {charge: -1}}}
  raw-shoulder:
    {name: Raw Shoulder, count: 3, worth: -2, abilities: {modify: {armour: {physical: -1}}}}
  blistered-back:
    {name: Blistered Back, count: 3, worth: -1, abilities: {modify: {armour: {energy: -1}}}}
  swollen-eye:
    {name: Swollen Eye, count: 3, worth: -3, abilities: {if: {attack: shoot}, modify: {skill: -1}}}
  broken-fingers:
    name: Broken Fingers
    count: 3
    worth: -4
    abilities: {if: {attack: [shoot, fight]}, modify: {skill: -1}}

ailments:
  hungry: {name: Hunger}
  dirty: {name: Gut Rot}
  thirsty: {name: Thirst}
  disease: {name: Ditch Fever}
  exhaustion: {name: Exhaustion}

survival:
  hungry: 1
  dirty: 1
  thirsty: 2
  sun: 0.6
  bodies:
    robot: {food: 0, water: 0}
  tainted: {irradiate: 1}

# One each night.
events:
  quiet: {name: A quiet night, count: 4, text: "Somebody hums, and nobody tells them to stop."}
  rain:
    name: Clean rain
    count: 2
    text: Every pot, boot and helmet is put outside.
    gain: {supplies: {water: 4}}
  black-rain:
    name: Black rain
    text: It fills the cans, and it ticks.
    gain: {supplies: {tainted_water: 4}}
  cellar:
    name: A cellar
    text: The ground gives way under the latrine, on to shelves of unlabelled tins.
    gain: {supplies: {rations: 2, tainted_rations: 3}}
  wreck:
    name: A wreck in the reeds
    count: 2
    text: Nobody has been through the glovebox.
    gain: {salvage: 2}
  fungus:
    name: Grey caps
    text: They grow in a ring on the north side of a dead reactor truck.
    gain: {gear: cellar-cap}
  pilgrim:
    name: A pilgrim
    text: She warms her hands, eats your supper and blesses everything in sight.
    gain: {karma: {good: 2}}
    lose: {rations: 1}
  rats:
    name: Rats
    text: Ordinary ones, with no overcoat. They have been in the sacks.
    lose: {rations: 2}
  leak:
    name: A split seam
    text: The big can is light in the morning.
    lose: {water: 2}
  fever:
    name: Ditch fever
    count: 2
    text: The midges here are the size of thumbs.
    spares: robot
    test: end
    wound: disease
  howling:
    name: Howling
    text: Something circles the camp until dawn, and somebody has to stay up with it.
    spares: robot
    wound: exhaustion
  hot-wind:
    name: A hot wind
    text: It blows from the craters, and tastes of pennies.
    who: everyone
    spares: [robot, mutant]
    do: {expose: medium}

salvage:
  highest: 9
  die: 10
  prices: {scrap: 6, tech: 10, junk: 3}
  repairs: {physical: scrap, energy: tech, radiation: tech}
  recipes:
    light-loads: {name: Reload cartridges, needs: scrap, makes: {supplies: {light: 4}}}
    heavy-loads: {name: Pack heavy loads, needs: [scrap, junk], makes: {supplies: {heavy: 3}}}
    filter: {name: Rig a filter, needs: junk, makes: {supplies: {water: 2}}}
    snares: {name: Set snares, needs: junk, makes: {supplies: {rations: 2}}}
    armour: {name: Lace up armour, needs: [scrap, junk], makes: {gear: tyre-plate}}
    bomb: {name: Fill a pipe, needs: [scrap, junk], makes: {weapons: pipe-bomb}}
    sight: {name: Grind a lens, needs: tech, makes: {gear: dot-sight}}
    counter: {name: Wind a coil, needs: [junk, junk], makes: {gear: geiger-counter}}
    laser: {name: Wake a laser, needs: [tech, scrap], makes: {weapons: laser-rifle}}
  right_part_pays: 3
  right_part_makes: 2
  right_part_mods: [hot-loads, carbide-edge]

market:
  prices:
    {rations: 3, tainted_rations: 1, water: 3, dirty_water: 1, tainted_water: 1, light: 2, heavy: 5}
  buys_at: 0.5
  weapons: 5
  gear: 4
  clinic_fee: 15
  clinic: {heal_radiation: 6}

levels:
  karma: 12
  skill_points: 2
  intelligence_per_point: 2
  per_level: 1
  per_level_tagged: 2
  tag_skills: 3
  points_per_bonus: 3
  own_traits: 0.5
  price: 5
  pay: 0.1

karma: {better_pay: 1, better_pay_times: 4, recharge: 2, reroll: 2, reroll_with_luck: 3}

ghouls:
  days: 2
  tests: -4
  growth: 0.2
  limits:
    {str: [1, 8], per: [4, 12], end: [1, 10], cha: [1, 8], int: [2, 10], agi: [1, 6], luc: [5, 12]}
  glowing: inner-light
  feral_loses: [pistol, rifle, heavy, throw, lockpick, computers, search]

# A factor on the enemy's caps.
difficulty: {easy: 0.75, normal: 1, hard: 1.25}
