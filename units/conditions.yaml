conditions:
  burning:
    name: Burning
    abilities:
      - when: activates
        do:
          - {damage: 1, type: energy, ignores_armour: true}
          - {flip: true, success: {cure: burning}}
      - name: Beat out the flames
        use: action
        do: {test: agi, success: {cure: burning}}

  poisoned:
    name: Poisoned
    abilities:
      - when: activates
        do: {test: end, success: {cure: poisoned}, failure: {damage: 1, ignores_armour: true}}

  stunned:
    name: Stunned
    abilities:
      - {if: {attack: fight}, modify: {enemy_skill: 2}}
      - {modify: {cannot: [react, quick, free_attack]}}
      - {when: is_about_to_act, do: [{gain_actions: -1}, {cure: stunned}]}

  injured-arm:
    name: Injured arm
    abilities:
      - {modify: {skill: -2}}
      - {when: is_healed, do: {cure: injured-arm}}

  injured-leg:
    name: Injured leg
    abilities:
      - {modify: {move: -1, charge: -1}}
      - {when: is_healed, do: {cure: injured-leg}}

  frozen:
    name: Frozen
    lasts: {activations: 1}
    abilities:
      # Named after the injuries, so that a model with both suffers each once.
      - {name: Injured arm, modify: {skill: -2}}
      - {name: Injured leg, modify: {move: -1, charge: -1}}
      - {modify: {cannot: prepare}}

  the-shakes:
    name: The shakes
    text: Addiction. The hands remember what the head would rather forget.
    abilities:
      - {modify: {skill: -1, tests: -1}}
