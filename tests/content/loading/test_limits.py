"""Any file at all gives a result or a clear error."""

import re
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.content.errors import BadInput
from game.content.library import load_library
from game.content.text.objectives import objective_text
from game.content.text.rules_text import card_lines
from tools.benchmarks.oversized_files import AT_THE_LIMITS, PAST_A_LIMIT

ROOT = Path(__file__).parents[3]
SAMPLES = [
    (ROOT / "tests/examples/cards.yaml").read_text(encoding="utf-8"),
    (ROOT / "tests/examples/crossroads.yaml").read_text(encoding="utf-8"),
    *(
        block
        for page in ("cards", "abilities", "scenarios")
        for block in re.findall(
            r"```yaml\n(.*?)```", (ROOT / f"docs/{page}.md").read_text(encoding="utf-8"), re.S
        )
    ),
]
WORDS = sorted({word for sample in SAMPLES for word in re.findall(r"[\w.-]+", sample)})
ODD = ["", "null", ".nan", "1e999", "-1", "0", "9" * 5000, "0.0001", "..", "a/b", "x" * 300, "<<"]
VALUES = st.recursive(
    st.sampled_from(ODD) | st.sampled_from(WORDS) | st.none(),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=2)
    ),
    max_leaves=4,
)


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_a_file_past_a_limit_is_refused(write, bare, name):
    make, words = PAST_A_LIMIT[name]
    problems = load_library().check([write(make().encode())])
    assert any(words in problem.message for problem in problems), problems[:3]


def test_a_scenario_at_the_limits_loads(write, bare):
    scenario = load_library().setup(write(AT_THE_LIMITS)).scenario
    assert (len(scenario.terrain), scenario.sides[0].force[0].count) == (1000, 200)


def places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@st.composite
def with_changed_values(draw):
    tree = yaml.load(draw(st.sampled_from(SAMPLES)), yaml.CBaseLoader)
    for _ in range(draw(st.integers(1, 2))):
        if not tree:
            break
        parent, key = draw(st.sampled_from(list(places(tree))))
        change = draw(st.sampled_from(["replace", "replace", "delete", "add"]))
        if change == "delete":
            del parent[key]
        elif change == "add" and isinstance(parent, dict):
            parent[draw(st.sampled_from([*WORDS, "format", "cards"]))] = draw(VALUES)
        else:
            parent[key] = draw(VALUES)
    return yaml.dump(tree, Dumper=yaml.CSafeDumper, sort_keys=False).encode()


@st.composite
def with_changed_bytes(draw):
    data = draw(st.sampled_from(SAMPLES)).encode()
    start = draw(st.integers(0, len(data)))
    marks = st.text("\t\n :-[]{},&*!|>'\"%#?<\\1a", max_size=4).map(str.encode)
    return (
        data[:start] + draw(marks | st.binary(max_size=3)) + data[start + draw(st.integers(0, 9)) :]
    )


@pytest.mark.parametrize("mutants", [with_changed_values(), with_changed_bytes()])
def test_a_mutated_file_gives_a_result_or_a_clear_error(write, scale, mutants):
    library = load_library()

    @settings(
        max_examples=scale(80, 4000),
        deadline=None,
        database=None,
        derandomize=True,
        suppress_health_check=list(HealthCheck),
    )
    @given(mutants)
    def holds(data):
        path = write(data)
        if problems := library.check([path]):
            assert all(problem.file and problem.message for problem in problems)
            return
        try:
            setup = library.setup(path)
        except BadInput:
            cards = load_library([path]).cards
        else:
            cards = setup.cards
            assert all(objective_text(goal, setup.scenario) for goal in setup.scenario.objectives)
        for _, section in cards:
            assert all(text for card in section.values() for _, text in card_lines(card, cards))

    holds()
