"""Events in words, for the log on the board and for the terminal."""

from collections.abc import Iterable
from typing import cast

from game.content.schema.words import ATTRIBUTES, EFFECT_DICE, EffectDie
from game.content.text.modifiers import modify_text
from game.content.text.names import as_title, icons_text, roll_name
from game.content.text.phrases import Referents, article, counted, counters_text, rads_text
from game.content.text.rules_text import event_text
from game.geometry.shapes import path_length
from game.rules.attacks.aim import weapon_of
from game.rules.core import events as ev
from game.rules.core.dice import FLIP, HEADS, Icons, SkillTerm
from game.rules.core.situation import Attack
from game.rules.core.state import Event, PlacedMarker, State
from game.rules.objectives.expertise import Expertise
from game.rules.objectives.scoring import caps_removed
from game.rules.turn.reactions import Prepare

_GAITS = {
    "move": "moves",
    "charge": "charges",
    "push": "is pushed back",
    "follow": "follows up",
    "climb": "climbs",
    "jump": "jumps down",
    "fall": "falls",
    "step": "steps",
}
_PACES = {
    "quick": " as a quick action",
    "reaction": " in reaction",
    "order": " on cue",
    "free_attack": " as a free attack",
}
_CHANGED = {
    "swap": "swapped for",
    "remove": "removed",
    "reroll": "rerolled",
    "count": "counted as",
    "cancel": "cancelled",
}
_GAINS = {
    "ap": "AP",
    "actions": "action",
    "cp": "CP",
    "luck": "Luck",
    "reaction": "reaction marker",
}
_KARMA_NEWS = {
    "taken": "1 {kind} karma taken",
    "spent": "1 {kind} karma spent",
    "paid": "the Overseer pays 1 {kind} karma into the bowl",
}
_FATES = {
    "dies": "is dying",
    "lives": "collapses, but will live",
    "ghoul": "will live on as a ghoul",
    "ghoulifying": "will live, and is turning into a ghoul",
    "glowing": "will live on, glowing",
    "feral": "will live on, feral",
}
_MARKER_NEWS = {
    "placed": "A marker lands on the table: {marker}.",
    "opened": "{model} manages to {work}.",
    "resisted": "{model} fails to {work}.",
    "shut": "Nobody can try {marker} again this round.",
    "taken": "{model} picks up {marker}.",
    "dropped": "{model} drops {marker}.",
    "delivered": "{model} brings {marker} home.",
}
_WORK = {"search": "search", "lockpick": "unlock", "computers": "hack", None: "pick up"}


def name_of(state: State, number: int) -> str:
    """The model's name, with its side if the other side has one of the same name."""
    model = state.models[number]
    if any(other.name == model.name and other.side != model.side for other in state.models):
        return f"{model.name} ({state.battlefield.side_name(model.side)})"
    return model.name


def skill_sum(terms: Iterable[SkillTerm]) -> str:
    """Like `PER 6, scope +1, cover −2`."""
    first, *rest = terms
    parts = [f"{term.source} {term.amount:+d}".replace(" -", " −") for term in rest]
    return ", ".join([f"{first.source} {first.amount}", *parts])


def _icon_words(icons: Icons) -> str:
    return icons_text(icons._asdict())


def work_text(marker: PlacedMarker) -> str:
    """What Expertise does to a marker, like `hack East terminal`."""
    return f"{_WORK[marker.skill]} {marker.name}"


def damage_through_text(damage: int, through: int) -> str:
    if through in (0, damage):
        return f"{through or 'no'} damage gets through"
    return f"{through} of {damage} damage gets through"


def roll_text(event: ev.SkillRolled) -> str:
    """Like `needed 5, rolled 7 with 2 accuracy: success`."""
    result = event.result
    icons = _icon_words(result.icons)
    if event.face is None:
        return "a critical needs no Skill die" + f", and rolled {icons}" * bool(icons)
    face = "X" if result.face is None else result.face
    parts = f"needed {result.value}, rolled {face}" + f" with {icons}" * bool(icons)
    return f"{parts}: {'success' if result.success else 'failure'}"


def outcome_text(state: State) -> str:
    """Who won and why."""
    outcome, field = state.outcome, state.battlefield
    assert outcome is not None
    if outcome.winner is None:
        return f"A draw: {state.score[0]} points each, and equal losses."
    won, lost = outcome.winner, 1 - outcome.winner
    loser = field.side_name(lost)
    why = {
        "wiped_out": f"every model of {loser} has fallen",
        "conceded": f"conceded by {loser}",
        "points": f"{state.score[won]} points to {state.score[lost]}",
        "caps": f"level on points, with {caps_removed(state, won)} caps of enemies removed "
        f"to {caps_removed(state, lost)}",
    }
    return f"Victory for {field.side_name(won)}: {why[outcome.reason]}."


def narrate(event: Event, state: State) -> str | None:
    """One line, or None for an event that needs none. Any later state of the battle will do."""
    return _of_the_battle(event, state) or _of_an_attack(event, state) or _of_a_model(event, state)


def _of_the_battle(event: Event, state: State) -> str | None:
    field = state.battlefield
    match event:
        case ev.RanksClosed():
            return "No room is left to deploy, so both sides close ranks."
        case ev.RoundStarted(number):
            return f"Round {number} of {field.scenario.rounds}."
        case ev.EventDrawn(card):
            drawn = field.cards.events[card]
            parts = f"Event: {drawn.name}.", drawn.text, event_text(drawn, field.cards)
            return " ".join(filter(None, parts))
        case ev.FirstTurnChosen(advantage, starts):
            return (
                f"Advantage: {field.side_name(advantage)}. First turn: {field.side_name(starts)}."
            )
        case ev.MineChanged(mine, "live"):
            return f"{mine.name} is live."
        case ev.DoorOpened(door):
            return f"{door} opens."
        case ev.Scored(side, points, reason):
            return f"{points:+d} to {field.side_name(side)} for {reason}."
        case ev.MarkerChanged():
            return _marker_text(event, state)
        case ev.OptionPicked(source, option):
            return f"{source}: {option}."
        case ev.KarmaMoved(side, kind, how, reason):
            deed = _KARMA_NEWS[how].format(kind=kind)
            return f"{field.side_name(side)}: {deed} ({reason})."
        case ev.Corrected(model, what):
            whom = "" if model is None else f" to {name_of(state, model)}"
            return f"Correction{whom}: {what}."
        case ev.BattleEnded():
            return outcome_text(state)
    return None


def _marker_text(event: ev.MarkerChanged, state: State) -> str:
    marker, find = event.marker, event.marker.holds
    model = "" if event.model is None else name_of(state, event.model)
    if event.how != "turned" or find is None:
        return _MARKER_NEWS[event.how].format(
            marker=marker.name, model=model, work=work_text(marker)
        )
    contents = [
        *([state.battlefield.cards.gear[find.item].name] if find.item else []),
        *([find.name or "the objective"] if find.objective else []),
        *(["a trap"] if find.trap else []),
    ]
    return f"{model} turns over {marker.name}: {' and '.join(contents) or 'nothing'}."


def _attack_text(attack: Attack, state: State) -> str:
    situation, weapon = attack.situation, weapon_of(state, attack)
    target = "the ground" if attack.target is None else name_of(state, attack.target)
    how = f"{', a critical' * situation.critical}{_PACES.get(situation.pace, '')}"
    if (shots := attack.extras.burst.shots) > 1:
        how += (
            f" ({attack.shot + 1} of {shots}"
            + f", after {counted(attack.run, 'hit')} in a row" * bool(attack.run)
            + ")"
        )
    is_improvised = weapon.name == state.battlefield.rules.improvised.name
    means = "an improvised weapon" if is_improvised else weapon.name
    deed = f"{situation.attack_kind}s {target} with {means}"
    if weapon.skill == "throw":
        deed = f"throws {weapon.name} at {target}"
    return f"{name_of(state, attack.attacker)} {deed}{how}."


def attack_notes(attack: Attack) -> list[str]:
    """What is unusual about an attack and shows in neither its skill nor its dice."""
    changes, burst, centre = attack.extras
    notes = [f"burst of {burst.shots}"] * (burst.shots > 1)
    notes += [f"+{centre} at the centre"] * bool(centre)
    sources = [each.source for each in (*attack.swaps, *changes.rerolls, *changes.recounts)]
    return notes + [f"dice changed by {', '.join(dict.fromkeys(sources))}"] * bool(sources)


def roll_change_text(event: ev.RollChanged, state: State) -> str:
    """Like `Tuned Sights: a star icon is cancelled`."""
    change, (kind,) = event.change, event.change.kinds
    one, many = ("icon", "icons") if change.verb in ("count", "cancel") else ("die", "dice")

    def things(kind: str | None) -> str:
        return article(f"{kind} {one}") if change.times == 1 else f"{change.times} {kind} {many}"

    what, fate = things(kind), f"{_CHANGED[change.verb]} {things(change.into) * bool(change.into)}"
    if event.face is not None:
        faces = state.battlefield.dice.effect[cast(EffectDie, kind)]
        what += f" showing {_icon_words(faces[event.face]) or 'nothing'}"
    return f"{change.source}: {what} {'is' if change.times == 1 else 'are'} {fate.strip()}"


def _of_an_attack(event: Event, state: State) -> str | None:
    match event:
        case ev.Attacked(attack):
            return _attack_text(attack, state)
        case ev.SkillRolled(model, face=None):
            icons = _icon_words(event.result.icons)
            shows = f" Its effect dice show {icons}." if icons else ""
            return f"{name_of(state, model)} needs no Skill die for a critical.{shows}"
        case ev.SkillRolled(model, purpose, terms):
            made_of = f" ({skill_sum(terms)})" if terms else ""
            what = f"{'takes' if purpose in ATTRIBUTES else 'makes'} {roll_name(purpose)}"
            return f"{name_of(state, model)} {what}{made_of}: {roll_text(event)}."
        case ev.RollChanged():
            return f"{roll_change_text(event, state)}."
        case ev.LuckSpent(model, use, worked):
            result = "it works" if worked else "no good"
            return f"{name_of(state, model)} spends Luck on {use.title()}: {result}."
        case ev.AttackResolved(attack, hit, victim):
            if hit and victim is not None and victim != attack.target:
                return f"The shot hits {name_of(state, victim)} instead."
            return "A hit." if hit else "A miss."
        case ev.Exploded(aimed, blast):
            strayed = path_length(aimed.centre, [blast.centre])
            return f'The blast scatters {strayed:.0f}".' if strayed else None
        case ev.ArmourRolled(model, _, rolled, rating, strong, damage, through):
            armour = f"{rating}+{strong}" if strong else rating
            return (
                f"{name_of(state, model)} rolls {rolled} for armour {armour}: "
                f"{damage_through_text(damage, through)}."
            )
        case ev.OpposedRollResolved(model, opponent, won):
            verb = "wins" if won else "does not win"
            return f"{name_of(state, model)} {verb} the roll against {name_of(state, opponent)}."
        case ev.BattleCryResolved(charger, _, winner):
            if winner is None:
                return "The Battle Cry comes to nothing."
            verb = "wins" if winner == charger else "stands firm against"
            return f"{name_of(state, winner)} {verb} the Battle Cry."
    return None


def _of_a_model(event: Event, state: State) -> str | None:
    subject = event.act if isinstance(event, ev.ActionStarted) else event
    number = getattr(subject, "model", None)
    deed = None if number is None else _predicate(subject, state)
    if number is None or deed is None:
        return None
    return f"{name_of(state, number)} {deed.removesuffix('.')}."


def _predicate(event: object, state: State) -> str | None:
    match event:
        case Prepare():
            return f"prepares{_PACES.get(event.pace, '')}"
        case Expertise():
            return f"tries to {work_text(state.markers[event.marker])}{_PACES.get(event.pace, '')}"
        case ev.Spawned():
            return "appears"
        case ev.ActivationHeld():
            return "is ready, and holds"
        case ev.Activated():
            return "activates"
        case ev.Moved(_, gait, start, path, end):
            inches = path_length(start.centre, path)
            return f'{_GAITS[gait]} {inches:.1f}"' if start.z == end.z else _GAITS[gait]
        case ev.DieRolled(_, purpose, die, face) if die == FLIP:
            return f"flips a coin for {as_title(purpose)}: {'heads' if face == HEADS else 'tails'}"
        case ev.DieRolled(_, purpose, die, face) if die.name == "radiation":
            return f"rolls {face + 1} on a d{die.sides} for {purpose}"
        case ev.DieRolled(_, purpose, die, face) if die.name in EFFECT_DICE:
            icons = _icon_words(state.battlefield.dice.effect[die.name][face])
            return f"rolls {article(die.name)} die for {as_title(purpose)}: {icons or 'blank'}"
        case ev.WoundsTaken(_, amount, wounds):
            return f"takes {amount} lasting wound{'s' * (amount > 1)}, and now has {wounds}"
        case ev.Rerolled(model, wrecked):
            if wrecked is None:
                return "rolls again"
            return f"rolls again, wrecking {state.models[model].profile.weapons[wrecked].name}"
        case ev.MineChanged(mine, how) if how != "live":
            return f"{'lays a mine' if how == 'laid' else 'sets off a mine'}: {mine.name}"
        case ev.ActionTestFailed():
            return "falters, and the action is lost"
        case ev.HazardTriggered(_, zone):
            hazard = state.battlefield.scenario.zones[zone].hazard
            return f"meets a hazard: {hazard.name if hazard else ''}"
        case ev.ZoneLevelRevealed(_, zone, level):
            return f"finds that {state.battlefield.scenario.zones[zone].name} has {level} radiation"
        case ev.RadiationExposed(_, level, source, counts):
            return f"is exposed to {level} radiation ({source}){', with no roll' * (not counts)}"
        case ev.RadsChanged(_, amount, rads):
            change = rads_text(round(abs(amount), 1), state.battlefield.scenario.radiation_set)
            return f"{'takes' if amount > 0 else 'loses'} {change}, and now has {round(rads, 1):g}"
        case ev.FateDecided(_, fate):
            return _FATES[fate]
        case ev.ImmunityApplied(_, what):
            return f"is immune to {what}"
        case ev.Wounded(_, amount, kind, _, absorbed):
            share = "all" if absorbed == amount else absorbed
            soaked = f", {share} of it on power armour" if absorbed else ""
            return f"takes {amount} {kind} damage{soaked}"
        case ev.ArmourBroke():
            return "has worn through its power armour"
        case ev.Removed():
            return "falls"
        case ev.Escaped():
            return "escapes"
        case ev.Healed(_, amount, what):
            return f"{'repairs' if what == 'durability' else 'heals'} {amount} {what}"
        case ev.ResourceGained(_, what, amount):
            return f"{'gains' if amount > 0 else 'loses'} {abs(amount)} {_GAINS[what]}"
        case ev.HealthChanged(_, change, health):
            return f"has its full Health {'raised' if change > 0 else 'lowered'} to {health}"
        case ev.CountersChanged(_, name, change, total):
            verb = "gains" if change > 0 else "loses"
            return f"{verb} {counters_text(name, abs(change))}, and has {total}"
        case ev.HarmPrevented(_, what):
            return f"avoids {what}"
        case ev.HarmRedirected(_, spared, what):
            return f"suffers {what} in place of {name_of(state, spared)}"
        case ev.StatusChanged():
            return _status_text(event, state)
        case ev.AbilityUsed(_, key, name):
            return (
                None
                if key.startswith(("status:", "karma#", "radiation#", "wounds#"))
                else f"uses {as_title(name)}"
            )
        case ev.GearGained(_, gear):
            return f"gains {state.battlefield.cards.gear[gear].name}"
    return None


def _status_text(event: ev.StatusChanged, state: State) -> str:
    """A condition by its name, and a boost with what it does, as its name seldom says."""
    cards, title = state.battlefield.cards, as_title(event.name)
    if event.status in cards.conditions:
        return f"{'gains' if event.gained else 'loses'} the condition {title}"
    if not event.gained:
        return f"is no longer affected by {title}"
    for status in state.models[event.model].profile.loadout.statuses:
        if status.id == event.status and status.boost:
            ability = status.card.abilities[0]
            if ability.modify and not ability.only_if:
                return f"is affected by {title}: it {modify_text(ability.modify, Referents(cards))}"
    return f"is affected by {title}"
