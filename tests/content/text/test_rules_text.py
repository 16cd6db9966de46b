import pytest
import yaml

from game.content.library import load_library
from game.content.schema.abilities import Ability
from game.content.schema.cards import Cards, Condition, EventCard, Weapon
from game.content.text.objectives import objective_text
from game.content.text.rules_text import ability_text, card_lines

CARDS = Cards(conditions={"burning": Condition(name="Burning")})


@pytest.mark.parametrize(
    ("ability", "text"),
    [
        (
            "{aura: true, if: {attack: shoot, range: long}, modify: {skill: 1}}",
            "Each friend in sight within presence has +1 skill on long-range shooting attacks.",
        ),
        (
            "{if: {attack: shoot, self: {moved: true}}, modify: {enemy_skill: -1}}",
            "Shooting attacks against this model are at −1 skill if it has moved this round.",
        ),
        (
            "{if: {other: {body: robot}}, modify: {armour: {energy: 1}}}",
            "This model has +1 energy armour if the attacker is a robot.",
        ),
        (
            "{modify: {move: -1, charge: -1, cannot: [prepare, react]}}",
            "This model loses 1 colour of move and charge, and cannot Prepare or react.",
        ),
        (
            "{when: is_hit, if: {attack: fight}, do: {inflict: burning, to: other}}",
            "When this model is hit by a close-combat attack, the attacker gains Burning.",
        ),
        (
            "{when: activates, limit: {per: battle}, do: [{heal: 1}, {gain_ap: 2}]}",
            "Once per battle, when this model activates, it heals 1 damage and gains 2 AP.",
        ),
        (
            "{when: moves, if: {unless: {self: {engaged: true}}}, do: {heal: 1}}",
            "After this model moves, unless it is engaged, it heals 1 damage.",
        ),
        (
            "{use: action, cost: {ap: 1}, target: {who: enemies, within: red},"
            " do: {test: end, hard: true, failure: {damage: 2, type: energy}}}",
            "Action, spend 1 AP: Choose an enemy within red. That model takes a hard Endurance"
            " test. If it fails, it takes 2 energy damage.",
        ),
    ],
)
def test_an_ability_reads_as_on_a_card(ability, text):
    assert ability_text(Ability.model_validate(yaml.safe_load(ability)), CARDS) == text


def test_a_weapon_speaks_of_itself_and_its_target():
    weapon = Weapon.model_validate(
        yaml.safe_load("""
        {name: W, cost: 1, skill: melee, damage: 1, critical: {points: 2, damage: 1},
         effects: {cost: [star, star], damage: 1, do: {inflict: burning}},
         abilities: {if: {charging: true}, modify: {dice: damage}}}
        """)
    )
    assert card_lines(weapon, CARDS) == [
        ("Star + star", "+1 damage. The target gains Burning."),
        ("Critical (2 CP)", "A sure hit with +1 damage."),
        ("", "This weapon has +1 damage die on charging attacks."),
    ]


def test_an_event_falls_on_everyone():
    effects = [{"heal": 1}, {"damage": 1, "to": {"who": "everyone", "where": {"body": "robot"}}}]
    assert card_lines(EventCard(name="Rain", do=effects), CARDS) == [
        ("", "Each model heals 1 damage. Each robot takes 1 physical damage.")
    ]


def test_objectives_say_who_scores_what(write, tmp_path):
    text = (tmp_path / "crossroads.yaml").read_text(encoding="utf-8")
    text = text.replace("sample-hulk}", "sample-hulk, name: Tiny}", 1).replace(
        "objectives:",
        """objectives:
  - {kind: kill, model: tiny, points: 3}
  - {kind: escape, side: North, to: {edge: south}}""",
    )
    scenario = load_library().setup(write(text)).scenario
    assert [objective_text(goal, scenario) for goal in scenario.objectives[:3]] == [
        "North: Remove tiny: 3 points.",
        "North: Get your models off the table from the south edge: 1 point each.",
        "Have more models within orange of the objective at (18, 18) than the enemy:"
        " 2 points at the end of each round.",
    ]
