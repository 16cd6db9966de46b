"""`odds`: one attack exactly, or one weapon against every unit."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from game.cli.batch_options import names_in
from game.cli.shared import CardsOption, JsonOption, console, open_library, print_json, warn
from game.content.errors import BadInput

if TYPE_CHECKING:
    from game.content.schema.cards import Cards
    from game.rules.core.situation import Attack
    from game.rules.odds import Risk
    from game.rules.odds.duel import Duel

commands = typer.Typer()

COVERS = (0, 1, 2)
BAR_WIDTH = 40


def _ids_option(text: str) -> Any:
    return typer.Option(metavar="ID", help=f"{text} Repeatable, or as A,B.")


@commands.command()
def odds(
    attacker: Annotated[str, typer.Argument(help="A unit's id.")],
    weapon: Annotated[str, typer.Argument(help="A weapon's id.")],
    target: Annotated[str | None, typer.Argument(help="A unit's id; all if left out.")] = None,
    band: Annotated[
        Literal["short", "long"], typer.Option("--range", case_sensitive=False)
    ] = "short",
    cover: Annotated[int, typer.Option(min=0, max=100, help="Covers on the line.")] = 0,
    quick: Annotated[bool, typer.Option("--quick", help="As a quick action.")] = False,
    critical: Annotated[bool, typer.Option("--critical", help="As a critical.")] = False,
    gear: Annotated[
        list[str] | None, _ids_option("The attacker's gear; chems count as taken.")
    ] = None,
    target_gear: Annotated[list[str] | None, _ids_option("The target's gear.")] = None,
    condition: Annotated[list[str] | None, _ids_option("A condition on the attacker.")] = None,
    target_condition: Annotated[list[str] | None, _ids_option("A condition on the target.")] = None,
    leader: Annotated[str | None, typer.Option(metavar="ID", help="Its Leader card.")] = None,
    cards: CardsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Exact odds of one attack on an unhurt target, before Luck."""
    from game.content.schema.cards import ForceEntry
    from game.rules.odds.duel import Duel, Duellist, kit_fault

    library = open_library(cards)
    known = library.cards
    shooter = Duellist(
        _checked_ids(known, "units", [attacker])[0],
        gear=_checked_ids(known, "gear", names_in(gear)),
        leader=_checked_ids(known, "leaders", [leader])[0] if leader else None,
        conditions=_checked_ids(known, "conditions", names_in(condition)),
    )
    (weapon,) = _checked_ids(known, "weapons", [weapon])
    worn = _checked_ids(known, "gear", names_in(target_gear))
    suffered = _checked_ids(known, "conditions", names_in(target_condition))
    if target is None:
        # If none can take the gear, the first says why.
        units = sorted(known.units)
        able = [
            u for u in units if not kit_fault(ForceEntry(unit=u, gear=worn), known, library.rules)
        ]
        targets = able or units
    else:
        targets = list(_checked_ids(known, "units", [target]))
    duels = {
        unit: Duel(known, library.rules, shooter, weapon, Duellist(unit, worn, None, suffered))
        for unit in targets
    }
    if target is None:
        _show_all(duels, quick, critical, as_json)
        return
    (duel,) = duels.values()
    if cover and duel.attack_kind == "fight":
        warn("There is no cover in a fight, so --cover changes nothing.")
    attack, risk = duel.attack(band, cover, quick, critical)
    if as_json:
        print_json(_risk_as_json(risk))
    else:
        _show_one(duel, attack, risk)


def _checked_ids(cards: Cards, section: str, names: Sequence[str]) -> tuple[str, ...]:
    from game.content.loading.references import unknown_id
    from game.content.schema.fields import as_id

    ids = tuple(map(as_id, names))
    for name in ids:
        if name not in getattr(cards, section):
            raise BadInput(unknown_id(section, name, getattr(cards, section)))
    return ids


def _risk_as_json(risk: Risk) -> dict[str, Any]:
    odds = risk.odds
    return {
        "hit": odds.hit,
        "kill": risk.kill,
        "mean": odds.mean,
        "damage": odds.damage,
        "conditions": {condition.id: condition.chance for condition in risk.conditions},
        "exact": risk.exact,
    }


def _show_one(duel: Duel, attack: Attack, risk: Risk) -> None:
    from game.battle.narration import attack_notes, skill_sum

    strike, out = attack.stats, console()
    needs = f"needs {strike.skill} ({skill_sum(attack.terms)})" if strike.skill else "a critical"
    out.print(f"{duel.attacker.name} with {duel.weapon.name} at {duel.target.name}", style="bold")
    target = duel.target
    armour = f", power armour {target.durability_left}" * bool(target.durability_left)
    out.print(f"Health {target.health_left}{armour}")
    blow = f"{strike.damage} {' or '.join(attack.situation.damage_types)}"
    dice = f"dice: {', '.join(strike.dice) or 'none'}"
    out.print("; ".join([needs, blow, dice, *attack_notes(attack)]))
    out.print(f"hit {risk.odds.hit:.1%}   kill {risk.kill:.1%}   mean damage {risk.odds.mean:.2f}")
    if risk.conditions:
        out.print("   ".join(f"{each.name} {each.chance:.1%}" for each in risk.conditions))
    if not risk.exact:
        out.print("These are estimates: the attack has too many outcomes to follow them all.")
    block = "#" if out.options.ascii_only else "█"
    for damage, chance in enumerate(risk.odds.damage):
        out.print(f"{damage:>3} {chance:>6.1%} {block * round(chance * BAR_WIDTH)}")


def _show_all(duels: dict[str, Duel], quick: bool, critical: bool, as_json: bool) -> None:
    from rich.table import Table

    from game.rules.odds.duel import BarredCritical

    first = next(iter(duels.values()))
    covers = COVERS if first.attack_kind == "shoot" else COVERS[:1]
    columns = [(band, cover) for band in first.ranges for cover in covers]
    rows: dict[str, dict[tuple[str, int], Risk]] = {}
    for unit, duel in duels.items():
        for band, cover in columns:
            with suppress(BarredCritical):
                risk = duel.attack(band, cover, quick, critical)[1]
                rows.setdefault(unit, {})[band, cover] = risk
    if as_json:
        cells = [
            {"target": unit, "range": band, "cover": cover, **_risk_as_json(risk)}
            for unit, found in rows.items()
            for (band, cover), risk in found.items()
        ]
        print_json({"table": cells})
        return
    title = f"{first.attacker.name} with {first.weapon.name}: mean damage and chance to kill"
    table = Table("Target", title=title, box=None, pad_edge=False, padding=(0, 0, 0, 2))
    for band, cover in columns:
        heading = f"{band}\ncover {cover}" if first.attack_kind == "shoot" else "fight"
        table.add_column(heading, justify="right", no_wrap=True)
    conditions = {
        unit: ", ".join(f"{each.name} {each.chance:.0%}" for each in found[columns[0]].conditions)
        for unit, found in rows.items()
        if columns[0] in found
    }
    if any(conditions.values()):
        table.add_column("conditions" + "\nshort, cover 0" * (first.attack_kind == "shoot"))
    for unit, found in rows.items():
        figures = [
            f"{each.odds.mean:.1f} {each.kill:>3.0%}" if each else "-"
            for each in map(found.get, columns)
        ]
        table.add_row(unit, *figures, *filter(None, [conditions.get(unit)]))
    console().print(table)
