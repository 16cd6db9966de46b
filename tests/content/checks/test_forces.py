import pytest

from game.content.checks.forces import force_faults
from game.content.library import load_library
from game.content.schema.cards import Force

DRIFTER, HULK = {"unit": "sample-drifter"}, {"unit": "sample-hulk"}


@pytest.fixture
def faults(write, bare):
    path = write("""
        cards: cards.yaml
        leaders:
          boss: {name: Boss, cost: 10}
          mayor: {name: Mayor, cost: 10, faction: settlers}
        gear:
          scope: {name: Scope, kind: mod, fits: rifle, cost: 1}
          vest: {name: Vest, kind: armour, bodies: human, cost: 1}
          suit: {name: Suit, kind: power_armour, cost: 1}
          relic: {name: Relic, kind: item, unique: true, cost: 1}
          manual: {name: Manual, kind: perk, cost: 1, abilities: {modify: {skills: {pistol: agi}}}}
    """)
    library = load_library([path])
    return lambda *entries, caps=None: force_faults(
        Force(name="F", force=entries), library.cards, library.rules, caps
    )


def test_a_legal_force_may_mix_factions_and_spend_every_cap(faults):
    mayor = DRIFTER | {"leader": "mayor", "gear": ["scope", "vest"]}
    gunner = HULK | {"weapons": ["sample-pistol"], "gear": ["manual"]}
    assert faults(mayor, gunner, caps=62 + 72) == []
    assert faults(mayor, gunner, caps=133) == [
        "the force costs 134 caps, over the limit of 133; cut 1"
    ]


@pytest.mark.parametrize(
    ("entries", "words"),
    [
        ([{"unit": "sample-reporter", "count": 2}], "Reporter is unique"),
        ([DRIFTER | {"gear": "relic"}, HULK | {"gear": "relic"}], "Relic is unique"),
        ([DRIFTER | {"leader": "boss", "count": 2}], "one Leader"),
        ([DRIFTER | {"leader": "mayor"}, HULK | {"leader": "boss"}], "one Leader"),
        ([HULK | {"leader": "mayor"}], "only for the settlers faction"),
        ([HULK | {"gear": "vest"}], "only for a human"),
        ([HULK | {"weapons": "sample-pistol"}], "pistol skill"),
        ([HULK | {"gear": "scope"}], "no weapon to go on"),
        ([DRIFTER | {"gear": ["scope", "scope"]}], "no weapon to go on"),
        ([DRIFTER | {"gear": ["vest", "suit"]}], "wear one"),
        ([DRIFTER | {"count": 200}, HULK], "limit of 200"),
        ([{"unit": "sample-hull"}], "did you mean 'sample-hulk'"),
    ],
)
def test_an_illegal_force_is_told_why(faults, entries, words):
    (fault,) = faults(*entries)
    assert words in fault
