"""A model's numbers at this moment: its card, plus the passives and auras that apply."""

from collections.abc import Sequence
from typing import Any

from game.content.schema.words import Attribute, CardStick, Skill, Stick, step_stick
from game.rules.abilities.selectors import holds, reaches
from game.rules.core.dice import Term
from game.rules.core.measuring import nearest_first
from game.rules.core.profile import Modifier, stacked
from game.rules.core.situation import CALM, HURRIED, Situation
from game.rules.core.state import Model, State


def modifiers(
    state: State, model: Model, word: str, situation: Situation = CALM
) -> Sequence[Modifier]:
    """Everything that changes one word of `Modify` for this model: its own first, then auras."""
    own = model.profile.passives.get(word, ())
    if not own and word not in state.aura_words:
        return ()
    found = [
        modifier
        for modifier in own
        if modifier.slot in (None, situation.slot)
        and holds(state, model, modifier.proviso, situation)
    ]
    if word in state.aura_words:
        holders = [m for m in state.models if word in m.profile.auras and m.place == "table"]
        found += [
            modifier
            if holder is model
            else modifier._replace(origin=f"{holder.id}:{modifier.origin}")
            for holder in (nearest_first(holders, model.base) if len(holders) > 1 else holders)
            for modifier in holder.profile.auras[word]
            if modifier.aura
            and holds(state, holder, modifier.proviso, situation)
            and reaches(state, holder, modifier.aura, model, situation)
        ]
    return stacked(found)


def total(state: State, model: Model, word: str, situation: Situation = CALM) -> int:
    found = modifiers(state, model, word, situation)
    return sum([modifier.value for modifier in found]) if found else 0


def total_for(state: State, model: Model, word: str, key: str, situation: Situation) -> int:
    """The same, for the words that are mappings: `special` and `armour`."""
    found = modifiers(state, model, word, situation)
    return sum([modifier.value.get(key, 0) for modifier in found]) if found else 0


def listed(state: State, model: Model, word: str, situation: Situation = CALM) -> list[Any]:
    found = modifiers(state, model, word, situation)
    return [item for modifier in found for item in modifier.value] if found else []


def terms(state: State, model: Model, word: str, situation: Situation) -> list[Term]:
    found = modifiers(state, model, word, situation)
    return [Term(modifier.name, modifier.value) for modifier in found] if found else []


def why_cannot(state: State, model: Model, what: str, situation: Situation = CALM) -> str | None:
    for modifier in modifiers(state, model, "cannot", situation):
        if what in modifier.value:
            deed = "take quick actions" if what == "quick" else what.replace("_", " ")
            return f"{modifier.name}: {model.name} cannot {deed}."
    return None


def ignores(state: State, model: Model, what: str) -> bool:
    return what in listed(state, model, "ignores")


def attribute(state: State, model: Model, name: Attribute, situation: Situation = CALM) -> int:
    changes = total_for(state, model, "special", name, situation)
    return max(1, model.profile.unit.special[name] + changes)


def stick(
    state: State, model: Model, name: CardStick, steps: int = 0, situation: Situation = CALM
) -> Stick:
    printed: Stick = getattr(model.profile.unit, name)
    return step_stick(printed, steps + total(state, model, name, situation))


def added_attributes(state: State, model: Model, situation: Situation) -> list[Term]:
    found = modifiers(state, model, "add", situation)
    return [Term(each.name, attribute(state, model, each.value)) for each in found] if found else []


def skill_terms(state: State, model: Model, skill: Skill, situation: Situation) -> list[Term]:
    """The parts of a skill value that every use of the skill shares."""
    link = model.profile.skills[skill]
    found = [Term(link.upper(), attribute(state, model, link, situation))]
    found += terms(state, model, "skill", situation) + added_attributes(state, model, situation)
    penalties = state.battlefield.rules.modifiers
    if situation.pace in HURRIED:
        found.append(Term("quick action", penalties.quick))
    elif situation.pace == "free_attack":
        found.append(Term("free attack", penalties.free_attack))
    return found
