"""From the host's offer and the guest's force to the battle that both ends play.

Cards and scenarios that arrive are held to the limits of those in files, and can name no file.
"""

import re
from collections.abc import Sequence
from typing import Any, TypeVar

import msgspec
from pydantic import ValidationError

from game.battle.seats import GUEST, Seat
from game.content.checks.scenario import setup_faults
from game.content.errors import BadInput, Problem, quoted
from game.content.loading.references import SECTIONS, cards_needed
from game.content.loading.yaml_tree import MOST_DEPTH, MOST_VALUES
from game.content.pictures import EMBEDDED, picture_fault
from game.content.schema.cards import Cards, Force
from game.content.schema.fields import Schema
from game.content.setup import Setup
from game.net.messages import Accept, Offer, OfferedSeat, plain
from game.rules.serialization import to_json

S = TypeVar("S", bound=Schema)

_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class BroughtForce(Schema):
    """A guest's force, with every card that it needs."""

    force: Force
    cards: Cards

    @classmethod
    def of(cls, force: Force, cards: Cards) -> "BroughtForce":
        return cls(force=force, cards=cards_needed(cards, force))


def offer_of(setup: Setup, seats: Sequence[Seat], promise: bytes) -> Offer:
    """Raises BadInput unless exactly one seat is the guest's."""
    if sum(seat.is_remote for seat in seats) != 1:
        raise BadInput(f"exactly one player must be '{GUEST}', as in human,{GUEST}")
    offered = tuple(
        OfferedSeat(
            1 if seat.side else 0,
            "guest" if seat.is_remote else "ai" if seat.is_ai else "person",
            "" if seat.is_remote else seat.name,
            seat.models,
        )
        for seat in seats
    )
    return Offer(msgspec.Raw(to_json(setup)), offered, promise)


def offered_setup(offer: Offer) -> Setup:
    """The checked set-up in an offer. Raises BadInput."""
    kinds, sides = [seat.kind for seat in offer.seats], [seat.side for seat in offer.seats[:2]]
    if kinds.count("guest") != 1 or sides != [0, 1] or any(s.models for s in offer.seats[:2]):
        raise BadInput("its seats make no sense")
    setup = _read(offer.setup, Setup)
    cards_needed(setup.cards, setup.scenario, setup.rules)
    return _checked(setup)


def guest_seat(offer: Offer) -> OfferedSeat:
    return next(seat for seat in offer.seats if seat.kind == "guest")


def guest_brings_force(offer: Offer) -> bool:
    """Whether the guest has a side to itself. Otherwise it shares the force that the host chose."""
    return [seat.side for seat in offer.seats].count(guest_seat(offer).side) == 1


def brought_force(accept: Accept) -> BroughtForce | None:
    return None if bytes(accept.force) == b"null" else _read(accept.force, BroughtForce)


def with_force(setup: Setup, offer: Offer, brought: BroughtForce | None) -> Setup:
    """The offered set-up with the guest's force in it. Raises BadInput if it cannot fight there.

    Where the rest of the battle needs a card of the same id, the host's card stands for both.
    """
    if brought is None:
        return setup
    if not guest_brings_force(offer):
        raise BadInput("partners share the force that the host chose")
    side = guest_seat(offer).side
    hosts = _cards_without(setup, side)
    cards = Cards(**{name: own | getattr(hosts, name) for name, own in brought.cards})
    scenario = _with_entries(setup, side, brought.force.force).scenario
    needed = cards_needed(cards, scenario, setup.rules)
    return _checked(Setup(scenario=scenario, cards=needed, rules=setup.rules))


def overruled_cards(setup: Setup, offer: Offer, brought: BroughtForce) -> list[str]:
    """The names of the guest's cards that give way to the host's."""
    return differing_cards(brought.cards, _cards_without(setup, guest_seat(offer).side))


def differing_cards(cards: Cards, others: Cards, *, or_missing: bool = False) -> list[str]:
    """The names of the cards that `others` has in another version, pictures aside."""
    return [
        card.name
        for section in SECTIONS
        for card_id, card in getattr(cards, section).items()
        if (
            card.model_dump(exclude={"picture"}) != other.model_dump(exclude={"picture"})
            if (other := getattr(others, section).get(card_id))
            else or_missing
        )
    ]


def seats_of(offer: Offer, accept: Accept, own_players: Sequence[str], hosting: bool) -> list[Seat]:
    """The seats as one end has them. `own_players` take that end's seats, in order."""
    players, seats = iter(own_players), []
    for seat in offer.seats:
        player = next(players) if (seat.kind != "guest") == hosting else GUEST
        name = {
            "guest": plain(accept.name) or "The guest",
            "ai": "The AI",
            "person": plain(seat.name) or "The host",
        }[seat.kind]
        seats.append(Seat(seat.side, player, name, seat.models))
    return seats


def _with_entries(setup: Setup, side: int, entries: object) -> Setup:
    sides = list(setup.scenario.sides)
    sides[side] = sides[side].model_copy(update={"force": entries})
    scenario = setup.scenario.model_copy(update={"sides": tuple(sides)})
    return setup.model_copy(update={"scenario": scenario})


def _cards_without(setup: Setup, side: int) -> Cards:
    return cards_needed(setup.cards, _with_entries(setup, side, ()).scenario, setup.rules)


def _checked(setup: Setup) -> Setup:
    if faults := dict.fromkeys(fault.message for fault in setup_faults(setup)):
        raise BadInput(Problem(None, None, message) for message in faults)
    return setup


def _read(stored: msgspec.Raw, schema: type[S]) -> S:
    try:
        return schema.model_validate(_Tidier().tidied(msgspec.json.decode(stored)))
    except ValidationError as error:
        first = error.errors()[0]
        where = quoted(".".join(map(str, first["loc"])))
        raise BadInput(plain(f"{where} is wrong: {first['msg']}")) from None
    except (ValueError, TypeError, RecursionError) as error:
        raise BadInput(plain(f"it cannot be read: {error}")) from None


class _Tidier:
    """Drops what cannot be printed, and refuses a picture that is not in the data itself."""

    def __init__(self) -> None:
        self._values = 0

    def tidied(self, value: Any, depth: int = 0) -> Any:
        self._values += 1
        if self._values > MOST_VALUES or depth > MOST_DEPTH:
            raise BadInput(f"it is past the limit of {MOST_VALUES:,} values, {MOST_DEPTH} deep")
        if isinstance(value, str):
            return _UNPRINTABLE.sub("", value)
        if isinstance(value, list):
            return [self.tidied(item, depth + 1) for item in value]
        if not isinstance(value, dict):
            return value
        fields = {self.tidied(key): self.tidied(item, depth + 1) for key, item in value.items()}
        if isinstance(picture := fields.get("picture"), str):
            if not picture.startswith(EMBEDDED):
                raise BadInput("a picture names a file, where it must be sent whole")
            if fault := picture_fault(picture):
                raise BadInput(f"a picture {fault}")
        return fields
