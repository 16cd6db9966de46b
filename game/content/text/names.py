"""What a player calls things that the files know by a keyword."""

from collections import Counter
from collections.abc import Iterable, Mapping

from game.content.schema.scenario import Terrain
from game.content.schema.words import ATTRIBUTES
from game.content.text.phrases import article, as_words, counted, joined, times

_PICTURES = ("bottle", "star", "blast")
"""The icons that are things, and so have plurals. The others are amounts."""
_LOOKS = {
    "wreck": "wreck",
    "rock": "rock",
    "tank": "storage tank",
    "ruin": "ruined wall",
    "building": "building",
    "crates": "stack of crates",
    "sandbags": "sandbag wall",
    "fence": "fence",
    "water": "stretch of water",
}


def icons_text(counts: Mapping[str, int]) -> str:
    """Such as "2 accuracy, 1 star and 2 bottles". It is empty if there are none."""
    return joined(
        [
            counted(count, icon) if icon in _PICTURES else f"{count} {icon}"
            for icon, count in counts.items()
            if count
        ]
    )


def tallied(names: Iterable[str]) -> str:
    """Such as "Burns and Stiff Knee (twice)"."""
    return joined([name + f" ({times(n)})" * (n > 1) for name, n in Counter(names).items()])


def roll_name(purpose: str) -> str:
    """A roll of a skill or an attribute, such as "a pistol roll" or "an Agility test"."""
    if purpose in ATTRIBUTES:
        return f"{article(as_words(purpose))} test"
    special = {"heavy": "heavy weapon", "throw": "throwing", "computers": "hacking"}
    return f"{article(special.get(purpose) or as_words(purpose))} roll"


def as_title(name: str) -> str:
    """An ability's name, in quotation marks if it would read as a part of the sentence."""
    return f"“{name}”" if any(word[:1].islower() for word in name.split()) else name


def terrain_noun(terrain: Terrain) -> str:
    """What a piece looks like, as a noun that takes "a"."""
    plain = "patch of rubble" if terrain.kind == "rubble" else terrain.kind
    return plain if terrain.kind == "door" else _LOOKS.get(terrain.look or "", plain)
