"""A campaign being played: its definition, progress and dice, and the actions that change it."""

from collections.abc import Callable, Iterator, Sequence
from functools import wraps
from random import Random
from typing import Concatenate, ParamSpec, TypeVar

from game.battle.battle import Battle
from game.campaign.definition import CampaignDefinition
from game.campaign.schema.story import Chapter, Ending, Job
from game.campaign.state import JournalDie, JournalEntry, Phase, Progress, Tone, Warband
from game.rules.engine import Refused

T = TypeVar("T")
P = ParamSpec("P")

SHOPPING: tuple[Phase, ...] = ("founding", "camp", "muster")
"""The phases in which a warband hires, trades and equips."""


class Campaign:
    """A campaign's fixed definition, its progress, and any battle under way."""

    def __init__(
        self, definition: CampaignDefinition, progress: Progress, battle: Battle | None = None
    ) -> None:
        self.definition, self.progress, self.battle = definition, progress, battle
        self.story, self.camp_rules, self.cards = (
            definition.story,
            definition.camp_rules,
            definition.cards,
        )

    @property
    def band(self) -> Warband:
        return self.progress.bands[self.progress.turn]

    @property
    def hotseat(self) -> bool:
        return len(self.progress.bands) > 1

    @property
    def chapter(self) -> Chapter:
        return self.story.chapters[self.progress.chapter]

    @property
    def job(self) -> Job:
        return self.chapter.jobs[self.progress.job]

    @property
    def ending(self) -> Ending | None:
        if self.progress.phase != "ended":
            return None
        return self.story.endings.get(self.progress.chapter, self.story.wiped_out)

    def each_band(self) -> Iterator[Warband]:
        """Make each warband the current one in turn, and then the first again."""
        for turn, band in enumerate(self.progress.bands):
            self.progress.turn = turn
            yield band
        self.progress.turn = 0

    def rng_for(self, purpose: str) -> Random:
        """A generator that repeats all day for one purpose, so that a preview is what happens."""
        return Random(f"{self.progress.seed}/{self.progress.day}/{purpose}")

    def roll(self, sides: int) -> int:
        """Roll a die numbered from 1. It depends only on the seed and the count of rolls."""
        self.progress.rolls += 1
        return Random(f"{self.progress.seed}/roll/{self.progress.rolls}").randint(1, sides)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.roll(len(options)) - 1]

    def deal(self, deck: Sequence[T], count: int) -> list[T]:
        left = list(deck)
        return [left.pop(self.roll(len(left)) - 1) for _ in range(min(count, len(left)))]

    def note(self, text: str, tone: Tone = "plain", dice: Sequence[JournalDie] = ()) -> None:
        progress = self.progress
        progress.journal.append(JournalEntry(progress.day, progress.turn, text, tone, tuple(dice)))


ActionBody = Iterator[None]


class CampaignAction:
    """Something that a player might do just now. Call it to do it, unless it has a `fault`."""

    def __init__(self, doing: ActionBody) -> None:
        self._doing = doing
        self.fault: str | None = None
        try:
            next(doing)
        except Refused as refusal:
            self.fault = str(refusal)

    def __call__(self) -> None:
        if self.fault:
            raise Refused(self.fault)
        next(self._doing, None)

    def attempt(self) -> bool:
        """Do it if it can be done."""
        if not self.fault:
            self()
        return not self.fault


def campaign_action(
    *phases: Phase,
) -> Callable[
    [Callable[Concatenate[Campaign, P], ActionBody]],
    Callable[Concatenate[Campaign, P], CampaignAction],
]:
    """Make a `CampaignAction` of a generator: its checks, a bare `yield`, then its changes.

    So a button's disabled reason and the rule that it enforces are the same line.
    """

    def decorate(
        doing: Callable[Concatenate[Campaign, P], ActionBody],
    ) -> Callable[Concatenate[Campaign, P], CampaignAction]:
        @wraps(doing)
        def offer(campaign: Campaign, /, *args: P.args, **kwargs: P.kwargs) -> CampaignAction:
            def checked() -> ActionBody:
                triage = campaign.progress.phase == "triage"
                reason = "See to the wounded first." if triage else "That cannot be done now."
                require(campaign.progress.phase in phases, reason)
                yield from doing(campaign, *args, **kwargs)

            return CampaignAction(checked())

        return offer

    return decorate


def require(condition: object, reason: str) -> None:
    if not condition:
        raise Refused(reason)


def require_caps(band: Warband, price: int) -> None:
    require(band.caps >= price, f"It costs {price} caps, and you have {band.caps}.")
