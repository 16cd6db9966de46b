"""Whether a battle has any word that follows what its models have done."""

from typing import Any

from pydantic import BaseModel

from game.content.schema.abilities import Duration, Filter, Proviso
from game.content.schema.fields import Schema
from game.content.setup import Setup
from game.memo import Memo

_TRIGGERS = frozenset({"acts", "attacks"})
_known: Memo[bool] = Memo(4096)


def needs_memory(setup: Setup) -> bool:
    """False if no ability asks about, answers or lasts for a model's finished actions."""
    sections = (getattr(setup.cards, name) for name in type(setup.cards).model_fields)
    cards = [card for section in sections for card in section.values()]
    return any(map(_record_needs_it, (setup.rules, setup.scenario, *cards)))


def _record_needs_it(record: Schema) -> bool:
    key = record.content_key()
    found = _known.get(key)
    return _known.keep(key, _needs_it(record)) if found is None else found


def _needs_it(part: Any) -> bool:
    match part:
        case Filter() if part.spent_actions or part.last_action:
            return True
        case Proviso() if part.same_target is not None:
            return True
        case Duration():
            return part.actions is not None
        case BaseModel():
            values = vars(part)
            moments = {values.get("when"), *values.get("until", ())}
            written = (values[key] for key in part.model_fields_set - {"points"})
            return bool(moments & _TRIGGERS) or any(map(_needs_it, written))
        case dict():
            return any(map(_needs_it, part.values()))
    return isinstance(part, tuple) and any(map(_needs_it, part))
