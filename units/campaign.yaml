# The origins' traits that karma does not lend. The rest are in wasteland.yaml.
gear:
  target-lock:
    name: Target Lock
    text: An android's trait. It has already worked out where you will be.
    kind: perk
    tags: [trait]
    cost: 8
    abilities: {if: {attack: shoot, self: {moved: false}}, modify: {skill: 1}}

  skitter:
    name: Skitter
    text: A cockroach's trait. The light comes on, and it is somewhere else.
    kind: perk
    tags: [trait]
    cost: 8
    abilities: {if: {attack: shoot, self: {moved: true}}, modify: {enemy_skill: -1}}

  hundred-teeth:
    name: A Hundred Teeth
    text: A rat swarm's trait. No one bite is the problem.
    kind: perk
    tags: [trait]
    cost: 7
    abilities: {if: {attack: fight}, modify: {dice: reduction}}

  long-arms:
    name: Long Arms
    text: A giant's trait. Out of reach is a matter of opinion.
    kind: perk
    tags: [trait]
    cost: 7
    abilities: {modify: {charge: 1, throw: 1}}

  take-root:
    name: Take Root
    text: A plant's trait. Give it a minute and it is part of the scenery.
    kind: perk
    tags: [trait]
    cost: 8
    abilities: {if: {self: {moved: false}}, modify: {armour: {physical: 1}}}

  slow-burn:
    name: Slow Burn
    text: A radioactive one's trait. Its handshake blisters.
    kind: perk
    tags: [trait]
    cost: 7
    abilities: {when: hits, if: {attack: fight}, do: {to: other, damage: 1, type: radiation}}

  blur:
    name: Blur
    text: A speedster's trait. Mostly seen leaving.
    kind: perk
    tags: [trait]
    cost: 8
    abilities: {modify: {ignores: reactions}}

  far-sight:
    name: Far Sight
    text: A seer's trait. Ducks a moment before the bang.
    kind: perk
    tags: [trait]
    cost: 7
    abilities:
      - {modify: {awareness: 1}}
      - {if: {reaction: true}, modify: {skill: 1}}

  third-eye:
    name: Third Eye
    text: A seer's trait. Keeps it under a hat, out of politeness.
    kind: perk
    tags: [trait]
    cost: 9
    abilities: {modify: {ignore_cover: 1}}

  clever-hands:
    name: Clever Hands
    text: A tinker's trait. Has never met a lid that stayed on.
    kind: perk
    tags: [trait]
    cost: 5
    abilities: {if: {skill: [lockpick, computers, search]}, modify: {skill: 2}}

  home-loads:
    name: Home Loads
    text: A tinker's trait. Stand to one side.
    kind: perk
    tags: [trait]
    cost: 7
    abilities:
      name: Home load
      use: free
      limit: {per: battle}
      do: {boost: {damage: 1}, only: {attack: shoot}, until: hits}

  second-chance:
    name: Second Chance
    text: A foundling's trait. Was left for dead once, and did not care for it.
    kind: perk
    tags: [trait]
    cost: 7
    abilities: {use: free, if: {self: {half_health: true}}, limit: {per: battle}, do: {heal: 1}}

  nobodys-target:
    name: Nobody's Target
    text: A foundling's trait. There is always somebody more worth shooting.
    kind: perk
    tags: [trait]
    cost: 7
    abilities:
      if: {attack: shoot, self: {near: {who: friends, within: orange}}}
      modify: {enemy_skill: -1}
