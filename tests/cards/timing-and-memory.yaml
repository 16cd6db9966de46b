# Cards that step in at a moment, or remember. Their tests are in tests/rules/abilities.
weapons:
  crossbow:
    name: Crossbow
    skill: rifle
    cost: 8
    damage: 3
    short: {stick: black}
    abilities:
      - {modify: {counters: {bolt: 1}}}
      - {if: {self: {counters: {bolt: 0}}}, modify: {cannot: [shoot, fight]}}
      - {when: attacks, do: {gain_counters: {bolt: -1}}}
      - name: Reload
        use: action
        if: {self: {counters: {bolt: 0}}}
        do: {gain_counters: {bolt: 1}}

gear:
  shrug:
    name: Shrug
    kind: perk
    cost: 4
    abilities: {when: would_gain_condition, do: {flip: true, success: {prevent: true}}}
  damp-coat:
    name: Damp Coat
    kind: perk
    cost: 2
    abilities: {when: would_gain_condition, if: {gaining: burning}, do: {prevent: true}}
  entourage:
    name: Entourage
    kind: perk
    cost: 6
    abilities:
      when: would_take_damage
      do: {redirect: true, to: {who: friends, within: orange, nearest: 1}}
  minder:
    name: Minder
    kind: perk
    cost: 6
    abilities:
      when: friend_would_take_damage
      if: {other_within: orange}
      may: true
      do: {redirect: true}
  last-gasp:
    name: Last Gasp
    kind: perk
    cost: 10
    abilities: {when: would_be_removed, limit: {per: battle}, do: {prevent: true}}
  star-turn:
    name: Star Turn
    kind: perk
    cost: 10
    abilities:
      - {modify: {has: vats}}
      - {when: rolls_vats, if: {rolled: star}, do: {gain_actions: 1}}
  pep-talk:
    name: Pep Talk
    kind: perk
    cost: 10
    abilities: {aura: true, when: is_wounded, do: {prepare: true}}
  shared-flask:
    name: Shared Flask
    kind: item
    cost: 10
    abilities: {aura: true, use: free, limit: {per: round}, do: {heal: 1}}
  spotter:
    name: Spotter
    kind: perk
    cost: 6
    abilities: {aura: true, if: {attack: shoot}, limit: {per: round}, modify: {skill: 2}}
  coach:
    name: Coach
    kind: perk
    cost: 9
    abilities: {aura: true, limit: {per: round, each: true}, modify: {skill: 2}}
  deep-breath:
    name: Deep Breath
    kind: perk
    cost: 5
    abilities: {use: free, do: {boost: {skill: 2}, lasts: {actions: 1}}}
  scrap-plates:
    name: Scrap Plates
    kind: item
    cost: 8
    abilities:
      - {modify: {counters: {plate: 2}}}
      - {for_each: plate, modify: {damage_taken: -1}}
      - {when: is_hit, do: {gain_counters: {plate: -1}}}
  field-cell:
    name: Field Cell
    kind: item
    cost: 8
    abilities:
      - {when: activates, do: {gain_counters: {charge: 1}, up_to: 2}}
      - {when: would_take_damage, cost: {counters: {charge: 1}}, do: {prevent: 1}}
  walk-it-in:
    name: Walk It In
    kind: perk
    cost: 6
    abilities: {if: {same_target: true}, modify: {skill: 2}}
  jink:
    name: Jink
    kind: perk
    cost: 6
    abilities: {if: {self: {spent_actions: {move: 2}}}, modify: {enemy_skill: -2}}
  run-and-gun:
    name: Run and Gun
    kind: perk
    cost: 4
    abilities: {if: {self: {last_action: move}}, modify: {skill: 1}}
  embers:
    name: Embers
    kind: chem
    cost: 8
    abilities:
      use: free
      do:
        boost: {skill: 3, health: 2}
        fades: [{skill: 2, health: 2}, {skill: 1}]
        lasts: {rounds: 1}
        then: {flip: true, failure: {inflict: the-shakes}}
  wide-awake:
    name: Wide Awake
    kind: perk
    cost: 6
    abilities: {modify: {reactions: 1}}
