"""A host and a guest in one process, joined over 127.0.0.1."""

import time
from contextlib import ExitStack, closing
from random import Random
from types import SimpleNamespace

import msgspec

from game.ai.runners import InlineRunner
from game.battle.ai_runner import AiQuestion
from game.battle.seats import GUEST, HUMAN, Seat
from game.net import ends
from game.net.messages import Act, Entries, Entry
from game.net.session import RemoteSession
from game.rules.serialization import to_json
from tests.support.proxy import LOOPBACK
from tests.support.setups import shipped

OPPOSED = Seat(0, HUMAN, "Ann"), Seat(1, GUEST)


def until(done, *pollers):
    """Poll until it is done. The limit is only there to end a test that has failed."""
    deadline = time.monotonic() + 60
    while not done():
        assert time.monotonic() < deadline, "it never happened"
        for poller in pollers:
            poller.poll(0.002)


def act(seat, action):
    return Act(seat, msgspec.Raw(to_json(action)))


class SeededRunner(InlineRunner):
    """A battle's own seed comes from its certificate, which is new each time."""

    def __init__(self, battle, seed=0):
        super().__init__(battle.setup)
        self.battle, self.seed = battle, seed

    def ask(self, question):
        super().ask(question._replace(seed=f"{self.seed} {len(self.battle.inputs)}"))


def seeded_secrets(seed):
    """Stands for the `secrets` module in `ends`, so that the dice are the same each time."""
    return SimpleNamespace(token_bytes=Random(seed).randbytes)


class Listener:
    def __init__(self):
        self.shown, self.warnings, self.gone_back = [], [], []

    def show(self, transitions, position):
        self.shown[position:] = [transition.answer for transition in transitions]

    def warn(self, text):
        self.warnings.append(text)

    def went_back(self, rewound):
        self.gone_back.append(rewound)

    def prompt_mode(self, side):
        return "always"


class Pair(ExitStack):
    """Two sessions, `host` and `guest`, in which the test plays for the people."""

    def listen(self, setup=None, seats=OPPOSED):
        return self.kept(ends.host(setup or shipped("first-blood"), seats, LOOPBACK, 0))

    def join(self, invitation):
        return self.kept(ends.join(invitation))

    def kept(self, end):
        return self.enter_context(closing(end))

    def begin(self, setup=None, seats=OPPOSED, brought=None):
        host = self.listen(setup, seats)
        return self.seat(host, self.join(host.invitation), brought)

    def seat(self, host, guest, brought=None):
        until(lambda: guest.offered, host, guest)
        guest.accept("Bo", brought)
        until(lambda: host.ledger and guest.ledger, host, guest)
        self.host, self.guest = self.session(host), self.session(guest)
        self.settle()
        return self

    def session(self, end):
        session = RemoteSession(end, SeededRunner(end.ledger.battle), listener := Listener())
        session.listener = listener
        return session

    def resumed(self, session):
        """The same end after its program was killed, and so said and saved nothing more."""
        session.exchange.close()
        return self.session(self.kept(ends.resume(session.battle.seed)))

    def poll(self, seconds):
        self.host.poll(seconds / 2)
        self.guest.poll(seconds / 2)

    def settle(self):
        """Wait until both ends stand at the same decision, or at the end."""

        def agree():
            ends = self.host, self.guest
            quiet = all(end.exchange.connected and end.exchange.caught_up for end in ends)
            same = self.host.ledger.heads[-1] == self.guest.ledger.heads[-1]
            return quiet and same and not any(end.wish or end.battle.roll for end in ends)

        until(agree, self)

    @property
    def deciding(self):
        return self.host if self.host.ledger.writing else self.guest

    @property
    def waiting(self):
        return self.guest if self.host.ledger.writing else self.host

    def choice(self, player="rookie"):
        """What that AI would do at the end that is deciding."""
        battle = self.deciding.battle
        runner = SeededRunner(battle)
        runner.ask(AiQuestion(player, battle.state_for(battle.deciding_seat), ""))
        return runner.answer().action

    def step(self):
        if (session := self.deciding).ai:
            session.think()
            session.take_answer()
        else:
            session.play(self.choice())
        self.settle()

    def play_until(self, done):
        while not done():
            self.step()

    def until_turn_of(self, session, round=1):
        self.play_until(lambda: self.deciding is session and session.battle.state.round >= round)

    def refusal_of(self, session, data):
        """Send bytes or a message behind the session's back, and return why they were refused."""
        other = self.guest if session is self.host else self.host
        before, news = list(other.ledger.heads), other.exchange.news
        news.clear()
        session.exchange._line.send(data if isinstance(data, bytes) else msgspec.json.encode(data))
        until(lambda: news, other.exchange)
        assert other.ledger.heads == before
        return news.popleft().text

    def forged(self, session, move, by=None):
        ledger = session.ledger
        own = ledger.entry_for(move)
        return Entries(len(ledger.entries), [Entry(by or own.by, move, own.after, own.seal)])

    def assert_it_goes_on(self):
        count = len(self.host.battle.inputs)
        for _ in range(3):
            self.step()
        assert len(self.host.battle.inputs) > count
        assert self.host.battle.digest == self.guest.battle.digest
