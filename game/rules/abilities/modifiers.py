"""A model's numbers at this moment: its card, plus the passives and auras that apply."""

from collections.abc import Sequence
from typing import Any

from game.content.schema.words import Attribute, CardStick, Skill, Stick, step_stick
from game.rules.abilities.limits import count_use, is_shared, uses_left
from game.rules.abilities.selectors import proviso_holds, reaches
from game.rules.core.dice import SkillTerm
from game.rules.core.events import AbilityUsed
from game.rules.core.measuring import nearest_first
from game.rules.core.profile import LIMITED, CardAbility, Modifier, without_duplicates
from game.rules.core.situation import NO_SITUATION, QUICK_PACES, Situation
from game.rules.core.state import Model, State


def modifiers(
    state: State, model: Model, word: str, situation: Situation = NO_SITUATION
) -> Sequence[Modifier]:
    """Everything that changes one word of `Modify` for this model: its own first, then auras."""
    own = model.profile.passives.get(word, ())
    if word not in state.aura_words and (not own or word in model.profile.constant_words):
        return own
    return _applying(state, model, word, situation, own)


def _applying(
    state: State, model: Model, word: str, situation: Situation, own: Sequence[Modifier]
) -> list[Modifier]:
    found = []
    for modifier in own:
        if (
            modifier.slot in (None, situation.slot)
            and (modifier.limited is None or uses_left(model, modifier.limited))
            and proviso_holds(state, model, modifier.proviso, situation)
        ):
            found.append(modifier)
    if word in state.aura_words:
        found += _auras_on(state, model, word, situation)
    return without_duplicates(found) if len(found) > 1 else found


def _auras_on(state: State, model: Model, word: str, situation: Situation) -> list[Modifier]:
    """Those of the nearest holder come first."""
    given: dict[int, list[Modifier]] = {}
    for holder in state.models:
        if word not in holder.profile.auras or holder.place != "table":
            continue
        for aura in holder.profile.auras[word]:
            if (
                aura.aura
                and (aura.limited is None or uses_left(*_counted(holder, model, aura.limited)))
                and proviso_holds(state, holder, aura.proviso, situation)
                and reaches(state, holder, aura.aura, model, situation)
            ):
                if holder is not model:
                    aura = aura._replace(origin=f"{holder.id}:{aura.origin}", holder=holder.id)
                given.setdefault(holder.id, []).append(aura)
    if len(given) < 2:
        return next(iter(given.values()), [])
    holders = nearest_first([state.models[number] for number in given], model.base)
    return [aura for holder in holders for aura in given[holder.id]]


def _counted(holder: Model, model: Model, power: CardAbility) -> tuple[Model, CardAbility]:
    """On whom, and as what, a use of the holder's ability by the model is counted."""
    return (holder, power) if is_shared(power) else (model, power.as_received())


def use_limited(state: State, model: Model, words: Sequence[str], situation: Situation) -> None:
    """Count one use of each passive ability with a limit that gives a roll any of these words."""
    if LIMITED not in state.aura_words:
        return
    used = {
        (model.id if each.holder is None else each.holder, each.limited.key): each.limited
        for word in words
        for each in modifiers(state, model, word, situation)
        if each.limited
    }
    for (number, key), power in used.items():
        count_use(*_counted(state.models[number], model, power))
        state.emit(AbilityUsed(number, key, power.name, None if number == model.id else model.id))


def reaction_room(state: State, model: Model) -> int:
    """How many more reaction markers the model could hold."""
    return max(1 + modifier_total(state, model, "reactions") - model.reaction_markers, 0)


def modifier_total(
    state: State, model: Model, word: str, situation: Situation = NO_SITUATION
) -> int:
    found = modifiers(state, model, word, situation)
    return sum([modifier.value for modifier in found]) if found else 0


def modifier_total_for(
    state: State, model: Model, word: str, key: str, situation: Situation
) -> int:
    """The same, for the words that are mappings: `special` and `armour`."""
    found = modifiers(state, model, word, situation)
    return sum([modifier.value.get(key, 0) for modifier in found]) if found else 0


def modifier_list(
    state: State, model: Model, word: str, situation: Situation = NO_SITUATION
) -> list[Any]:
    found = modifiers(state, model, word, situation)
    return [item for modifier in found for item in modifier.value] if found else []


def modifier_terms(state: State, model: Model, word: str, situation: Situation) -> list[SkillTerm]:
    found = modifiers(state, model, word, situation)
    return [SkillTerm(modifier.name, modifier.value) for modifier in found] if found else []


def why_cannot(
    state: State, model: Model, what: str, situation: Situation = NO_SITUATION
) -> str | None:
    for modifier in modifiers(state, model, "cannot", situation):
        if what in modifier.value:
            deed = "take quick actions" if what == "quick" else what.replace("_", " ")
            return f"{modifier.name}: {model.name} cannot {deed}."
    return None


def ignores(state: State, model: Model, what: str) -> bool:
    found = modifiers(state, model, "ignores")
    return bool(found) and any(what in modifier.value for modifier in found)


def ignoring(state: State, model: Model, what: str, other: Model) -> Modifier | None:
    """The ability, if any, by which the model ignores this where the other model is concerned."""
    found = modifiers(state, model, "ignores", Situation(other=other.id))
    return next((modifier for modifier in found if what in modifier.value), None)


def announce(state: State, model: Model, modifier: Modifier, other: Model) -> None:
    """Tell the players that a passive ability allows what the model is about to do."""
    state.emit(AbilityUsed(model.id, modifier.origin, modifier.name, other.id))


def attribute(
    state: State, model: Model, name: Attribute, situation: Situation = NO_SITUATION
) -> int:
    changes = modifier_total_for(state, model, "special", name, situation)
    return model.profile.unit.attribute(name, changes)


def stick(
    state: State, model: Model, name: CardStick, steps: int = 0, situation: Situation = NO_SITUATION
) -> Stick:
    if name in model.profile.passives or name in state.aura_words:
        steps += modifier_total(state, model, name, situation)
    return step_stick(model.profile.unit_sticks[name], steps)


def added_attributes(state: State, model: Model, situation: Situation) -> list[SkillTerm]:
    found = modifiers(state, model, "add", situation)
    return (
        [SkillTerm(each.name, attribute(state, model, each.value)) for each in found]
        if found
        else []
    )


def skill_terms(state: State, model: Model, skill: Skill, situation: Situation) -> list[SkillTerm]:
    """The parts of a skill value that every use of the skill shares."""
    link = model.profile.skills[skill]
    if fixed := modifier_terms(state, model, "skill_value", situation):
        found = [max(fixed, key=lambda term: term.amount)]
    elif isinstance(link, int):
        found = [SkillTerm("fixed skill", link)]
    else:
        found = [SkillTerm(link.upper(), attribute(state, model, link, situation))]
    found += modifier_terms(state, model, "skill", situation) + added_attributes(
        state, model, situation
    )
    penalties = state.battlefield.rules.modifiers
    if situation.pace in QUICK_PACES:
        found.append(SkillTerm("quick action", penalties.quick))
    elif situation.pace == "free_attack":
        found.append(SkillTerm("free attack", penalties.free_attack))
    return found
