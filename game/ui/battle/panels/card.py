"""A model's card as it is now, and a dialog with all its cards."""

from collections import Counter

from game.art.cards.faces import (
    LiveStats,
    card_picture,
    gear_card,
    unit_card,
    unit_design,
    unit_numbers,
    weapon_card,
)
from game.art.models.figures import figure_for
from game.art.picture import Picture
from game.content.schema.cards import ArmourRating, Gear, Leader
from game.content.schema.words import ATTRIBUTES, DAMAGE_TYPES, DamageType
from game.content.text.phrases import counters_text, joined, rads_text
from game.content.text.rules_text import Line, ability_text, card_lines, faction_lines
from game.memo import memoised
from game.rules.abilities.modifiers import attribute, stick
from game.rules.abilities.selectors import reaches
from game.rules.attacks.damage import DamageSource, defence_of
from game.rules.core.battlefield import Battlefield
from game.rules.core.luck import luck_left
from game.rules.core.profile import Profile
from game.rules.core.situation import NO_SITUATION
from game.rules.core.state import Model, State
from game.rules.turn.activation import use_icons
from game.ui.battle.table.board import condition_lines
from game.ui.kit import Box, Ui
from game.ui.kit.dialogs import Dialog


def card_of(state: State, model: Model, width: int, height: int | None = None) -> Picture:
    field, live = state.battlefield, _live_stats(state, model)
    return unit_card(model.profile.loadout.unit, field.cards, field.rules, width, height, live)


def numbers_of(state: State, model: Model, width: int, height: int) -> Picture:
    """The card without its rules text, which `rules_of` gives."""
    field, live = state.battlefield, _live_stats(state, model)
    return unit_numbers(model.profile.loadout.unit, field.cards, field.rules, width, height, live)


def rules_of(state: State, model: Model) -> list[Line]:
    """The rules text of the model and of all that it carries, with its conditions first."""
    printed, carried = _printed_lines(state.battlefield, model.profile)
    return [*_present_lines(state, model), *printed, *_extra_lines(state, model), *carried]


@memoised
def _printed_lines(field: Battlefield, profile: Profile) -> tuple[list[Line], list[Line]]:
    """The lines of the unit's own card, and one for each other card that has rules."""
    own = [*unit_design(profile.loadout.unit, field.cards, field.rules, LiveStats()).lines]
    if profile.unplayed:
        own.insert(0, ("Not played", f"{joined(profile.unplayed)} (words only)."))
    return own, [
        (card.name, " ".join(": ".join(filter(None, line)) for line in lines))
        for card in (*profile.weapons, *_upgrades(field, profile))
        if (lines := card_lines(card, field.cards))
    ]


def _live_stats(state: State, model: Model) -> LiveStats:
    profile, loadout = model.profile, model.profile.loadout
    upgrades = ", ".join(card.name for card in _upgrades(state.battlefield, profile))
    has = [("Has", f"{upgrades}.")] * bool(upgrades)
    return LiveStats(
        name=model.name,
        side=model.side,
        figure=figure_for(profile),
        cost=model.cost,
        special={name: attribute(state, model, name) for name in ATTRIBUTES},
        health=profile.health,
        damage=model.damage + model.radiation,
        skills=profile.skills,
        armour={kind: _armour(state, model, kind) for kind in DAMAGE_TYPES},
        sticks={name: stick(state, model, name) for name in profile.sticks},
        ap_icons=use_icons(state, model),
        has=[
            *sorted(profile.has),
            *["heroic"] * loadout.heroic,
            *["leader"] * bool(loadout.leader),
        ],
        luck=luck_left(state, model),
        lines=_present_lines(state, model) + _extra_lines(state, model) + has,
        unplayed=profile.unplayed,
    )


def _armour(state: State, model: Model, kind: DamageType) -> ArmourRating:
    """The model's armour, with every bonus that does not depend on the attack."""
    defence = defence_of(state, DamageSource(model.id, kind))
    return model.profile.armour[kind].model_copy(update={"rating": max(defence.rating, 0)})


def _extra_lines(state: State, model: Model) -> list[Line]:
    """The rules that its faction and its force give it."""
    profile, cards = model.profile, state.battlefield.cards
    lines = faction_lines(profile.unit.faction, cards) if profile.loadout.faction_rules else []
    own = Counter((each.name or "", ability_text(each, cards)) for each in profile.loadout.extras)
    return lines + [(name + f" ×{n}" * (n > 1), text) for (name, text), n in own.items()]


def _present_lines(state: State, model: Model) -> list[Line]:
    """What is true of it just now."""
    profile, lines = model.profile, condition_lines(state, model)
    if profile.durability:
        lines.append(("Power armour", f"Durability {model.durability_left}/{profile.durability}."))
    if model.rads:
        rads = rads_text(model.rads, state.battlefield.scenario.radiation_set)
        lines.append(("Radiation", f"{rads}."))
    if counters := [counters_text(*each) for each in profile.counters.items()]:
        lines.append(("Counters", f"{', '.join(counters)}."))
    if auras := _auras_on(state, model):
        lines.append(("In reach of", f"{', '.join(auras)}."))
    return lines


def _auras_on(state: State, model: Model) -> list[str]:
    names = [
        modifier.name
        for holder in (state.on_table() if model.place == "table" else ())
        for modifiers in holder.profile.auras.values()
        for modifier in modifiers
        if modifier.aura and modifier.aura.who != "self"
        if reaches(state, holder, modifier.aura, model, NO_SITUATION)
    ]
    return list(dict.fromkeys(names))


def _upgrades(field: Battlefield, profile: Profile) -> list[Gear | Leader]:
    loadout = profile.loadout
    leader = [field.cards.leaders[loadout.leader]] if loadout.leader else []
    return [*leader, *[field.rules.heroic] * loadout.heroic, *profile.gear]


class CardsDialog(Dialog):
    size = (1020, 680)

    def __init__(self, state: State, model: Model) -> None:
        self.state, self.model, self.title = state, model, model.name

    def build_body(self, ui: Ui, body: Box) -> None:
        field = self.state.battlefield
        ui.button(body.cut_bottom(36).cut_right(140), "Close", self.close, key="escape")
        with ui.scroll(body, "Cards") as page:
            first, *others = page.columns(1.2, 1, 1, gap=12)
            width = others[0].w
            _stack(ui, first, card_of(self.state, self.model, first.w))
            cards = [
                *(
                    weapon_card(w, field.cards, field.rules, width)
                    for w in self.model.profile.weapons
                ),
                *(
                    gear_card(g, field.cards, field.rules, width)
                    for g in _upgrades(field, self.model.profile)
                ),
            ]
            if self.model.profile.loadout.faction_rules:
                faction = self.model.profile.unit.faction
                cards.append(card_picture("factions", faction, field.cards, field.rules, width))
            for card in cards:
                _stack(ui, min(others, key=lambda column: column.top), card)


def _stack(ui: Ui, column: Box, card: Picture) -> None:
    ui.image(column.cut_top(card.surface.height / Box.scale, 10), card)
