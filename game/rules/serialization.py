"""A state or an input as JSON-ready data, and back again."""

from collections.abc import Callable, Iterator
from functools import cache, reduce
from numbers import Integral, Real
from operator import or_
from typing import Any

import msgspec
from pydantic import BaseModel

from game.content.pictures import for_a_file_in
from game.content.schema.abilities import Effect
from game.content.setup import Setup
from game.rules.core.battlefield import Battlefield
from game.rules.core.events import ActionStarted
from game.rules.core.profile import Loadout, Profile
from game.rules.core.state import Action, Event, State, Step
from game.rules.engine import Faces, Input, Refused


def _encode(value: Any) -> Any:
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json", exclude_defaults=True, context=for_a_file_in(None))
    if isinstance(value, Profile):
        return value.loadout
    if isinstance(value, Battlefield):
        return None
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Real):
        return float(value)
    raise TypeError(f"cannot store a {type(value).__name__}")


to_json = msgspec.json.Encoder(enc_hook=_encode).encode
"""Encodes a state (without its set-up), inputs or events. Equal things give equal bytes."""


def as_stored(action: Action) -> Action:
    """The action as a save would give it back, whatever kinds of number a bot put in it."""
    try:
        if isinstance(action, Action):
            stored: Action = _action_decoder().decode(to_json(action))
            return stored
    except (TypeError, msgspec.ValidationError) as error:
        raise Refused(f"{action!r} is malformed: {error}") from None
    raise Refused(f"{action!r} is not an action.")


def _kinds(base: type[Any]) -> Iterator[type[Any]]:
    for kind in base.__subclasses__():
        if kind.__module__.startswith("game."):
            yield kind
            yield from _kinds(kind)


@cache
def _any_of(base: type) -> Any:
    return reduce(or_, dict.fromkeys(_kinds(base)))


@cache
def _action_decoder() -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(_any_of(Action))


def _decoder_for(setup: Setup) -> Callable[[type, Any], Any]:
    """Turns stored data into the types that msgspec does not know."""
    battlefield = Battlefield.of(setup)

    def decode(kind: type, value: Any) -> Any:
        if kind is Battlefield:
            return battlefield
        if kind is Profile:
            try:
                return battlefield.profile(msgspec.convert(value, Loadout, dec_hook=decode))
            except KeyError as missing:
                raise ValueError(f"there is no card {missing}") from None
        assert issubclass(kind, BaseModel)
        # Only `Effect` itself picks the class by the verb, and a step may name a narrower kind.
        return (Effect if issubclass(kind, Effect) else kind).model_validate(value)

    return decode


def state_from(data: dict[str, Any], setup: Setup) -> State:
    """The state that stored data describes. Raises `msgspec.ValidationError` if it is none."""
    decode = _decoder_for(setup)
    state = msgspec.convert({**data, "stack": []}, State, dec_hook=decode, str_keys=True)
    steps: Any = list[_any_of(Step)]  # type: ignore[misc]
    for model in state.models:
        model.timers = dict(sorted(model.timers.items()))
    state.stack = msgspec.convert(data.get("stack"), steps, dec_hook=decode)
    return state


def events_from(data: list[Any], setup: Setup) -> list[Event]:
    """The events in stored data. Raises `ValueError` or `LookupError` if it holds none."""
    decode = _decoder_for(setup)

    def event_from(stored: dict[str, Any]) -> Event:
        if stored["is"] == ActionStarted.__struct_config__.tag:
            return ActionStarted(msgspec.convert(stored["act"], _any_of(Action)))
        event: Event = msgspec.convert(stored, _any_of(Event), dec_hook=decode)
        return event

    return list(map(event_from, msgspec.convert(data, list[dict[str, Any]])))


def inputs_from(data: Any) -> list[Input]:
    kinds: Any = list[_any_of(Action) | Faces]  # type: ignore[misc]
    inputs: list[Input] = msgspec.convert(data, kinds)
    return inputs
