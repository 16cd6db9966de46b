"""A battle cut into goes, each one model's activation or hold, and each go in a few words."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.battle.battle import Transition
from game.battle.narration import name_of, work_text
from game.content.text.names import as_title
from game.content.text.phrases import counted, joined, times
from game.rules.abilities.activated import UseAbility
from game.rules.attacks import Fight, Shoot, Throw
from game.rules.core import events as ev
from game.rules.core.state import NEUTRAL, Action, Event, State
from game.rules.movement import LeaveTable
from game.rules.movement.charge import Charge
from game.rules.movement.height import Climb
from game.rules.objectives.expertise import Expertise
from game.rules.turn.activation import ChooseAction
from game.rules.turn.reactions import Prepare
from game.rules.turn.rounds import NextModel, Turn


class Go(NamedTuple):
    """One model's activation or hold, from the choice of that model until the next one's."""

    start: int
    """The count of inputs before it. A decision of the model's side waits there."""
    end: int
    round: int
    side: int
    model: int
    held: bool

    def events(self, transitions: Sequence[Transition]) -> list[Event]:
        played = transitions[self.start + 1 : self.end + 1]
        return [event for transition in played for event in transition.events]


def goes(transitions: Sequence[Transition]) -> list[Go]:
    """Every activation and hold in which a side had something to decide, in order."""
    found, starts = [], [*_starts(transitions), (len(transitions) - 1, None)]
    for (start, event), (end, _) in pairwise(starts):
        assert event
        side = transitions[end].state.models[event.model].side
        held = isinstance(event, ev.ActivationHeld)
        found.append(Go(start, end, transitions[start].state.round, side, event.model, held))
    return found


def _starts(
    transitions: Sequence[Transition],
) -> Iterator[tuple[int, ev.Activated | ev.ActivationHeld]]:
    chosen_at: int | None = None
    for count, (_, events, state) in enumerate(transitions):
        for event in events:
            if not isinstance(event, ev.Activated | ev.ActivationHeld):
                continue
            start, chosen_at = chosen_at, None
            if start is None:  # The last of several ready models activates without being chosen.
                start = _first_action(transitions, count, event.model)
            if start is not None and state.models[event.model].side != NEUTRAL:
                yield start, event
        if chosen_at is None and isinstance(state.waiting, Turn | NextModel):
            chosen_at = count


def _first_action(transitions: Sequence[Transition], since: int, model: int) -> int | None:
    """The count of inputs at which the model, activated after `since` of them, is first asked."""
    for count in range(since, len(transitions)):
        waiting = transitions[count].state.waiting
        if isinstance(waiting, ChooseAction) and waiting.model == model:
            return count
        if isinstance(waiting, ChooseAction | Turn | NextModel):
            break
    return None


def deeds_text(go: Go, transitions: Sequence[Transition]) -> str:
    """What the model chose to do, like `Mags moves and shoots Rat twice`."""
    return deeds_in(go.events(transitions), transitions[go.end].state, go.model, go.held)


def deeds_in(events: Sequence[Event], state: State, model: int, held: bool) -> str:
    """As `deeds_text`, from the events of one activation."""
    # A chem's ability has left the state along with its card.
    used = {event.key: event.name for event in events if isinstance(event, ev.AbilityUsed)}
    deeds = Counter(
        _deed(event.act, state, used)
        for event in events
        if isinstance(event, ev.ActionStarted) and getattr(event.act, "model", None) == model
    )
    words = [deed + f" {times(count)}" * (count > 1) for deed, count in deeds.items()]
    idle = "holds" if held else "does nothing"
    return f"{name_of(state, model)} {joined(words) if words else idle}"


def _deed(act: Action, state: State, used: Mapping[str, str]) -> str:
    match act:
        case Shoot():
            return f"shoots {name_of(state, act.target)}"
        case Fight():
            return f"fights {name_of(state, act.target)}"
        case Charge():
            return f"charges {name_of(state, act.target)}"
        case Throw():
            return "aims a blast"
        case Expertise():
            return f"tries to {work_text(state.markers[act.marker])}"
        case UseAbility():
            return f"uses {as_title(used[act.ability]) if act.ability in used else 'an ability'}"
        case Prepare():
            return "prepares"
        case Climb():
            return "jumps down" if act.jump else "climbs"
        case LeaveTable():
            return "escapes"
    return "moves"


def results_text(go: Go, transitions: Sequence[Transition]) -> str:
    """What came of a go, like `1 of 2 attacks hit. Rat falls.` It may be empty."""
    return results_in(go.events(transitions), transitions[go.end].state, go.model)


def results_in(events: Sequence[Event], state: State, actor: int | None = None) -> str:
    """As `results_text`, from any events. Only the `actor`'s hits are counted."""
    hits = [
        event.hit
        for event in events
        if isinstance(event, ev.AttackResolved) and event.attack.attacker == actor
    ]
    fallen = [event.model for event in events if isinstance(event, ev.Removed)]
    damage, points = Counter[int](), Counter[int]()
    for event in events:
        if isinstance(event, ev.Wounded) and event.model not in fallen:
            damage[event.model] += event.amount
        elif isinstance(event, ev.Scored):
            points[event.side] += event.points
    sentences = [_hits_text(hits)] if hits else []
    sentences += [f"{name_of(state, model)} takes {n} damage" for model, n in damage.items() if n]
    sentences += [f"{name_of(state, model)} falls" for model in fallen]
    for side, gain in points.items():
        way, name = "to" if gain > 0 else "from", state.battlefield.side_name(side)
        sentences += [f"{counted(abs(gain), 'point')} {way} {name}"] * bool(gain)
    return " ".join(f"{sentence}." for sentence in sentences)


def _hits_text(hits: Sequence[bool]) -> str:
    if len(hits) == 1:
        return "A hit" if hits[0] else "A miss"
    return f"{counted(sum(hits), 'hit') if any(hits) else 'No hit'} in {len(hits)} attacks"
