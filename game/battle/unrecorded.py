"""Playing a battle of which only the result is wanted, without the cost of its record."""

from game.battle.battle import Battle
from game.rules import engine
from game.rules.core.state import Action, Event, Roll


def act_unrecorded(battle: Battle, action: Action) -> list[Event]:
    """Play an action that the judge has passed, and roll on to the next decision.

    Only the inputs are kept, so the battle can no longer be saved or undone, and an error leaves it
    half played. Its dice must never wait.
    """
    state, inputs, stack = battle.state, battle.inputs, battle.state.stack
    events = engine.carry_out(state, action)
    inputs.append(action)
    while stack and isinstance(roll := stack[-1], Roll):
        faces = battle.dice.roll(roll.dice(state), battle.rolls)
        assert faces is not None
        events += engine.carry_out(state, faces)
        inputs.append(faces)
        battle.rolls += 1
    return events
