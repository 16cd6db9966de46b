leaders:
  old-hunter:
    name: Hunter
    text: Sees the track, the tracker and the thing that tracks them both.
    cost: 5
    abilities:
      - {name: Long eye, if: {attack: shoot, range: long}, modify: {skill: 1, dice: [reduction]}}
      - {name: Read the ground, if: {skill: search}, modify: {skill: 2}}
      - {name: Read the ground, aura: true, if: {skill: search}, modify: {skill: 2}}
      - {name: Call the range, aura: true, if: {attack: shoot, range: long}, modify: {skill: 1}}

  wire-hacker:
    name: Hacker
    text: Every machine has a back door, and most have the key under the mat.
    cost: 4
    abilities:
      - {modify: {skills: {computers: int}, ap_icons: [expertise]}}
      - {name: Talk them through it, aura: true, if: {skill: [computers, lockpick]}, modify: {skill: 2}}
      - {name: Root access, if: {skill: computers}, modify: {dice: [accuracy, accuracy]}}
      - name: Jam
        use: free
        target: {who: enemies, within: awareness, in_sight: true}
        do:
          to: self
          test: int
          success:
            - {to: other, prepare: false}
            - {to: other, inflict: stunned, if: {other: {body: robot}}}

  pit-brawler:
    name: Brawler
    text: Leads from the front, usually with the forehead.
    cost: 13
    abilities:
      - {modify: {health: 1, skills: {battle_cry: str}}}
      - {name: Haymaker, if: {skill: melee}, modify: {dice: [damage]}}
      - {name: Pile in, aura: true, if: {attack: fight}, modify: {skill: 1}}

  trail-boss:
    name: Trail Boss
    text: Has never lost a wagon that anyone can prove.
    cost: 4
    abilities:
      - {name: This way, aura: true, modify: {ignores: [difficult_ground]}}
      - name: Keep up
        use: free
        target: {who: friends, within: presence, in_sight: true, where: {engaged: false}}
        limit: {per: round}
        do: {act: move}

  town-marshal:
    name: Marshal
    text: Elected by a show of hands, several of them her own.
    faction: settlers
    cost: 6
    abilities:
      - {modify: {presence: 1}}
      - {name: Wait for it, aura: true, if: {reaction: true}, modify: {skill: 2}}
      - name: Eyes up
        when: activation_ends
        do: {to: {who: friends, within: presence, in_sight: true, nearest: 1, where: {prepared: false}}, prepare: true}

  road-tyrant:
    name: Road Tyrant
    text: The pension plan is that there will be more for everyone else.
    faction: raiders
    cost: 3
    abilities:
      - {name: Faster!, aura: true, modify: {charge: 1}}
      - {name: More scared of me, aura: true, if: {charging: true}, modify: {skill: 1}}
      - name: Make an example
        when: kills
        limit: {per: round}
        do: {to: {who: friends, within: presence, in_sight: true, nearest: 1}, act: [move, attack]}

  vat-elder:
    name: Vat Elder
    text: First out of the tank, and remembers who held the lid down.
    faction: mutants
    cost: 3
    abilities:
      - {name: We have had worse, aura: true, modify: {armour: {energy: 1}, immune: [stunned]}}
      - name: Get up
        when: activates
        do: {to: {who: friends, within: presence, nearest: 1, where: {body: mutant, half_health: true}}, heal: 1}

  keeper-of-the-rule:
    name: Keeper of the Rule
    text: Knows all four hundred articles, and which ones are about aiming.
    faction: order
    cost: 4
    abilities:
      - {name: Firing drill, aura: true, if: {attack: shoot, self: {moved: false}}, modify: {skill: 1}}
      - name: Name the heretic
        use: free
        limit: {times: 2, per: battle}
        target: {who: enemies, in_sight: true}
        do: {boost: {enemy_skill: 1}, lasts: {rounds: 1}}

  master-process:
    name: Master Process
    text: It has been on hold with head office for ninety years.
    faction: machines
    cost: 3
    abilities:
      - {modify: {presence: 1}}
      - {name: Shared targeting, aura: true, if: {attack: shoot}, modify: {ignore_cover: 1}}
      - name: Last upload
        when: is_removed
        do: {to: {who: friends, within: presence}, prepare: true}

  pack-alpha:
    name: Pack Alpha
    text: Eats first.
    faction: wildlife
    cost: 4
    abilities:
      - {modify: {presence: 1}}
      - {name: Run them down, aura: true, if: {attack: fight, other: {wounded: true}}, modify: {dice: [damage]}}
      - name: Howl
        use: free
        limit: {per: battle}
        do: {to: {who: friends, and_self: true, within: presence}, boost: {charge: 1}, lasts: {rounds: 1}}
