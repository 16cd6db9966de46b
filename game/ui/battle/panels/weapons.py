"""A model's weapons with their odds against the target, its usable abilities, and its rules."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from game.art.cards.faces import weapon_strip
from game.art.charts import conditions_text, percent
from game.art.palette import ACCENT, BAD, FAINT, MUTED, TEXT
from game.art.picture import Picture
from game.battle.automatic_answers import risk_of
from game.content.text.rules_text import ability_text, card_lines
from game.rules import engine
from game.rules.abilities.activated import costs_karma, targets_of, why_not_pay
from game.rules.attacks import can_critical
from game.rules.core.battlefield import Battlefield
from game.rules.core.profile import CardAbility, Profile
from game.rules.core.state import Action, Model, State
from game.rules.movement.charge import Charge
from game.rules.odds import Risk, charge_risks
from game.ui.battle.input.selection import Selection
from game.ui.battle.panels.card import rules_of
from game.ui.battle.panels.rules_text import rules_text
from game.ui.battle.previews.attacks import fight_after
from game.ui.kit import Box, Ui, px

_STRIP = 240


def weapons_panel(
    ui: Ui,
    rect: Box,
    state: State,
    model: Model,
    selection: Selection | None = None,
    in_use: int | None = None,
    commit: Callable[[Action], object] = id,
) -> None:
    """With a `selection` the rows can be picked. `in_use` is the weapon in the forecast."""
    profile = model.profile
    rows: list[int | CardAbility] = [*range(len(profile.weapons))]
    # Improvising is the last weapon, and matters less than any ability.
    carried = len(profile.loadout.weapons)
    powers = [power for power in profile.activated if selection and not costs_karma(power)]
    rows[carried:carried] = powers
    if carried and not selection and not model.engaged:
        del rows[carried:]
    with ui.scroll(ui.panel(rect, pad=5), f"Weapons of model {model.id}") as column:
        for number, row in enumerate(rows, 1):
            key = str(number) if selection and number < 10 else ""
            if isinstance(row, int):
                _weapon(ui, column.cut_top(40, 2), state, model, row, selection, key, in_use)
            else:
                cost = "action" if row.ability.use == "action" else "free"
                ability_row(ui, column, state, row, selection, commit, key=key, detail=cost)
        rules_text(ui, column, rules_of(state, model))


def precompute_weapons(state: State, model: Model) -> Iterator[None]:
    """Draw a model's weapons ahead of their first showing, one at a time."""
    for slot in range(len(model.profile.weapons)):
        _look(state.battlefield, model.profile, slot, px(_STRIP))
        yield


@lru_cache(maxsize=128)
def _look(field: Battlefield, profile: Profile, slot: int, width: int) -> tuple[Picture, str]:
    weapon = profile.weapons[slot]
    lines = [": ".join(filter(None, line)) for line in card_lines(weapon, field.cards)]
    return weapon_strip(weapon, field.rules, width), "\n".join([weapon.name, *lines])


def _weapon(
    ui: Ui,
    row: Box,
    state: State,
    model: Model,
    slot: int,
    selection: Selection | None,
    key: str,
    in_use: int | None,
) -> None:
    weapon, left = model.profile.weapons[slot], Box(row)
    upper, lower = left.cut_right(72, 0).inset(4, 3).rows(2, gap=0)
    strip = left.cut_left(_STRIP)
    picture, tip = _look(state.battlefield, model.profile, slot, strip.w)
    odds = (
        _odds(selection.ahead, slot, selection.target, in_use)
        if selection and selection.target is not None
        else None
    )
    if selection:
        tip += f"\n{odds}" * isinstance(odds, str)
        if isinstance(odds, Risk) and odds.conditions:
            tip += f"\nAgainst this target: {conditions_text(odds)}"
        chosen = slot == (selection.weapon if in_use is None else in_use)
        label, pick = f"Weapon {slot + 1}", partial(selection.pick_weapon, slot)
        ui.button(row, label, pick, text="", key=key, style="row", selected=chosen, tip=tip)
    else:
        ui.tip(row, tip)
    ui.image(strip, picture)
    if isinstance(odds, Risk):
        ui.text(upper, f"hit {percent(odds.odds.hit)}", 14, TEXT, face="bold", align="right")
        ui.text(lower, f"kill {percent(odds.kill)}", 13, BAD if odds.kill else MUTED, align="right")
        return
    if slot in model.broken_weapons:
        ui.text(upper, "wrecked", 13, BAD, align="right")
    elif odds:
        ui.text(upper, "no attack", 13, FAINT, align="right", tip=odds)
    elif weapon.uses:
        uses = weapon.uses - model.attacks_made.get(slot, 0)
        ui.text(upper, f"{uses} left", 13, MUTED, align="right")
    if weapon.critical and "criticals" in model.profile.has:
        words = f"CP {model.cp.get(slot, 0)}/{weapon.critical.points}"
        colour = ACCENT if can_critical(model, slot) else MUTED
        ui.text(lower, words, 13, colour, align="right", tip="Critical Points")


def _odds(selection: Selection, slot: int, target: int, in_use: int | None) -> Risk | str:
    """The odds with this weapon, after a charge if it takes one, or why there are none."""
    act = selection.attack_on(target, slot)
    if slot == in_use or selection.mode == "charge":
        # A gun's row follows the forecast into a charge, although the gun could also shoot.
        clicked = selection.attack_on(target)
        act = clicked if isinstance(clicked, Charge) else act
    if reason := engine.why_not(selection.view, act):
        return reason
    if not isinstance(act, Charge):
        return risk_of(selection.view, act)
    _, fight = fight_after(selection.view, act, slot)
    if fight is None or fight.weapon != slot:
        return "It cannot fight with this."
    return charge_risks(selection.view, act, fight)[0]


def ability_row(
    ui: Ui,
    column: Box,
    state: State,
    power: CardAbility,
    selection: Selection | None,
    commit: Callable[[Action], object],
    *,
    key: str = "",
    detail: str = "",
) -> None:
    cards = state.battlefield.cards
    reason: str | None = "It can be used in this model's own activation."
    action: Callable[[], object] = tuple
    if selection:
        reason = None if selection.uses(power.key) else _why_not(selection, power)
        action = partial(selection.pick_ability, power.key)
        if power.ability.target is None:
            action = partial(commit, selection.use(power.key))
    icon = cards.gear[power.consumes].kind if power.consumes else "perk"
    ui.button(
        column.cut_top(28, 2),
        f"Use {power.name}",
        action,
        text=power.name,
        key=key,
        icon=None if costs_karma(power) else icon,
        detail=detail,
        tip=ability_text(power.ability, cards),
        disabled=reason,
        selected=bool(selection and selection.ability == power.key),
        style="row",
        size=14,
    )


def _why_not(selection: Selection, power: CardAbility) -> str | None:
    model, view = selection.model, selection.view
    assert model
    targets = targets_of(view, model, power)
    if not targets:
        return why_not_pay(view, model, power) or f"{power.name} has no target from here."
    return engine.why_not(view, selection.use(power.key, targets[0]))
