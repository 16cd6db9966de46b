"""A designer's card needs no Python."""

from game.content.library import load_library
from tests.support.script import Script

NEW_CARD = """
name: A new card
table: {width: 24, depth: 24}
rounds: 3
conditions:
  marked:
    name: Marked
    lasts: {rounds: 2}
    abilities:
      - {modify: {enemy_skill: 1}}
      - {when: is_removed, do: {to: other, heal: 2}}
weapons:
  dart: {name: Dart, skill: pistol, cost: 1, damage: 2, short: {stick: blue}}
units:
  prey: &plain
    name: Prey
    faction: strays
    cost: 10
    special: {str: 4, per: 4, end: 3, cha: 4, int: 4, agi: 4, luc: 4}
    skills: {health: end, pistol: per}
    move: yellow
    charge: red
    awareness: red
    weapons: dart
  tallyman:
    <<: *plain
    name: Tallyman
    abilities:
      - name: Blood price
        use: free
        cost: {health: 2}
        target: {who: enemies, in_sight: true}
        do: {inflict: marked}
      - {name: Collector, if: {other: {condition: marked}}, modify: {damage: 1}}
      - {name: Paid in full, when: kills, if: {other: {condition: marked}}, do: {score: 2}}
sides:
  - {name: South, force: [{unit: tallyman, at: [5, 5]}]}
  - {name: North, force: [{unit: prey, at: [5, 12]}, {unit: prey, name: Spare, at: [20, 20]}]}
"""


def test_a_new_combination_of_abilities_works_from_yaml_alone(tmp_path):
    path = tmp_path / "new.yaml"
    path.write_text(NEW_CARD, encoding="utf-8")
    game = Script(setup=load_library().setup(path))
    game.use(game.tallyman, game.prey)
    assert game.tallyman.damage == 2
    game.shoot(game.tallyman, game.prey, skill=5, armour=1)
    assert (game.prey.place, game.state.score, game.tallyman.damage) == ("casualty", (2, 0), 0)
