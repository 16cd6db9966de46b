# A faction's units have its abilities when the whole force is of that faction.
factions:
  settlers:
    name: Settlers
    text: They planted it, they fenced it, and they are not leaving it.
    colour: "#7e9a62"
    emblem: wheat
    abilities:
      - name: Dug in
        if: {attack: shoot, cover: true, self: {moved: false}}
        modify: {enemy_skill: -1}

  raiders:
    name: Raiders
    text: Why grow what somebody else has already grown?
    colour: "#b8703c"
    emblem: skull
    abilities:
      - {name: Headlong, if: {charging: true}, modify: {skill: 1}}

  mutants:
    name: Mutants
    text: They came out of the vats in batches, and think of each other as family.
    colour: "#8e6c96"
    emblem: flask
    abilities:
      - {name: Thick skin, if: {range: long}, modify: {armour: {physical: 1}}}

  order:
    name: Order of the Lamp
    text: They keep the old machines lit, and everybody else away from them.
    colour: "#d0a850"
    emblem: lamp
    abilities:
      - {name: Drilled, if: {attack: shoot, quick: true}, modify: {skill: 1}}

  machines:
    name: Machines
    text: Nobody came to end the shift.
    colour: "#4e988c"
    emblem: cog
    abilities:
      - {name: Rangefinders, if: {range: long, self: {moved: false}}, modify: {skill: 1}}

  wildlife:
    name: Wildlife
    text: Everything that lived through it is hungry.
    colour: "#96846a"
    emblem: paw
    abilities:
      - {name: Scent of blood, if: {attack: fight, other: {half_health: true}}, modify: {skill: 1}}
