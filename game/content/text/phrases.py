"""The parts of a sentence of rules text: whom, where and when."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from game.content.schema.abilities import Duration, Filter, Proviso, Selector, Span
from game.content.schema.abilities.provisos import ATTACK_SKILLS
from game.content.schema.cards import Cards

_SPOKEN = {
    "str": "Strength",
    "per": "Perception",
    "end": "Endurance",
    "cha": "Charisma",
    "int": "Intelligence",
    "agi": "Agility",
    "luc": "LUC",
    "luck": "Luck",
    "criticals": "Criticals",
    "vats": "V.A.T.S.",
    "geiger": "a Geiger counter",
    "battle_cry": "Battle Cry",
    "throw": "thrown",
}
_RAD_UNITS = {"sickness": "sickness point", "poisoning": "poisoning level"}
_NOT_OF_THE_ROLL = (
    "cover",
    "same_target",
    "rolled",
    "gaining",
    "from_round",
    "behind",
    "outnumbered",
    "casualties",
    "self",
    "other",
    "other_within",
    "other_has_more",
    "other_has_less",
    "any_of",
    "unless",
)
_ACTIONS = {
    "move": "a move",
    "charge": "a charge",
    "shoot": "a shot",
    "fight": "a close-combat attack",
    "expertise": "a use of expertise",
    "prepare": "a Prepare",
    "ability": "a use of an ability",
}
_SPENT_ON = {
    "move": "moving",
    "charge": "charging",
    "shoot": "shooting",
    "fight": "fighting",
    "expertise": "expertise",
    "prepare": "preparing",
    "ability": "abilities",
}
# When a fact about a model holds, and when it does not.
_STATES = {
    "wounded": ("is wounded", "is unhurt"),
    "half_health": ("is at half Health or less", "is above half Health"),
    "unique": ("is unique", "is not unique"),
    "heroic": ("is Heroic", "is not Heroic"),
    "activated": ("has activated this round", "has not activated this round"),
    "engaged": ("is engaged", "is not engaged"),
    "moved": ("has moved this round", "has not moved this round"),
    "prepared": ("is prepared", "is not prepared"),
    "elevated": ("is on a platform", "is on the ground"),
    "on_objective": ("is at an objective", "is not at an objective"),
    "leader": ("is a Leader", "is not a Leader"),
    "neutral": ("belongs to no side", "belongs to a side"),
    "lucky": ("has Luck to spend", "has no Luck to spend"),
    "has_wounded": ("has wounded an enemy", "has wounded no enemy"),
    "has_ability": ("has an ability", "has no ability"),
    "spent": ("has a spent ability", "has no spent ability"),
}


@dataclass(frozen=True)
class Referents:
    """What a sentence calls each party."""

    cards: Cards
    me: str = "this model"
    other: str = "the target"
    subject: str = "this model"
    """Whom an effect with no `to` falls on."""
    on_weapon: bool = False
    trigger: str = ""
    """The moment that the ability answers, if it has one."""

    def name(self, section: str, card_id: str) -> str:
        card = getattr(self.cards, section).get(card_id)
        return str(card.name) if card else card_id

    def names(self, section: str, ids: Sequence[str]) -> str:
        """Such as "Rifle or Club"."""
        return joined([self.name(section, card_id) for card_id in ids], "or")

    def conditions(self, ids: Sequence[str], conjunction: str = "and") -> str:
        return joined([self.name("conditions", card_id) for card_id in ids], conjunction)


def as_words(word: str) -> str:
    return _SPOKEN.get(word, word.replace("_", " "))


def skill_name(skill: str) -> str:
    return "throw" if skill == "throw" else as_words(skill)


def span_text(span: Span, unit: str = "") -> str:
    """Such as "2 or less" or "40 mm or more"."""
    low, high = span.at_least, span.at_most
    if low is None or high is None:
        return f"{low:g}{unit} or more" if high is None else f"{high:g}{unit} or less"
    return f"exactly {low:g}{unit}" if low == high else f"{low:g} to {high:g}{unit}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def joined(parts: Sequence[str], conjunction: str = "and") -> str:
    if len(parts) < 2:
        return "".join(parts)
    comma = "," * any(f" {conjunction} " in part for part in parts)
    return f"{', '.join(parts[:-1])}{comma} {conjunction} {parts[-1]}"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def counters_text(name: str, number: int) -> str:
    """Such as "2 charge counters"."""
    return counted(number, f"{as_words(name)} counter")


def _how_many(span: Span, noun: str) -> str:
    """Such as "no actions" or "2 or more actions"."""
    if span.at_most == 0:
        return f"no {noun}s"
    if (span.at_least, span.at_most) == (1, None):
        return article(noun)
    return f"{span_text(span)} {noun}{'s' * (span.at_least != 1 or span.at_most != 1)}"


def rads_text(amount: float, radiation_set: str | None) -> str:
    """In the units of a radiation rule set, such as "2 sickness points"."""
    unit = _RAD_UNITS.get(radiation_set or "", "rad")
    return f"{amount:g} {unit}{'s' * (amount != 1)}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")


def article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def possessive(who: str) -> str:
    return "its" if who == "it" else f"{who}'s"


def dice_text(dice: Sequence[str], noun: str = "die", plural: str = "dice") -> str:
    kinds = Counter(dice).items()
    return joined([f"+{counted(n, f'{kind} {noun}', f'{kind} {plural}')}" for kind, n in kinds])


def duration_text(lasts: Duration | None) -> str:
    """Such as "for 3 activations". Empty for the rest of the battle."""
    spans = []
    if lasts and lasts.actions:
        actions = "action" if lasts.actions == 1 else f"{lasts.actions} actions"
        spans.append(f"until the end of its next {actions}")
    if lasts and lasts.activations:
        spans.append(f"for {counted(lasts.activations, 'activation')}")
    if lasts and lasts.rounds:
        last = {1: "this round", 2: "the next round"}.get(lasts.rounds)
        spans.append(f"until the end of {last}" if last else f"for {lasts.rounds} rounds")
    return " or ".join(spans) + ", whichever is sooner" * (len(spans) > 1)


def reach_text(reach: str, origin: str = "") -> str:
    """Such as "within red of the target". With no origin, it is from this model."""
    if reach == "touching":
        return f"touching {origin or 'this model'}"
    if reach in ("awareness", "presence"):
        return f"within {possessive(origin)} {reach}" if origin else f"within {reach}"
    return f"within {reach} of {origin}" if origin else f"within {reach}"


def selector_text(selector: Selector, voice: Referents, article_: Literal["each", "a"]) -> str:
    """A noun phrase that takes a singular verb, such as "each robot friend within red"."""
    origin = voice.other if selector.of == "other" else ""
    places = ["in sight"] * selector.in_sight
    if selector.within:
        places.append(reach_text(selector.within, origin))
    elif origin and places:
        places = [f"in sight of {origin}"]
    where = selector.where or Filter()
    if selector.who in ("self", "other"):
        facts = [*(f"is {place}" for place in places), *_facts(where, voice)]
        who = voice.me if selector.who == "self" else voice.other
        return f"{who} (if it {joined(facts)})" if facts else who

    kinds = [joined(words, "or") for words in _kinds(where)]
    one, many = {"friends": ("friend", "friends"), "enemies": ("enemy", "enemies")}.get(
        selector.who, ("model", "models")
    )
    if where.body and selector.who == "everyone":
        one, many = " ".join(kinds), f"{' '.join(kinds)}s"
    else:
        one, many = " ".join([*kinds, one]), " ".join([*kinds, many])
    if selector.nearest == 1:
        text = f"the nearest {one}"
    elif selector.nearest:
        text = f"{'each' if article_ == 'each' else 'one'} of the {selector.nearest} nearest {many}"
    elif article_ == "each":
        has_self = voice.subject != "each model"  # An event has none to leave out.
        others = selector.who == "everyone" and has_self and not selector.and_self
        text = f"each other {one}" if others else f"each {one}"
    else:
        text = f"at least {selector.at_least} {many}" if selector.at_least > 1 else article(one)
    text = " ".join([text, *places])
    if selector.nearest and origin and not places:
        text += f" to {origin}"
    if facts := list(_states(where, voice)):
        text += f" that {joined(facts)}"
    if selector.at_least > 1 and not text.startswith("at least"):
        text += f" (if there are at least {selector.at_least})"
    if selector.and_self and selector.who != "enemies":
        text += " (this model included)"
    return text


def _kinds(where: Filter) -> list[Sequence[str]]:
    return [words for words in (where.rank, where.tags, where.faction, where.body) if words]


def _facts(where: Filter, voice: Referents) -> Iterator[str]:
    if kinds := _kinds(where):
        kind = " ".join(joined(words, "or") for words in kinds)
        yield f"is {article(kind)}{'' if where.body else ' model'}"
    yield from _states(where, voice)


def _states(where: Filter, voice: Referents) -> Iterator[str]:
    if where.unit:
        yield f"is {voice.names('units', where.unit)}"
    if where.level:
        yield f"is of level {span_text(where.level)}"
    if where.cost:
        yield f"costs {span_text(where.cost, ' caps')}"
    if has := list(_possessions(where, voice)):
        yield f"has {joined(has)}"
    if where.condition:
        yield f"has the {voice.conditions(where.condition, 'or')} condition"
    for word, (holds, fails) in _STATES.items():
        if (wanted := getattr(where, word)) is not None:
            yield holds if wanted else fails
    for kind, span in where.spent_actions.items():
        yield f"has spent {_how_many(span, 'action')} of its latest activation on {_SPENT_ON[kind]}"
    if where.last_action:
        kinds = joined([_ACTIONS[kind] for kind in where.last_action], "or")
        yield f"made {kinds} as its last action"
    if where.zone:
        yield f"is in {article(joined(where.zone, 'or'))} zone"
    if where.unless:
        facts = joined(list(_facts(where.unless, voice)))
        is_plain = facts.startswith(("is a ", "is an ")) and " and " not in facts
        yield f"is not {facts[3:]}" if is_plain else f"is not a model that {facts}"
    if where.near:
        near = selector_text(where.near, replace(voice, me="it"), "a")
        yield f"has {near.replace('touching this model', 'touching it')}"


def _possessions(where: Filter, voice: Referents) -> Iterator[str]:
    if where.health:
        yield f"{span_text(where.health)} Health left"
    if where.radiation:
        yield f"{span_text(where.radiation)} radiation damage"
    for name, span in where.counters.items():
        yield _how_many(span, f"{as_words(name)} counter")
    if where.base:
        yield f"a base of {span_text(where.base, ' mm')}"
    yield from (f"{as_words(name)} of {span_text(span)}" for name, span in where.special.items())
    yield from (f"{kind} armour of {span_text(span)}" for kind, span in where.armour.items())
    if where.skills:
        yield f"the {joined([*map(skill_name, where.skills)], 'or')} skill"
    if where.has:
        yield joined([*map(as_words, where.has)], "or")
    if where.gear:
        yield voice.names("gear", where.gear)
    if where.gear_kind:
        yield f"{article(joined([*map(as_words, where.gear_kind)], 'or'))} card"
    if where.weapons:
        yield voice.names("weapons", where.weapons)
    if where.weapon_tags:
        yield f"{article(joined(where.weapon_tags, 'or'))} weapon"


def _comparison(measure: str, more: bool) -> str:
    higher = "higher" if more else "lower"
    return {
        "health": f"{'more' if more else 'less'} Health left",
        "base": f"a {'larger' if more else 'smaller'} base",
        "level": f"a {higher} level",
        "height": f"{higher} ground",
    }.get(measure, f"{higher} {as_words(measure)}")


def if_text(proviso: Proviso, voice: Referents) -> str:
    """A whole clause, which starts with "if" or "unless"."""
    if proviso.unless and proviso.model_dump(exclude_defaults=True).keys() == {"unless"}:
        return f"unless {proviso_text(proviso.unless, voice)}"
    return f"if {proviso_text(proviso, voice)}"


def proviso_text(proviso: Proviso, voice: Referents, passive: bool = False) -> str:
    """A clause to follow "if" or, for a passive ability, a phrase that ends the sentence."""
    rolls, clauses = _roll_text(proviso), list(_clauses(proviso, voice))
    if passive:
        preposition = "against" if voice.other == "the attacker" else "on"
        parts = [f"{preposition} {rolls}s"] if rolls else []
        parts += [f"if {joined(clauses)}"] if clauses else []
    else:
        parts = [joined([f"it is {article(rolls)}", *clauses] if rolls else clauses)]
    if proviso.unless:
        unless = proviso_text(proviso.unless, voice)
        parts.append(f"unless {unless}" if passive or any(parts) else f"it is not so that {unless}")
    return " ".join(part for part in parts if part)


def split_roll(proviso: Proviso | None) -> tuple[str | None, Proviso | None]:
    """The kind of roll that a proviso is about, and the rest of it, if there is any."""
    if proviso is None:
        return None, None
    rest = Proviso.model_validate({word: getattr(proviso, word) for word in _NOT_OF_THE_ROLL})
    return _roll_text(proviso), rest if rest.model_dump(exclude_defaults=True) else None


def _roll_text(proviso: Proviso) -> str | None:
    words = [f"{proviso.range}-range"] if proviso.range else []
    for flag in ("quick", "critical", "reaction", "charging"):
        if (wanted := getattr(proviso, flag)) is not None:
            words.append(flag if wanted else f"non-{flag}")
    skills = [skill_name(skill) for skill in proviso.skill]
    attributes = [as_words(attribute) for attribute in proviso.attribute]
    for choices in (proviso.damage_type, proviso.weapon_tags, skills, attributes):
        words += [joined(choices, "or")] * bool(choices)
    if len(set(proviso.attack)) == 1:
        words.append({"shoot": "shooting", "fight": "close-combat"}[proviso.attack[0]])
    if not words and not proviso.attack:
        return None
    is_attack = (
        proviso.attack
        or proviso.range
        or proviso.damage_type
        or proviso.weapon_tags
        or proviso.critical is not None
        or proviso.charging is not None
        or (skills and {*proviso.skill} <= {*ATTACK_SKILLS})
    )
    return " ".join([*words, "attack" if is_attack else "roll"])


def _clauses(proviso: Proviso, voice: Referents) -> Iterator[str]:
    if proviso.cover is not None:
        target = voice.me if voice.other == "the attacker" else "the target"
        yield f"{target} has {'cover' if proviso.cover else 'no cover'}"
    if proviso.same_target is not None:
        was = "was also" if proviso.same_target else "was not"
        yield f"{voice.other} {was} the target of this model's last attack"
    if proviso.rolled:
        yield f"the die shows {joined([*map(article, proviso.rolled)], 'or')}"
    if proviso.gaining:
        yield f"the condition is {voice.conditions(proviso.gaining, 'or')}"
    if proviso.from_round:
        yield f"it is round {proviso.from_round} or later"
    if proviso.behind is not None:
        yield f"{possessive(voice.me)} side is {'' if proviso.behind else 'not '}behind on points"
    if proviso.outnumbered is not None:
        yield f"{possessive(voice.me)} side is {'' if proviso.outnumbered else 'not '}outnumbered"
    if proviso.casualties is not None:
        yield f"{possessive(voice.me)} side has {'a' if proviso.casualties else 'no'} casualty"
    for who, where in ((voice.me, proviso.self), (voice.other, proviso.other)):
        if where and (facts := list(_facts(where, voice))):
            yield f"{who} {joined(facts)}"
    if proviso.other_within:
        yield f"{voice.other} is {reach_text(proviso.other_within)}"
    for measure, more in ((proviso.other_has_more, True), (proviso.other_has_less, False)):
        if measure:
            yield f"{voice.other} has {_comparison(measure, more)} than this model"
    if proviso.any_of:
        options = [proviso_text(option, voice) for option in proviso.any_of]
        yield "either " * (len(options) > 1) + joined(options, "or")
