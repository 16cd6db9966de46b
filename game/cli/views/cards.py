"""Cards, forces and scenarios laid out for the terminal."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, get_args

from rich import box
from rich.console import Group, RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from game.content.checks.forces import force_faults
from game.content.equipment import force_cost, gear_of, weapons_of
from game.content.errors import short_path
from game.content.factions import faction_of
from game.content.library import Library
from game.content.loading.references import noun
from game.content.schema.cards import (
    Cards,
    Faction,
    Force,
    ForceEntry,
    Gear,
    PricedCard,
    Unit,
    Weapon,
)
from game.content.schema.ruleset import Ruleset
from game.content.schema.scenario import Scenario
from game.content.schema.words import ATTRIBUTES, DAMAGE_TYPES, CardStick, Stick
from game.content.setup import Setup
from game.content.text.objectives import objective_text
from game.content.text.phrases import capital, counted
from game.content.text.rules_text import (
    Line,
    ability_text,
    card_lines,
    faction_lines,
    generated_text,
    is_on_weapon,
)
from game.content.unplayed import unplayed_rules, unplayed_text
from game.rules.card_checks.surplus_dice import surplus_dice

_WIDTH = 88


def listing(library: Library, scenarios: dict[str, Scenario]) -> RenderableType:
    tables = []
    for section, cards in library.cards:
        rows = [
            (card_id, card.name, _kind(card), _caps(card, library))
            for card_id, card in sorted(cards.items(), key=lambda pair: (_kind(pair[1]), pair[0]))
        ]
        tables += [_list_table(section, rows)] if rows else []
    rows = [
        (name, found.name, counted(found.rounds, "round"), str(found.caps or ""))
        for name, found in scenarios.items()
    ]
    return Group(*tables, _list_table("scenarios", rows))


def card_view(section: str, card_id: str, library: Library) -> RenderableType:
    cards, rules = library.cards, library.rules
    card = getattr(cards, section)[card_id]
    caps = _caps(card, library)
    facts = [
        capital(noun(section)),
        _kind(card) * (section != "factions"),
        f"{caps} caps" * bool(caps),
    ]
    if isinstance(card, PricedCard):
        only = card.faction and not isinstance(card, Unit)
        facts += [f"{card.faction} only" if only else "", "unique" * card.unique, *card.tags]
    lines: list[Line] = []
    if isinstance(card, Unit):
        lines += _unit_lines(card_id, cards, rules)
    elif isinstance(card, Weapon):
        lines += _weapon_lines(card, rules)
    elif isinstance(card, Faction):
        units = [unit.name for unit in cards.units.values() if unit.faction == card_id]
        lines += [("Colour", card.colour or ""), ("Emblem", card.emblem)]
        lines += [("Units", ", ".join(sorted(units)))]
    elif isinstance(card, Force):
        lines += _force_lines(card.force, cards, rules)
        lines += faction_lines(faction_of(card.force, cards), cards)
        lines += [("Illegal", fault) for fault in force_faults(card, cards, rules)]
    lines += [("Warning", f"{capital(clause)}.") for clause in surplus_dice(card, rules)]
    lines += [("Warning", unplayed_text(unplayed_rules(card)))]
    lines += [
        ("Plays as", generated_text(ability, cards, is_on_weapon(card)))
        for ability in getattr(card, "abilities", ())
        if ability.text
    ]
    source = library.sources[section][card_id]
    origin = "built in" if source.built_in else f"{short_path(source.file)}:{source.line}"
    return _panel(
        f"{card.name} ({card_id})",
        Text(", ".join(dict.fromkeys(filter(None, facts)))),
        _grid(lines),
        _paragraphs(card_lines(card, cards)),
        Text(card.text, style="italic"),
        Text(origin, style="dim"),
    )


def scenario_view(setup: Setup) -> RenderableType:
    scenario, cards, rules = setup.scenario, setup.cards, setup.rules
    terrain = Counter(piece.kind for piece in scenario.terrain)
    facts = [
        ("Table", f'{scenario.table.width:g}" by {scenario.table.depth:g}"'),
        ("Rounds", str(scenario.rounds)),
        ("Caps", str(scenario.caps or "")),
        ("Terrain", ", ".join(f"{number} × {kind}" for kind, number in terrain.items())),
        ("Markers", str(len(scenario.markers) or "")),
        ("Events", ", ".join(dict.fromkeys(cards.events[name].name for name in scenario.events))),
        ("Warning", unplayed_text(unplayed_rules(setup))),
        ("House rules", ", ".join([*["tabletop"] * scenario.tabletop, *scenario.house_rules])),
        *(("Objective", objective_text(goal, scenario)) for goal in scenario.objectives),
        *(("Every model", ability_text(ability, cards)) for ability in scenario.abilities),
    ]
    groups = [(side.name, side.force, side.extras) for side in scenario.sides]
    groups += [("Creatures", (), scenario.creatures)] if scenario.creatures else []
    forces = [
        Group(
            Text(name, style="bold underline"),
            _grid(_force_lines(force, cards, rules, free)) or "",
        )
        for name, force, free in groups
    ]
    return _panel(scenario.name, Text(scenario.briefing, style="italic"), _grid(facts), *forces)


def _kind(card: Any) -> str:
    if isinstance(card, Weapon | Gear):
        return (card.skill if isinstance(card, Weapon) else card.kind).replace("_", " ")
    if isinstance(card, Faction):
        return ", ".join(dict.fromkeys(each.name for each in card.abilities if each.name))
    return getattr(card, "faction", None) or ""


def _caps(card: Any, library: Library) -> str:
    if isinstance(card, Force):
        return str(force_cost(card.force, library.cards, library.rules))
    return str(card.cost) if isinstance(card, PricedCard) else ""


def _stick(stick: Stick, rules: Ruleset) -> str:
    return f'{stick} ({rules.sticks[stick]:g}")'


def _unit_lines(unit_id: str, cards: Cards, rules: Ruleset) -> Iterator[Line]:
    unit = cards.units[unit_id]
    linked = {
        name: f"{unit.value_of(name)} ({'fixed' if isinstance(link, int) else link.upper()})"
        for name, link in unit.skills.items()
    }
    yield "Model", f"{unit.rank} {unit.body}, level {unit.level}, {unit.base:g} mm base"
    yield "S.P.E.C.I.A.L.", "  ".join(f"{a.upper()} {unit.special[a]}" for a in ATTRIBUTES)
    yield "Health", linked.pop("health")
    yield "Skills", ", ".join(f"{name.replace('_', ' ')} {value}" for name, value in linked.items())
    sticks = {name: unit.stick(name) for name in get_args(CardStick)}
    said = (f"{name} {_stick(stick, rules) if stick else 'none'}" for name, stick in sticks.items())
    yield "Sticks", ", ".join(said)
    yield "Armour", ", ".join(f"{kind} {unit.armour.get(kind, 0)}" for kind in DAMAGE_TYPES)
    yield "Use icons", ", ".join(unit.ap_icons)
    for name in unit.weapons:
        weapon = cards.weapons[name]
        profile = "; ".join(
            f"{title.lower()} {text}" for title, text in _weapon_lines(weapon, rules)
        )
        yield "Weapon", f"{weapon.name} ({weapon.cost} caps): {profile}"
    yield from (("Gear", f"{cards.gear[n].name} ({cards.gear[n].cost} caps)") for n in unit.gear)
    yield "In all", f"{force_cost([ForceEntry(unit=unit_id)], cards, rules)} caps"


def _weapon_lines(weapon: Weapon, rules: Ruleset) -> Iterator[Line]:
    yield "Damage", f"{weapon.damage} {' or '.join(weapon.types)}"
    reach = 0.0
    for title, band in (("Short", weapon.short), ("Long", weapon.long)):
        if band:
            reach += rules.sticks[band.stick]
            yield title, f'{band.stick} (to {reach:g}"), {_dice(band.dice)}'
    if not weapon.is_gun:
        yield "Rolls", _dice(weapon.dice)


def _dice(dice: Sequence[str]) -> str:
    kinds = Counter(dice).items()
    return " + ".join(counted(n, f"{kind} die", f"{kind} dice") for kind, n in kinds) or "no dice"


def _force_lines(
    force: Sequence[ForceEntry], cards: Cards, rules: Ruleset, free: Sequence[ForceEntry] = ()
) -> Iterator[Line]:
    for index, entry in enumerate((*force, *free)):
        unit = cards.units[entry.unit].name
        carried = [rules.heroic.name] if entry.heroic else []
        carried += [cards.leaders[entry.leader].name] if entry.leader else []
        carried += [cards.weapons[name].name for name in weapons_of(entry, cards)]
        carried += [cards.gear[name].name for name in gear_of(entry, cards)]
        who = f"{entry.name} ({unit})" if entry.name else unit
        price = f"{force_cost([entry], cards, rules)} caps" if index < len(force) else "free"
        yield price, f"{entry.count} × {who}: {', '.join(carried) or 'unarmed'}"
    if force:
        yield f"{force_cost(force, cards, rules)} caps", "in all"


def _grid(lines: Iterable[Line]) -> Table | None:
    grid = Table.grid(padding=(0, 2))
    for title, text in lines:
        if text:
            grid.add_row(Text(title, style="bold"), Text(text))
    return grid if grid.rows else None


def _paragraphs(lines: Iterable[Line]) -> Text:
    titled = (
        Text.assemble((f"{title.rstrip(':')}: ", "bold") if title else "", text)
        for title, text in lines
    )
    return Text("\n").join(titled)


def _panel(title: str, *parts: RenderableType | None) -> Panel:
    spaced = [piece for part in parts if part for piece in ("", part)][1:]
    return Panel(Group(*spaced), title=Text(title, style="bold"), title_align="left", width=_WIDTH)


def _list_table(section: str, rows: Sequence[Sequence[str]]) -> Table:
    table = Table(box=box.SIMPLE_HEAD)
    table.add_column(capital(section), min_width=22, overflow="fold")
    table.add_column("Name", min_width=24)
    table.add_column("", min_width=12)
    table.add_column("Caps" if any(row[3] for row in rows) else "", justify="right")
    for row in rows:
        table.add_row(*map(Text, row))
    return table
