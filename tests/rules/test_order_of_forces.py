"""A battle does not depend on the order of a force list, or on which way an attack is aimed."""

from random import Random

from msgspec.structs import asdict, replace

from game.content.schema.scenario import Scenario
from game.content.setup import make_setup
from game.rules import engine
from game.rules.attacks import Shoot, Throw
from game.rules.core.state import Roll
from game.rules.movement import Move, straight_moves
from tests.support.cards import box
from tests.support.setups import built_in

GUARDS_AND_BOMBS = ("caravan-guard", "quarry-crawler", "ghoul-shambler", "dirt-farmer")
LONGEST = 400


def crowd(seed, shuffled=False):
    """Shipped units with blasts, Leaders and creatures, packed close on a small table."""
    library, rng = built_in(), Random(seed)
    cards = library.cards
    units = sorted(name for name, unit in cards.units.items() if unit.base <= 50)
    blasts = sorted(name for name, weapon in cards.weapons.items() if weapon.blast)
    spots = [(3 + 2.1 * x, 3 + 2.1 * y) for x in range(4) for y in range(4)]
    rng.shuffle(spots)

    def force(side, size):
        entries = []
        for number in range(size):
            unit = rng.choice(GUARDS_AND_BOMBS if number % 2 else units)
            entry = {"unit": unit, "name": f"{side}{number}", "at": spots.pop()}
            entry["weapons"] = [*cards.units[unit].weapons[:1], rng.choice(blasts)]
            entry["heroic"] = rng.random() < 0.2
            entry["leader"] = None if number else rng.choice(sorted(cards.leaders))
            entries.append(entry)
        if shuffled:
            entries.reverse()
        return entries

    scenario = {
        "name": "Crowd",
        "table": {"width": 14, "depth": 14},
        "rounds": 3,
        "terrain": [box("barricade", 11, 2, 11.3, 9)],
        "objectives": [{"kind": "hold", "at": (6, 6)}],
        "events": rng.sample(sorted(cards.events), 2),
        "sides": [{"name": side, "force": force(side, 6)} for side in "AB"],
        "creatures": force("C", 2),
    }
    return make_setup(Scenario.model_validate(scenario), cards, library.rules)


def by_name(state, action):
    fields = asdict(action)
    for key in fields.keys() & {"model", "target"}:
        fields[key] = fields[key] is not None and state.models[fields[key]].name
    return repr((type(action).__name__, fields))


def stops(setup, seed):
    """The state at each stop, with dice and choices that do not know the models' numbers."""
    (state, _), rng = engine.begin(setup), Random(seed)
    for _ in range(LONGEST):
        if state.waiting is None:
            return
        yield state
        if isinstance(state.waiting, Roll):
            answer = tuple(rng.randrange(die.sides) for die in state.waiting.dice(state))
        else:
            answer = rng.choice(sorted(engine.choices(state), key=lambda a: by_name(state, a)))
        if isinstance(answer, Move):
            paths = list(straight_moves(state, state.models[answer.model], answer.pace))
            answer = replace(answer, path=rng.choice(paths))
        engine.apply(state, answer)


def position(state):
    models = {
        m.name: (m.place, m.base, m.damage, m.radiation, m.profile.conditions, state.luck[m.unit])
        for m in state.models
    }
    return type(state.waiting).__name__, state.score, models


def test_reversing_the_force_lists_changes_nothing(scale):
    for seed in range(scale(6, 300)):
        battles = (stops(crowd(seed, shuffled), seed) for shuffled in (False, True))
        for step, (one, other) in enumerate(zip(*battles, strict=True)):
            assert position(one) == position(other), f"seed {seed}, step {step}"


def test_a_blast_at_a_model_and_one_at_the_ground_under_it_are_the_same_attack(scale):
    compared = 0
    for seed in range(scale(2, 100)):
        for state in stops(crowd(seed), seed):
            for shot in (each for each in engine.choices(state) if isinstance(each, Shoot)):
                fields = asdict(shot)
                throw = Throw(at=state.models[fields.pop("target")].base.centre, **fields)
                if not engine.why_not(state, throw):
                    assert throw.aimed(state) == shot.aimed(state), f"seed {seed}"
                    compared += 1
    assert compared > 50
