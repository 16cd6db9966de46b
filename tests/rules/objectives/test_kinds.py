"""Every kind of objective has all of its parts, and no other code knows one kind from another."""

import re
from pathlib import Path

import pytest

import game
from game.ai.analysis.tasks import life_points, tasks_of
from game.content.schema.scenario import OBJECTIVE_KINDS, BaseObjective, new_objective
from game.content.text.objectives import wording
from game.rules.objectives.kinds import rules_of
from game.rules.objectives.objective import ObjectiveRules
from tests.support.cards import at
from tests.support.script import Script

each_kind = pytest.mark.parametrize("kind", OBJECTIVE_KINDS, ids=lambda kind: kind.__name__)
SCORING = ["cargo", *(name for name in vars(ObjectiveRules) if name.startswith("on_"))]


def example(kind):
    return new_objective(kind, at=(10, 10), to={"edge": "north"}, model="mark")


def test_the_loader_accepts_every_schema():
    assert set(BaseObjective.__subclasses__()) == set(OBJECTIVE_KINDS)


@each_kind
def test_it_has_a_class_that_scores(kind):
    assert vars(type(rules_of(example(kind)))).keys() & SCORING


@each_kind
def test_it_has_its_wording(kind):
    words = wording(example(kind))
    assert "1 point" in words.rule
    assert words.label and words.aim and words.title
    assert words.tip or not kind.placed_as()


@each_kind
def test_the_ai_sees_points_to_win(kind):
    state = Script(
        {"ann": at(5, 5)},
        {"mark": at(20, 20)},
        objectives=[example(kind).model_dump(mode="json", exclude_defaults=True)],
        markers=[{"at": [15, 15], "holds": {"objective": True}}],
    ).state
    at_places = [points for task in tasks_of(state) for points in (*task.points, *task.cargo)]
    assert max(*at_places, *(life_points(state, model) for model in state.models)) == 1


def test_only_its_three_parts_and_the_generator_name_a_kind():
    root, names = Path(game.__file__).parent, "|".join(kind.__name__ for kind in OBJECTIVE_KINDS)
    naming = {
        path.relative_to(root).as_posix()
        for path in root.rglob("*.py")
        if re.search(rf"\b({names})\b|\b(goal|objective)\.kind\b", path.read_text("utf-8"))
    }
    assert naming == {
        "content/schema/scenario.py",
        "rules/objectives/kinds.py",
        "content/text/objectives.py",
        "content/generator/__init__.py",
    }
