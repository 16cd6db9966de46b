"""The form for whatever is selected."""

from functools import partial
from typing import get_args

from pydantic import TypeAdapter

from game.art.table.terrain import LOOKS, OUTLINE, look_of
from game.content.errors import KeyPath
from game.content.schema.cards import ForceEntry
from game.content.schema.fields import Inches
from game.content.schema.scenario import (
    Hazard,
    Marker,
    MarkerContents,
    Region,
    Scenario,
    Terrain,
    Zone,
    entries_of,
)
from game.content.schema.words import ExpertiseSkill, TerrainKind, ZoneType
from game.content.text.objectives import objective_text
from game.content.text.phrases import as_words
from game.ui.editor import elements, shapes
from game.ui.editor.draft import ScenarioDraft
from game.ui.editor.form import ElementForm, worded
from game.ui.editor.palette import terrain_text

_NUMBERS = {
    "from_round": ("From round", 1, 100),
    "held": ("If still held", 0, 50),
    "difficulty": ("Difficulty", -20, 20),
}
"""The label and range of an objective's number, where its key does not say enough."""
_EDGES = worded(("north", "south", "east", "west"))


def title_of(draft: ScenarioDraft, steps: KeyPath) -> str:
    thing = elements.get(draft.scenario, steps)
    match thing:
        case Terrain():
            return thing.name or _noun(thing, draft)
        case Region() if steps[0] == "sides":
            return f"{elements.get(draft.scenario, steps[:2]).name} deploys here"
        case Region():
            return title_of(draft, steps[:2])
        case ForceEntry():
            return thing.name or draft.cards.units[thing.unit].name
        case Marker() | Zone():
            return thing.name or "Marker"
        case tuple():
            return "Event site"
        case _:
            return str(thing.name or f"Objective: {thing.kind}")


def _noun(piece: Terrain, draft: ScenarioDraft) -> str:
    look = look_of(piece, draft.has_map)
    return (piece.kind if look == OUTLINE else look).capitalize()


def element_form(form: ElementForm) -> None:
    match form.thing:
        case Terrain():
            _terrain(form)
        case Region():
            if form.steps[0] == "objectives":
                _objective(form.of(form.steps[:2]))
            _region(form)
        case Zone():
            _zone(form)
        case Marker():
            _marker(form)
        case ForceEntry():
            form.note("It starts the battle here.")
        case tuple():
            form.note("Events put creatures and drops at sites. With none, they use the middle.")
        case _:
            _objective(form)
    _place(form)


def _sticks(form: ElementForm) -> dict[str | None, str]:
    sticks = form.draft.rules.sticks
    return {stick: f'{stick.capitalize()}, {inches:g}"' for stick, inches in sticks.items()}


def _terrain(form: ElementForm) -> None:
    piece: Terrain = form.thing

    def change_kind(kind: TerrainKind) -> None:
        spare = elements.spare_door_name(form.draft.scenario) if kind == "door" else None
        form.change(
            kind=kind,
            name=piece.name or spare,
            look=piece.look if piece.look in LOOKS[kind] else None,
            height=piece.height or ("orange" if kind == "platform" else None),
            ladder=piece.ladder and kind == "platform",
        )

    form.note(terrain_text(piece.kind, form.draft.rules))
    form.pick("Kind", "kind", worded(get_args(TerrainKind)), change_kind)
    if len(looks := LOOKS[piece.kind]) > 1:
        form.ui.dropdown(
            form.row("Look"),
            "Look",
            worded(looks),
            look_of(piece, form.draft.has_map),
            form.setter("look"),
        )
    if piece.kind == "door":
        form.name(optional=False)
    unlimited = {} if piece.kind == "platform" else {None: "Over everything"}
    form.pick("Height", "height", {**unlimited, **_sticks(form)})
    if piece.kind == "platform":
        tip = "With a ladder, climbing needs no Agility test."
        spot = form.column.cut_top(28, 5)
        form.ui.toggle(spot, "Ladder", piece.ladder, form.setter("ladder"), tip=tip)


def _region(form: ElementForm) -> None:
    def along(edge: str) -> None:
        form.change(edge=edge, points=None)

    options = {edge: f"Along the {edge}" for edge in _EDGES}
    spot = form.row("Edge")
    form.ui.dropdown(spot, "Edge", options, form.thing.edge, along, placeholder="As drawn")
    if form.thing.edge:
        form.pick("Depth", "depth", _sticks(form))


def _zone(form: ElementForm) -> None:
    zone: Zone = form.thing
    form.name(optional=False)
    form.pick("Type", "type", {None: "None", **worded(get_args(ZoneType))})
    radiation = form.draft.radiation_levels
    levels = {(level,): level.capitalize() for level in radiation}
    form.pick("Radiation", "radiation", {(): "None", **levels})

    def change(key: str, amount: int) -> None:
        harm = {**(zone.hazard.model_dump() if zone.hazard else {}), key: amount}
        does = any(harm.get(part) for part in ("damage", "penalty", "do"))
        if does and zone.hazard:
            form.change(hazard=elements.altered(zone.hazard, **{key: amount}))
        else:
            form.change(hazard=Hazard.model_validate(harm) if does else None)

    for key, most in (("damage", 50), ("penalty", 10)):
        caption, value = key.capitalize(), getattr(zone.hazard, key, 0)
        form.ui.stepper(form.row(caption), caption, value, partial(change, key), 0, most)


def _marker(form: ElementForm) -> None:
    form.name()
    form.pick("Skill", "skill", worded(get_args(ExpertiseSkill)))
    form.number("Difficulty", "difficulty", -20, 20)
    gear = sorted(form.draft.cards.gear.items(), key=lambda pair: pair[1].name)
    finds = {MarkerContents(item=name): card.name for name, card in gear}
    usual = "No find" if form.thing.opens else "A face-down find"
    form.pick(
        "Holds", "holds", {None: usual, MarkerContents(objective=True): "An objective", **finds}
    )
    form.opens()


def model_names(scenario: Scenario, draft: ScenarioDraft) -> list[str]:
    units = draft.cards.units
    return list(dict.fromkeys(e.name or units[e.unit].name for _, e in entries_of(scenario)))


def _objective(form: ElementForm) -> None:
    goal, scenario = form.thing, form.draft.scenario
    form.note(objective_text(goal, scenario))
    form.name()
    form.number("Points", "points", 0, 50)
    form.pick(
        "Scored by", "side", {None: "Either side", **{s.name: s.name for s in scenario.sides}}
    )
    keys = type(goal).model_fields
    if "within" in keys:
        form.pick("Within", "within", _sticks(form))
    if "to" in keys and not keys["to"].is_required():
        edges = {Region.model_validate({"edge": edge}): f"The {edge} edge" for edge in _EDGES}
        form.pick("Carry to", "to", {None: "Deployment area", **edges}, partial(_carry_to, form))
    for key, field in keys.items():
        if key != "points" and field.annotation is int:
            label, least, most = _NUMBERS.get(key, (as_words(key).capitalize(), 0, 50))
            form.number(label, key, least, most)
    if "opens" in keys:
        form.opens()
    if "model" in keys:
        anyone = {} if keys["model"].is_required() else {None: "Any model"}
        form.pick("Model", "model", {**anyone, **{n: n for n in model_names(scenario, form.draft)}})
    if goal.placed_as() == "area" and form.draft.selected == form.steps:
        _region(form.of((*form.steps, "to")))


def _carry_to(form: ElementForm, region: Region | None) -> None:
    form.draft.select(form.steps)  # The area that was selected may be about to go.
    form.change(to=region)


def _place(form: ElementForm) -> None:
    """Show the fields for exact positions and sizes."""
    rules, steps, points = form.draft.rules, form.steps, form.draft.outline(form.steps)
    if not points or getattr(form.thing, "edge", None):
        return
    middle = shapes.centre_of(points)

    def retype(caption: str, old: float, text: str) -> None:
        def change(scenario: Scenario) -> Scenario:
            new = TypeAdapter(Inches).validate_python(text.strip())
            if caption in ("East", "North"):
                by = (new - old, 0) if caption == "East" else (0, new - old)
                return elements.moved(scenario, rules, steps, shapes.shift(*by))
            degrees = shapes.frame_round(points).turn + 90 * (caption == "Width")
            move = shapes.stretch(middle, degrees, max(new, shapes.THINNEST) / old)
            return elements.moved(scenario, rules, steps, move)

        form.edit(change)

    lengths = {"East": middle[0], "North": middle[1]}
    if len(points) > 1:
        frame = shapes.frame_round(points)
        lengths |= {"Length": frame.length, "Width": frame.width}
    form.inches({name: (value, partial(retype, name, value)) for name, value in lengths.items()})
