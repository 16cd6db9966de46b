"""What a card asks of the model that takes it, in words."""

from collections.abc import Iterator

from game.content.schema.cards import Cards
from game.content.schema.requirements import Requirement
from game.content.text.phrases import Referents, article, as_words, joined, skill_name


def requirement_text(wanted: Requirement, cards: Cards) -> str:
    """What follows "a model that", such as "has Strength 6 or more and is Heroic"."""
    return joined(list(_clauses(wanted, Referents(cards))))


def _clauses(wanted: Requirement, voice: Referents) -> Iterator[str]:
    if wanted.unit:
        yield f"is {voice.names('units', wanted.unit)}"
    if wanted.rank:
        yield f"is of {joined(wanted.rank, 'or')} rank"
    if wanted.level:
        yield f"is of level {wanted.level} or more"
    if wanted.heroic is not None:
        yield "is Heroic" if wanted.heroic else "is not Heroic"
    if wanted.leader is not None:
        yield "is a Leader" if wanted.leader else "is not a Leader"
    has = [f"{as_words(name)} {least} or more" for name, least in wanted.special.items()]
    if wanted.skills:
        has.append(f"the {joined([*map(skill_name, wanted.skills)], 'or')} skill")
    has += [voice.names("weapons", wanted.weapons), voice.names("gear", wanted.gear)]
    for kinds in (wanted.gear_kind, wanted.tags):
        has += [f"{article(joined([*map(as_words, kinds)], 'or'))} card"] if kinds else []
    if any(has):
        yield f"has {joined([each for each in has if each])}"
