"""The log that both ends keep, and the battle that it gives.

Each end judges every entry, its own and the other's alike. The log only grows, even by an undo or
a rewind, and at any length just one end may write next. So the two copies cannot fork, the longer
is the true one, and an end that has shown its share of a roll is bound to all that led there.
"""

import hmac
from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256

import msgspec

from game.battle.battle import Battle, Transition
from game.battle.dice_sources import WaitingDice
from game.battle.rewind import rewind, rewind_points
from game.battle.seats import Seat
from game.content.errors import BadInput
from game.content.setup import Setup
from game.net.dice import Secret, faces_from, promise_of
from game.net.messages import (
    MOST_ACTION_BYTES,
    MOST_ENTRIES,
    Act,
    AnswerRewind,
    AskRewind,
    Entry,
    Move,
    Role,
    Share,
    Undo,
    encode,
    plain,
)
from game.rules.core.state import Action
from game.rules.engine import Refused
from game.rules.serialization import inputs_from, to_json

OTHER: dict[Role, Role] = {"host": "guest", "guest": "host"}


class Ledger:
    """One end's copy of the log. `promises` are each end's for the first roll."""

    def __init__(
        self,
        setup: Setup,
        seed: int,
        seats: Sequence[Seat],
        role: Role,
        secret: Secret,
        promises: Mapping[Role, bytes],
    ) -> None:
        players, names = [seat.player for seat in seats[:2]], [seat.name for seat in seats]
        self.battle = Battle(setup, seed, players, partners=seats[2:], dice=WaitingDice())
        self.battle.names = names
        self.role, self.secret = role, secret
        self.entries: list[Entry] = []
        self.heads = [sha256(to_json((setup, promises["host"], promises["guest"]))).digest()]
        """For each length of the log, a checksum of it and of the battle that it gave."""
        self.rewind_asked: Entry | None = None
        """The request to rewind that waits for its answer."""
        self.writer: Role = "host"
        """The end that writes the next entry or, once the battle is over, that wrote the last."""
        self.on_entry: Callable[[Entry, list[Transition]], None] = lambda entry, transitions: None
        self._promises = dict(promises)
        self._shares: dict[Role, Share] = {}
        self.writer = self._next_writer()

    @property
    def writing(self) -> bool:
        return self.writer == self.role and not self.battle.over

    def end_of(self, seat: Seat) -> Role:
        return OTHER[self.role] if seat.is_remote else self.role

    def entry_for(self, move: Move) -> Entry:
        """This end's move, as the log's next entry."""
        after = self.heads[-1]
        return Entry(self.role, move, after, self.secret.seal(after + encode(move)))

    def share_if_due(self) -> None:
        """Write this end's share of each roll that now waits for it."""
        while self.writing and self.battle.roll:
            self.add(self.entry_for(self.secret.share(self.battle.rolls)))

    def add(self, entry: Entry) -> None:
        """Judge an entry and play it, or raise `Refused` and change nothing.

        As in any battle, a card that runs away raises BadInput.
        """
        if entry.after != self.heads[-1]:
            raise Refused("That does not follow from the battle as it stands here.")
        if entry.by == self.role and not hmac.compare_digest(
            entry.seal, self.entry_for(entry.move).seal
        ):
            raise Refused("A player can act only for its own seat.")
        transitions: list[Transition] = []
        self.judge(entry)
        self._play(entry, transitions)
        self.entries.append(entry)
        self.heads.append(sha256(encode(entry) + self.battle.digest.encode()).digest())
        self.writer = self._next_writer()
        self.on_entry(entry, transitions)

    def judge(self, entry: Entry) -> None:
        """Refuse what is not that end's to do now. Playing it also judges it by the rules."""
        battle, move = self.battle, entry.move
        if battle.over:
            raise Refused("The battle is over.")
        if len(self.entries) >= MOST_ENTRIES:
            raise Refused(f"The battle is past the limit of {MOST_ENTRIES:,} steps.")
        if isinstance(move, Share) != bool(battle.roll):
            raise Refused(f"The battle is {'' if battle.roll else 'not '}waiting for dice.")
        if isinstance(move, AnswerRewind) != bool(self.rewind_asked):
            raise Refused(f"{'A' if self.rewind_asked else 'No'} rewind is waiting for an answer.")
        own = [seat for seat in battle.seats if self.end_of(seat) == entry.by]
        match move:
            case Share() | AnswerRewind() if entry.by != self.writer:
                raise Refused("That is for the other player.")
            case Share() if promise_of(move.value) != self._promises[entry.by]:
                raise Refused("That is not the roll that was promised.")
            case Act() if move.seat >= len(battle.seats) or battle.seats[move.seat] not in own:
                raise Refused("A player can act only for its own seat.")
            case Undo() if battle.undo_seat not in own:
                raise Refused("There is nothing to undo since the last roll or other's decision.")
            case AskRewind():
                sides = {seat.side for seat in own}
                if all(go.start != move.start for s in sides for go in rewind_points(battle, s)):
                    raise Refused("No earlier activation of that side begins there.")

    def _play(self, entry: Entry, transitions: list[Transition]) -> None:
        battle = self.battle
        match entry.move:
            case Act() as act:
                self._act(act, transitions)
            case Share() as share:
                self._share(entry.by, share, transitions)
            case Undo():
                battle.undo()
            case AskRewind():
                self.rewind_asked = entry
            case AnswerRewind(agreed):
                assert self.rewind_asked and isinstance(self.rewind_asked.move, AskRewind)
                if agreed:
                    rewind(battle, self.rewind_asked.move.start)
                self.rewind_asked = None

    def _act(self, act: Act, transitions: list[Transition]) -> None:
        action, seat = _action_in(act), self.battle.seats[act.seat]
        try:
            self.battle.act(action, plain(act.reason), transitions, seat=seat)
        except Exception as error:
            # No action that the other end can write may bring this end down.
            if isinstance(error, Refused | BadInput) or not seat.is_remote:
                raise
            raise Refused("That action cannot be played.") from error
        if act.routine:
            self.battle.join_last_decision()

    def _share(self, by: Role, share: Share, transitions: list[Transition]) -> None:
        battle, shares = self.battle, self._shares | {by: share}
        if len(shares) == 2:
            assert battle.roll
            halves = shares["host"].value, shares["guest"].value
            faces = faces_from(*halves, battle.roll.dice(battle.state), battle.rolls)
            battle.give(faces, transitions)
            self._promises, shares = {end: each.promise for end, each in shares.items()}, {}
        self._shares = shares

    def _next_writer(self) -> Role:
        if self.rewind_asked:
            return OTHER[self.rewind_asked.by]
        if self._shares:
            return OTHER[next(iter(self._shares))]
        # Whoever brought the battle to a roll shares first, which saves a trip.
        seat = self.battle.deciding_seat
        return self.end_of(seat) if seat else self.writer


def _action_in(act: Act) -> Action:
    if len(act.action) > MOST_ACTION_BYTES:
        raise Refused(f"That action is past the limit of {MOST_ACTION_BYTES:,} bytes.")
    try:
        (action,) = inputs_from([msgspec.json.decode(act.action)])
    except (ValueError, RecursionError):
        raise Refused("That is no action.") from None
    if not isinstance(action, Action):
        raise Refused("No player can say how the dice fall.")
    return action
