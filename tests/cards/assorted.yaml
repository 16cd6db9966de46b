# Rules of the sort that skirmish games have. Each `text` says what the card was meant to do.
gear:
  lone-walker:
    <<: &perk {kind: perk, cost: 5}
    name: Lone Walker
    text: One more skill with no friend in its presence.
    abilities: {if: {unless: {self: {near: {who: friends, within: presence}}}}, modify: {skill: 1}}
  early-riser:
    <<: *perk
    name: Early Riser
    text: Moves a colour further in the first two rounds.
    abilities: {if: {unless: {from_round: 3}}, modify: {move: 1}}
  last-rites:
    <<: *perk
    name: Last Rites
    text: Once a battle, when a unique friend falls in its awareness, it may attack at once.
    abilities:
      when: friend_is_removed
      if: {other: {unique: true}, other_within: awareness}
      limit: {per: battle}
      do: {act: attack}
  pack-hunter:
    <<: *perk
    name: Pack Hunter
    text: Rolls a damage die more when two or more of the target's enemies touch it.
    abilities:
      if: {attack: fight, other: {near: {who: enemies, within: touching, at_least: 2}}}
      modify: {dice: damage}
  bully:
    <<: *perk
    name: Bully
    text: One more damage to a model with less Health left than it has.
    abilities: {if: {other_has_less: health}, modify: {damage: 1}}
  first-strike:
    <<: *perk
    name: First Strike
    text: Two more skill against a model that has yet to activate this round.
    abilities: {if: {other: {activated: false}}, modify: {skill: 2}}
  duellist:
    <<: *perk
    name: Duellist
    text: One more skill against a model that carries a given weapon, or any relic.
    abilities:
      if: {any_of: [{other: {weapons: rebar-club}}, {other: {weapon_tags: relic}}]}
      modify: {skill: 1}
  high-ground:
    <<: *perk
    name: High Ground
    text: One more skill when it stands higher than its target.
    abilities: {if: {other_has_less: height}, modify: {skill: 1}}
  last-stand:
    <<: *perk
    name: Last Stand
    text: One more skill while its side has fewer models on the table than the enemy.
    abilities: {if: {outnumbered: true}, modify: {skill: 1}}
  tin-opener:
    <<: *perk
    name: Tin Opener
    text: One more skill against a model in power armour.
    abilities: {if: {other: {gear_kind: power_armour}}, modify: {skill: 1}}
  glow-fed:
    <<: *perk
    name: Glow-Fed
    text: One more skill while it has two or more radiation damage.
    abilities: {if: {self: {radiation: {at_least: 2}}}, modify: {skill: 1}}
  bounty-hunter:
    <<: *perk
    name: Bounty Hunter
    text: One more skill against a model that cost 100 caps or more.
    abilities: {if: {other: {cost: {at_least: 100}}}, modify: {skill: 1}}
  bad-company:
    <<: *perk
    name: Bad Company
    text: Models near it that are not raiders have one less skill.
    abilities:
      aura: {who: everyone, within: red, where: {unless: {faction: raiders}}}
      modify: {skill: -1}
