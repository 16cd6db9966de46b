"""The form for the scenario as a whole, shown while nothing is selected."""

from functools import partial

from game.content.equipment import force_cost
from game.content.errors import BadInput
from game.content.library import Library
from game.content.schema.scenario import (
    OBJECTIVE_KINDS,
    BaseObjective,
    Scenario,
    new_objective,
)
from game.content.text.objectives import objective_text, wording
from game.ui.common.previews import entry_name
from game.ui.editor import elements
from game.ui.editor.element_forms import model_names, title_of
from game.ui.editor.form import ElementForm
from game.ui.editor.ground_form import ground_form
from game.ui.setup.choices import USUAL_CAPS, mustered, new_seed

_CAPS_STEP = 50
_AT_RANDOM = ("random",)  # No force's id, since it is no text.


def scenario_form(form: ElementForm, library: Library) -> None:
    ui, scenario = form.ui, form.draft.scenario
    form.name(optional=False)
    ui.entry(
        form.column.cut_top(92, 5),
        "Briefing",
        scenario.briefing,
        done=lambda text: form.change(briefing=text.strip()),  # As the loader will read it.
        placeholder="Briefing: what the players are told",
        limit=2000,
        multiline=True,
    )
    table = form.of(("table",))
    sides = ("width", "depth")
    form.inches({key.capitalize(): (getattr(table.thing, key), table.setter(key)) for key in sides})
    ground_form(table)
    form.number("Rounds", "rounds", 1, 100)
    caps = scenario.caps or 0
    ui.stepper(
        form.row("Caps"),
        "Caps",
        caps,
        lambda amount: form.change(caps=amount or None),
        0,
        100_000,
        step=_CAPS_STEP,
        text=str(caps or "No limit"),
    )
    for number in range(len(scenario.sides)):
        _side(form.of(("sides", number)), number + 1, library)
    _objectives(form)


def _side(form: ElementForm, number: int, library: Library) -> None:
    draft, entries = form.draft, form.thing.force

    def take(choice: str | tuple[str]) -> None:
        if isinstance(choice, str):
            form.change(force=draft.cards.forces[choice].force)
            return
        try:
            force = mustered(
                library, draft.scenario.caps_for(number - 1) or USUAL_CAPS, str(new_seed())
            )
        except BadInput as error:
            form.ui.app.toast(str(error), bad=True)
        else:
            form.change(force=force.force)

    form.heading(f"Side {number}")
    form.name(f"Side {number}", optional=False)
    options: dict[str | tuple[str], str] = {_AT_RANDOM: "Pick one at random"}
    for name, force in draft.cards.forces.items():
        options[name] = f"{force.name} ({force_cost(force.force, draft.cards, draft.rules)})"
    form.ui.dropdown(
        form.row("Force"),
        f"Force {number}",
        options,
        next((name for name, force in draft.cards.forces.items() if force.force == entries), None),
        take,
        placeholder=f"Its own ({force_cost(entries, draft.cards, draft.rules)})",
        tip=", ".join(entry_name(entry, draft.cards) for entry in entries),
    )


def _objectives(form: ElementForm) -> None:
    draft, scenario = form.draft, form.draft.scenario
    form.heading("Objectives")
    for index, goal in enumerate(scenario.objectives):
        steps = "objectives", index
        form.ui.button(
            form.column.cut_top(26, 3),
            f"Objective {index + 1}",
            partial(draft.select, steps),
            text=title_of(draft, steps),
            style="row",
            tip=objective_text(goal, scenario),
            size=14,
        )
    model = model_names(scenario, draft)[-1]
    blanks = [new_objective(kind, model=model) for kind in OBJECTIVE_KINDS if not kind.placed_as()]
    placeless = {blank: wording(blank).title for blank in blanks}

    def add(goal: BaseObjective) -> None:
        def with_goal(before: Scenario) -> Scenario:
            return elements.added(before, "objectives", goal)[0]

        form.edit(with_goal)
        draft.select(("objectives", len(draft.scenario.objectives) - 1))

    tip = "The objectives that have a place are in the palette."
    spot = form.column.cut_top(28)
    form.ui.dropdown(spot, "Add objective", placeless, None, add, placeholder="Add…", tip=tip)
