# Every number in the rules. A scenario changes any of them under `house_rules`.
sticks: {orange: 2, yellow: 4, red: 6, green: 8, blue: 10, black: 12}
touch: 0.1
own_cover: 1
marker_radius: 0.5
actions: 2
mighty_strength: 7

# The points that the tabletop plays differently. `tabletop` in a scenario switches them all.
front_to_back: false
move_engages: false
shoot_chargers: false
battle_cry_stops_reaction: false
last_action: false
heavy_attack_per: round
faction_auras: false
share_chems: false
touch_own_cover: false
share_within: yellow

dice:
  skill: [1+AP, 1+AP, 1+CP, 1+CP, 1+CP, 2, 3, 4, 5, 6, 6, 7, 7, 8, 8, 9, 10, X, X, X+AP]
  armour: [1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4]
  effect:
    damage:
      [damage, damage, damage, damage, damage, [damage, damage],
       reduction, accuracy, bottle, [], [], []]
    accuracy:
      [accuracy, accuracy, accuracy, accuracy, [accuracy, accuracy], [accuracy, accuracy],
       [accuracy, accuracy, accuracy], reduction, reduction, damage, damage, bottle]
    reduction:
      [reduction, reduction, reduction, reduction, reduction, [reduction, reduction],
       accuracy, accuracy, damage, bottle, [], []]
    special:
      [bottle, bottle, bottle, bottle, [bottle, bottle], [bottle, bottle],
       [bottle, star], star, star, [star, star], blast, blast]
  most_of_a_kind: 4

modifiers:
  cover: -2
  cover_armour: 1
  quick: -2
  free_attack: -2
  engaged_target: 2
  hard_test: -2
  luck: 2
  tough: 1

terrain:
  wall: {blocks_sight: true, cover: true, blocks_movement: true}
  door: {blocks_sight: true, cover: true, blocks_movement: true}
  platform: {blocks_sight: true, cover: true, blocks_movement: true}
  barricade: {cover: true, difficult: true, can_end_on: false}
  thicket: {cover: true, difficult: true}
  rubble: {difficult: true}
  pit: {blocks_movement: true}

scatter:
  - {failed_by: 2, stick: orange}
  - {failed_by: 4, stick: yellow}
  - {stick: red}
falling: {orange: 0, yellow: 2, red: 4, green: 6, blue: 8, black: 10}
cover_below: orange
battle_cry_push: orange

improvised:
  {name: Improvised, skill: melee, cost: 0, damage: 1, dice: [accuracy], tags: [improvised]}

heroic:
  name: Heroic
  cost: 48
  abilities:
    - modify: {health: 1, has: [luck, criticals, vats], ap_icons: [move, attack, expertise]}

vats:
  name: V.A.T.S.
  when: activates
  do:
    - {roll: special, each: bottle, success: {gain_ap: 1}}

# The rest is optional: a scenario or the set-up screen switches each part on.

zones:
  step: orange
  abilities:
    - name: Close quarters
      if: {self: {zone: close}, skill: melee}
      modify: {skill: 1}
    - name: Open ground
      if: {self: {zone: open}, any_of: [{damage_type: energy}, {weapon_tags: explosive}]}
      modify: {skill: 1}
    - name: Hazardous ground
      if: {self: {zone: hazardous}, skill: [pistol, rifle, heavy], damage_type: physical}
      modify: {skill: 1}

breaking:
  - name: Weapons break
    if: {attack: [shoot, fight], unless: {weapon_tags: [relic, improvised]}}
    modify: {reroll: wrecking}

wounds:
  penalty: -1
  abilities:
    - when: is_wounded
      if: &first-time-at-half {self: {half_health: true}, unless: {self: {condition: bloodied}}}
      do: [{inflict: bloodied}, {wound: 1}]
    - {when: is_removed, do: [{wound: 1}, {wound: 1, if: *first-time-at-half}]}
    - when: hits
      if: {critical: true}
      do:
        - {to: other, wound: 1, if: {self: {rank: regular}}}
        - {to: other, wound: 2, if: {self: {rank: elite}}}
        - {to: other, wound: 3, if: {self: {rank: boss}}}

radiation:
  glow: orange
  sets:
    damage:
      immune: [ghoul, mutant, robot]
      levels:
        low: {damage: 1}
        glow: {damage: 1}
        medium: {damage: 2}
        high: {damage: 3}
        lethal: {damage: 4}

    sickness:
      immune: [ghoul, mutant, robot]
      test: -2
      step: 1
      levels:
        low: {test: end, rads: 1}
        glow: {test: end, rads: 1}
        medium: {test: end, rads: 1}
        high: {test: end, rads: 2}
        lethal: {test: end, rads: 3}
      abilities: &radiation-wounds
        - name: Radiation wound
          when: is_wounded
          if: {damage_type: radiation, attack: [shoot, fight]}
          do: {expose: low}
      usual:
        thresholds:
          - {at: 3, condition: {name: Rad sickness 1, abilities: {modify: {skill: -1, tests: -1}}}}
          - {at: 6, condition: {name: Rad sickness 2, abilities: {modify: {skill: -2, tests: -2}}}}
          - {at: 9, condition: {name: Rad sickness 3, abilities: {modify: {skill: -3, tests: -3}}}}
          - {at: 10, do: [{fate: dies}, {remove: true}]}

    poisoning:
      immune: [mutant, robot]
      every: 2
      endurance_per_resistance: 4
      round_up: false
      resistance_bonus: 0
      step: 0.5
      levels:
        low: {die: 4, rads: 1}
        glow: {die: 4, rads: 1}
        medium: {die: 6, rads: 1}
        high: {die: 8, rads: 1}
        lethal: {die: 12, rads: 1}
      abilities: *radiation-wounds
      bodies:
        ghoul: {resistance: 6, ignores: [low, glow, medium], adds_up: true}
      usual:
        adds_up: true
        thresholds:
          - at: 1
            condition: {name: Rad poisoning 1, abilities: {modify: {special: {str: -2}}}}
          - at: 2
            condition: {name: Rad poisoning 2, abilities: {modify: {special: {agi: -2, end: -2}}}}
          - at: 3
            condition:
              name: Rad poisoning 3
              abilities:
                modify: {special: {str: -2, per: -2, end: -2, cha: -2, int: -2, agi: -2, luc: -2}}
          - at: 4
            do:
              - test: end
                success: {fate: lives}
                failure:
                  - {fate: dies}
                  - if: {self: {tags: harder-to-kill, body: human}}
                    flip: true
                    success: {fate: ghoul}
                  - if: {self: {tags: harder-to-kill, body: ghoul}}
                    flip: true
                    success: {flip: true, success: {fate: glowing}, failure: {fate: feral}}
              - {remove: true}

    dose:
      immune: [mutant, robot]
      minutes: 15
      resists_per_point: 0.1
      step: 10
      levels:
        low: {rate: 10}
        glow: {rate: 15}
        medium: {rate: 20}
        high: {rate: 60}
        lethal: {rate: 160}
      abilities: *radiation-wounds
      usual:
        resists: 0.1
        thresholds:
          - {at: 10, condition: {name: 10 rads, abilities: {modify: {skill: -1}}}}
          - {at: 20, condition: {name: 20 rads, abilities: {modify: {skill: -2}}}}
          - {at: 30, condition: {name: 30 rads, abilities: {modify: {skill: -3, tests: -1}}}}
          - {at: 40, condition: {name: 40 rads, abilities: {modify: {skill: -4, tests: -1}}}}
          - {at: 60, condition: {name: 60 rads, abilities: {modify: {skill: -4, tests: -2}}}}
          - at: 80
            condition:
              name: 80 rads
              abilities: {modify: {skill: -6, tests: -3, needs_test: [charge, second_move]}}
          - at: 100
            do:
              - {fate: dies}
              - if: {self: {body: human}}
                test: luc
                modifier: -4
                success: {fate: ghoulifying}
                failure: {test: luc, modifier: -4, success: {fate: ghoulifying}}
              - {remove: true}
      bodies:
        ghoul:
          each_exposure: {heal: 1}
          adds_up: true
          thresholds:
            - at: 30
              condition:
                name: Keen
                harmful: false
                abilities:
                  - {if: {attribute: per}, modify: {skill: 2, tests: 2}}
                  - {if: {skill: [pistol, rifle, heavy]}, modify: {range: 1}}
            - at: 60
              condition:
                name: Quickened
                harmful: false
                abilities:
                  - {modify: {special: {int: 1}}}
                  - {if: {skill: [melee, lockpick, computers, search]}, modify: {skill: 1}}
            - at: 90
              condition: {name: Glowing, harmful: false, abilities: {modify: {radiates: glow}}}
            - at: 100
              condition:
                name: Brimming
                harmful: false
                abilities:
                  name: Pass the dose
                  use: action
                  target: {who: everyone, within: touching}
                  do: [{heal: 50, if: {other: {body: ghoul}}}, {pass_rads: true}]

karma:
  per_player: 2
  minions_per_token: 2
  abilities:
    - {name: Mercy, when: heals, do: {karma: good}}
    - name: Under fire
      when: takes_objective
      if: {self: {near: {who: enemies, in_sight: true}}}
      do: {karma: good}
    - {name: Careless, when: catches_friend, do: {karma: bad}}
    - name: Cold blood
      when: kills
      if: {any_of: [{other: {condition: stunned}}, {other: {neutral: true}}]}
      do: {karma: bad}

    - name: Cruel touch
      use: free
      cost: {bad: 1}
      do:
        choose:
          - {name: Star, do: {boost: {icons: star}, only: &attack {attack: [shoot, fight]}, until: hits}}
          - {name: Bottle, do: {boost: {icons: bottle}, only: *attack, until: hits}}
          - {name: Blast, do: {boost: {icons: blast}, only: *attack, until: hits}}
    - name: Spite
      use: free
      cost: {bad: 1}
      do: {boost: {skill: 2}, only: *attack, until: &attacked [hits, misses]}
    - name: Flourish
      use: free
      cost: {good: 1}
      do:
        boost: {icons: star}
        only: &test {unless: *attack}
        until: passes_test
        then: {gain_ap: 1}
    - name: Payback
      use: free
      cost: {good: 1}
      do:
        boost: {skill: 2}
        only: {attack: [shoot, fight], other: {has_wounded: true}}
        until: *attacked
    - name: Lucky break
      use: free
      cost: {karma: 1}
      do: {boost: {add: luc}, only: *test, until: &tested [passes_test, fails_test]}
    - name: Lucky find
      use: free
      cost: {karma: 1}
      do:
        draw:
          - {name: Clot Shot, do: {give: clot-shot}}
          - {name: Tinned Peaches, do: {give: tinned-peaches}}
          - {name: Roach Jerky, do: {give: roach-jerky}}
          - {name: Chicory Brew, do: {give: chicory-brew}}
          - {name: Iodine Pills, do: {give: iodine-pills}}
    - name: Second wind
      use: free
      cost: {karma: 1}
      if: {self: {spent: true}}
      do: {refresh: true}

    - name: Twist the knife
      use: free
      cost: {bad: 2}
      do: &extra-die {boost: {dice: damage}, only: *attack, until: hits}
    - {name: Easy prey, use: free, cost: {bad: 2}, do: {spawn: laden-stranger, at: site}}
    - name: Kindness repaid
      use: free
      cost: {good: 2}
      target: {who: friends, and_self: true, where: {wounded: true}}
      do: {heal: 1}
    - {name: A friend in need, use: free, cost: {good: 2}, do: {spawn: kind-stranger, at: home}}
    - name: Try again
      use: free
      cost: {karma: 2}
      do: {boost: {reroll: failure}, only: *test, until: rerolls}

    - name: Jinx
      use: free
      cost: {bad: 3}
      target: {who: enemies, where: {has_ability: true}}
      do: {suppress: true}
    - name: Devil's own luck
      use: free
      cost: {bad: 3}
      do: {boost: {add: luc}, only: *attack, until: *attacked}
    - name: Borrowed knack
      use: free
      cost: {good: 3}
      do:
        choose:
          - {name: Light Sleeper, do: {give: light-sleeper}}
          - {name: Born Lucky, do: {give: born-lucky}}
          - {name: Sure-Footed, do: {give: sure-footed}}
          - {name: Too Stubborn, do: {give: too-stubborn}}
          - {name: Finishing Touch, do: {give: finishing-touch}}
    - name: Charmed life
      use: free
      cost: {good: 3}
      target: {who: friends, and_self: true, where: {lucky: true}}
      do: {boost: {dodge: 2}, until: dodges}
    - name: Another life
      use: free
      cost: {karma: 3}
      do:
        choose:
          - {name: Cold Circuits, do: {give: cold-circuits}}
          - {name: Hard Shell, do: {give: hard-shell}}
          - {name: Many Bodies, do: {give: many-bodies}}
          - {name: Huge Frame, do: {give: huge-frame}}
          - {name: Green Sap, do: {give: green-sap}}
          - {name: Hot Blood, do: {give: hot-blood}}
          - {name: Quick Feet, do: {give: quick-feet}}
    - name: Fortune's favour
      use: free
      cost: {karma: 3}
      do: {boost: {reroll: with_luck}, only: *test, until: rerolls}

  overseer:
    - {name: Heavy hand, use: free, cost: {overseer: 2}, do: *extra-die}
    - name: Thumb on the scale
      use: free
      cost: {overseer: 2}
      do: {boost: {skill: 2, tests: 2}, until: [hits, misses, passes_test, fails_test]}
    - name: Dirty trick
      use: free
      cost: {overseer: 2}
      do:
        choose:
          - {name: Poison, do: {inflict: poisoned-blade}}
          - {name: Daze, do: {inflict: loaded-blow}}
    - name: Turn of events
      use: free
      cost: {overseer: 2}
      do:
        draw:
          - {name: Dust Storm, do: {event: dust-storm}}
          - {name: Roaming Creature, do: {event: roaming-creature}}
          - {name: Hot Rain, do: {event: hot-rain}}
          - {name: Tremor, do: {event: ground-tremor}}
    - name: Not dead yet
      use: free
      cost: {overseer: 2}
      if: {casualties: true}
      do: {revive: true}
    - name: Bad omen
      use: free
      cost: {overseer: 2}
      target: enemies
      do: {boost: {skill: -2, tests: -2}, only: *test, until: *tested}
