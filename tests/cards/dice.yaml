# Cards that change the dice. Their tests are in tests/rules/attacks.
weapons:
  scattergun: &gun
    name: Scattergun
    skill: rifle
    cost: 10
    damage: 2
    short: {stick: red, dice: [black, blue]}
    long: {stick: red, dice: [green]}
  spike-gun:
    <<: *gun
    name: Spike Gun
    short: {stick: red, dice: [blue, blue]}
    effects: {cost: bottle, damage: 1, times: 2}
  long-gun:
    <<: *gun
    name: Long Gun
    critical: {points: 1, damage: 1, if: {range: long}}
  shock-gun:
    <<: *gun
    name: Shock Gun
    critical: {points: 1, effects: {cost: star, do: {inflict: stunned}}}
  arc-gun:
    name: Arc Gun
    skill: rifle
    cost: 16
    damage: 3
    type: [physical, energy]
    short: {stick: red}
  shaped-bomb:
    {name: Shaped Bomb, skill: throw, cost: 8, damage: 1, blast: red, centre: {damage: 2}}
  chatter-gun:
    name: Chatter Gun
    skill: rifle
    cost: 20
    damage: 2
    uses: 1
    short: {stick: red}
    burst: {shots: 4, reduction: 1}

gear:
  second-look:
    {name: Second Look, kind: perk, cost: 3, abilities: {modify: {roll: {reroll: black}}}}
  heavy-hand:
    {name: Heavy Hand, kind: perk, cost: 3, abilities: {modify: {roll: {swap: blue, for: black}}}}
  glass-shot:
    {name: Glass Shot, kind: mod, cost: 3, abilities: {modify: {roll: {count: bottle, as: damage}}}}
  sloped-plate:
    name: Sloped Plate
    kind: item
    cost: 6
    abilities:
      - {if: {attack: shoot}, modify: {enemy_roll: [{remove: black}, {cancel: star, times: all}]}}
  jinx:
    {name: Jinx, kind: perk, cost: 3, abilities: {modify: {enemy_roll: {reroll: any}}}}
  tar-tips:
    name: Tar Tips
    kind: mod
    cost: 4
    abilities:
      - {modify: {effects: {cost: blast, do: {inflict: burning}}}}
  charged-coil:
    {name: Charged Coil, kind: mod, cost: 4, abilities: {modify: {damage_type: energy}}}
  override-key:
    name: Override Key
    kind: item
    cost: 6
    abilities:
      - use: action
        target: {who: enemies, within: red, where: {body: robot}}
        do: {oppose: computers, against: int, success: {damage: 3, ignores_armour: true}}
