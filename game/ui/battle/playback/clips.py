"""How each event looks and sounds."""

from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.art.camera import Camera
from game.art.palette import ACCENT, BAD, DAMAGE_COLOURS, GOOD, PAPER, WHITE, Colour
from game.art.table import animations
from game.art.table.markers import draw_line, draw_ring
from game.battle.narration import narrate
from game.content.text.phrases import rads_text
from game.content.text.rules_text import event_text
from game.geometry.shapes import Base, Point, between, cut_path, path_length
from game.rules.attacks.aim import weapon_of
from game.rules.core import events as ev
from game.rules.core.state import Event, Mine, State
from game.rules.turn.reactions import Prepare
from game.ui.battle.playback.dice_tray import DICE_EVENTS
from game.ui.kit import px
from game.ui.sound import Cue

Paint = Callable[[pygame.Surface, Camera, float], object]
_INCHES_A_SECOND = {"charge": 12, "push": 10, "fall": 8}
_GAINS = {"ap": "AP", "cp": "CP", "luck": "Luck", "actions": "action", "reaction": "reaction"}


class Clip(NamedTuple):
    """The animation and sound of one event."""

    seconds: float = 0
    """How long the next event waits."""
    cue: Cue | None = None
    paint: Paint | None = None
    lingers: float = 0
    """How much longer it is painted."""
    track: Callable[[float], Point] | None = None
    """Where the event's model is, by progress."""
    banner: tuple[str, str] | None = None
    at: Point | None = None
    """Where the player should be looking."""


def clip_for(event: Event, state: State) -> Clip:
    """The clip for an event. `state` is as it is shown when the event begins."""
    if isinstance(event, DICE_EVENTS):
        return Clip(0.95 if isinstance(event, ev.SkillRolled) else 0.7, "dice")
    return _battle_clip(event, state) or _attack_clip(event, state) or _model_clip(event, state)


def _floating(base: Base, text: str, colour: Colour = WHITE, cue: Cue | None = None) -> Clip:
    def paint(target: pygame.Surface, camera: Camera, progress: float) -> None:
        animations.draw_floating_text(target, camera, base.centre, text, progress, px(19), colour)

    return Clip(0.4, cue, paint, 0.8, at=base.centre)


def _pulse(base: Base, seconds: float, cue: Cue | None = None) -> Clip:
    def paint(target: pygame.Surface, camera: Camera, progress: float) -> None:
        draw_ring(target, camera, base.centre, base.radius + 1.2 - progress, ACCENT, 2)

    return Clip(seconds, cue, paint, 0.2, at=base.centre)


def _battle_clip(event: Event, state: State) -> Clip | None:
    field = state.battlefield
    match event:
        case ev.RoundStarted(number):
            last = "The last round" * (number == field.scenario.rounds)
            return Clip(1.1, "chime", banner=(f"Round {number} of {field.scenario.rounds}", last))
        case ev.EventDrawn(card):
            drawn = field.cards.events[card]
            words = f"{drawn.text} {event_text(drawn, field.cards)}".strip()
            return Clip(4, "chime", banner=(drawn.name, words))
        case ev.Scored(side, points, reason):
            title = f"{points:+d} to {field.side_name(side)}"
            return Clip(1.2, "chime", banner=(title, f"for {reason}"))
        case ev.DoorOpened(door):
            return Clip(0.9, "block", banner=(f"{door} opens", ""))
        case ev.MarkerChanged(marker, "turned"):
            return Clip(1.8, "chime", banner=(marker.name, narrate(event, state) or ""))
        case ev.MarkerChanged(marker, how):
            failed = how in ("resisted", "shut")
            return _floating(marker.base, how.capitalize(), BAD if failed else GOOD, "click")
        case ev.MineChanged(mine, "laid" | "live" as how):
            return _floating(mine.circle, f"Mine {how}", ACCENT, "click")
        case ev.ZoneLevelRevealed() | ev.FateDecided():
            return Clip(1.8, "click", banner=("Radiation", narrate(event, state) or ""))
        case ev.KarmaMoved(_, _, "taken"):
            return Clip(1.3, "chime", banner=("Karma", narrate(event, state) or ""))
        case ev.BattleEnded():
            return Clip(1.5, "chime", banner=("The battle is over", ""))
    return None


def _attack_clip(event: Event, state: State) -> Clip | None:
    match event:
        case ev.Attacked(attack):
            line = state.models[attack.attacker].base.centre, attack.at.centre
            return Clip(
                0.35,
                paint=lambda target, camera, _: draw_line(target, camera, line, WHITE, dashed=True),
                lingers=0.95,
                at=attack.at.centre,
            )
        case ev.AttackResolved():
            return _blow(event, state)
        case ev.Exploded(_, blast) | ev.MineChanged(Mine(circle=blast), "set_off"):
            return Clip(
                0.7,
                "blast",
                lambda t, camera, p: animations.draw_blast(
                    t, camera, blast.centre, blast.radius, p
                ),
                0.3,
                at=blast.centre,
            )
        case ev.Wounded(model, amount, kind):
            base = state.models[model].base
            number = _floating(base, f"−{amount}", DAMAGE_COLOURS[kind], "hit")

            def paint(target: pygame.Surface, camera: Camera, progress: float) -> None:
                animations.draw_hit(target, camera, base.centre, progress * 2.5, kind, model)
                assert number.paint
                number.paint(target, camera, progress)

            return number._replace(seconds=0.5, paint=paint)
    return None


def _blow(event: ev.AttackResolved, state: State) -> Clip:
    attack, weapon = event.attack, weapon_of(state, event.attack)
    start = state.models[attack.attacker].base.centre
    mark = attack.at if event.victim is None else state.models[event.victim].base
    melee, thrown = weapon.skill == "melee", weapon.skill == "throw"
    end = mark.centre if event.hit or melee or weapon.blast else between(start, mark.centre, 1.15)
    cue: Cue = "swing" if melee or thrown else "shot" if weapon.type == "physical" else "laser"

    def paint(target: pygame.Surface, camera: Camera, progress: float) -> None:
        flight = progress * 2.5
        if melee:
            animations.draw_slash(target, camera, start, end, flight)
        elif thrown:
            animations.draw_throw(target, camera, start, end, flight)
        else:
            animations.draw_shot(target, camera, start, end, flight, weapon.type)
        if not event.hit:
            after = (progress - 0.3) / 0.7
            animations.draw_miss(target, camera, end, after)
            animations.draw_floating_text(target, camera, mark.centre, "Miss", after, px(19), PAPER)

    return Clip(0.5, cue, paint, 0.6, at=mark.centre)


def _model_clip(event: Event, state: State) -> Clip:
    subject = event.act if isinstance(event, ev.ActionStarted) else event
    if (number := getattr(subject, "model", None)) is None:
        return Clip()
    if isinstance(event, ev.Deployed | ev.Spawned):
        return _pulse(event.at, 0.15 if isinstance(event, ev.Deployed) else 0.5, "step")
    base = state.models[number].base
    match subject:
        case ev.Moved(_, gait, start, path):
            length = path_length(start.centre, path)
            return Clip(
                0.12 + length / _INCHES_A_SECOND.get(gait, 8),
                "step",
                track=lambda p: cut_path(start.centre, path, length * p * p * (3 - 2 * p))[-1],
                at=path[-1],
            )
        case ev.Activated():
            return _pulse(base, 0.15)
        case ev.ActivationHeld():
            return _floating(base, "Ready", ACCENT)
        case Prepare():
            return _floating(base, "Prepared", PAPER, "click")
        case ev.Removed():
            return _floating(base, "Down", BAD)._replace(seconds=0.6)
        case ev.Escaped():
            return _floating(base, "Escaped", GOOD, "step")
        case ev.ImmunityApplied():
            return _floating(base, "Immune", PAPER, "block")
        case ev.ArmourBroke():
            return _floating(base, "Armour broken", BAD, "block")
        case ev.Healed(_, amount):
            return _floating(base, f"+{amount}", GOOD, "chime")
        case ev.ResourceGained(_, what, amount):
            return _floating(base, f"{amount:+d} {_GAINS.get(what, what)}", ACCENT)
        case ev.HealthChanged(_, change):
            return _floating(base, f"{change:+d} Health", GOOD if change > 0 else BAD)
        case ev.CountersChanged(_, name, change):
            return _floating(base, f"{change:+d} {name}", ACCENT)
        case ev.HarmPrevented(_, what):
            return _floating(base, f"Avoids {what}", GOOD, "block")
        case ev.HarmRedirected():
            return _floating(base, "Steps in", ACCENT, "block")
        case ev.StatusChanged(_, _, name, gained):
            return _floating(base, name if gained else f"{name} ends", ACCENT if gained else PAPER)
        case ev.AbilityUsed(_, key, name) if not key.startswith(("status:", "radiation#")):
            return _floating(base, name, ACCENT)
        case ev.Rerolled(_, wrecked):
            return _floating(base, "Reroll" if wrecked is None else "Weapon wrecked", ACCENT)
        case ev.ActionTestFailed():
            return _floating(base, "Falters", BAD)
        case ev.HazardTriggered(_, zone) if hazard := state.battlefield.scenario.zones[zone].hazard:
            return _floating(base, hazard.name, BAD, "block")
        case ev.RadiationExposed(_, level):
            return _floating(base, f"Radiation: {level}", DAMAGE_COLOURS["radiation"], "click")
        case ev.RadsChanged(_, amount):
            words = rads_text(abs(amount), state.battlefield.scenario.radiation_set)
            return _floating(
                base, f"{'−' if amount < 0 else '+'}{words}", DAMAGE_COLOURS["radiation"]
            )
        case ev.GearGained(_, gear):
            return _floating(base, state.battlefield.cards.gear[gear].name, GOOD)
    return Clip()


def follow_up_clip(event: Event, state: State) -> Clip | None:
    """What follows once an event's dice have come to rest."""
    if isinstance(event, ev.ArmourRolled) and not event.through:
        return _floating(state.models[event.model].base, "Blocked", PAPER, "block")
    return None
