"""The later shots of a burst.

Rulebook: "Bursts".
"""

from msgspec.structs import replace

from game.rules.attacks.aim import aim_attack, aim_shot, meets_charge, range_to, why_not_strike
from game.rules.core.attack_math import after_hits
from game.rules.core.dice import SkillTerm, skill_value
from game.rules.core.measuring import sees
from game.rules.core.situation import Attack
from game.rules.core.state import State


def next_shot(state: State, last: Attack, *, hit: bool) -> Attack | None:
    """The shot after this one, aimed afresh, or None if the burst cannot go on."""
    assert last.target is not None
    model, target, slot = state.models[last.attacker], state.models[last.target], last.slot
    armed = slot < len(model.profile.weapons) and slot not in model.broken_weapons
    if not armed or model.place != "table" or target.place != "table":
        return None
    pace = last.situation.pace
    if last.situation.attack_kind == "fight":
        if why_not_strike(state, model, slot, target):
            return None
        attack = aim_attack(state, model, slot, target, "fight", pace=pace)
    elif model.engaged and not meets_charge(state, model, slot, target.id, pace):
        return None
    elif (model.base, target.base) == (last.origin, last.at):
        band = last.situation.range or "short"
        attack = aim_attack(state, model, slot, target, "shoot", band, last.covers, pace)
    elif range_to(state, model, slot, target.base) and sees(state, model.base, target.base):
        attack = aim_shot(state, model, slot, target, pace)
    else:
        return None
    burst, shot, run = last.extras.burst, last.shot + 1, (last.run + 1) * hit
    terms = (*attack.terms, SkillTerm("burst", shot * burst.skill)) if burst.skill else attack.terms
    stats = after_hits(attack.stats._replace(skill=skill_value(terms)), burst, run)
    extras = attack.extras._replace(burst=burst)
    return replace(attack, terms=terms, stats=stats, extras=extras, shot=shot, run=run)
