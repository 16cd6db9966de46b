"""Play seeded battles between two processes over a bad network, killing each at least once.

Run `python -m tools.connection_soak [BATTLES] [FIRST_SEED]`. It uses 127.0.0.1 only, and needs
`fork`. A battle passes if both ends finish with one digest, both saves replay, and every step that
either end ever accepted is in the final log.
"""

import gc
import multiprocessing
import os
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from game.ai.players import play_out
from game.ai.roster import make_player
from game.battle.battle import Battle
from game.battle.replay import verify
from game.battle.saves import battle_from, battle_json, load_battle
from game.battle.seats import GUEST, Seat
from game.net import ends, link
from game.net.encryption import new_certificate
from game.net.invitation import read_invitation
from game.net.records import seed_for
from game.net.unattended import Unattended
from tests.support.connection import SeededRunner, seeded_secrets
from tests.support.proxy import LOOPBACK, Proxy
from tests.support.setups import generated

ROLES = "host", "guest"
STUCK_SECONDS = 120
FORK = multiprocessing.get_context("fork")


def seats_of(setup, seed):
    """Each seating in turn. In every fourth, the guest is the host's partner."""
    player = ("rookie", "random")[seed // 4 % 2]
    own = [model.id for model in Battle(setup, 0).state.models if model.side == 0]
    if seed % 4 == 3 and len(own) > 1:
        return [Seat(0, player), Seat(1, "rookie"), Seat(0, GUEST, models=tuple(own[1::2]))]
    return [Seat(side, GUEST if side == seed % 2 else player) for side in (0, 1)]


def run_end(role, folder, setup, seed):
    """Play one end, noting each length and head of the log that it has accepted."""
    os.environ["WASTELAND_HOME"] = str(folder / role)
    ends.secrets = seeded_secrets(f"{seed} {role}")
    link.PING_SECONDS, link.SILENCE_SECONDS = 1, 6
    invite, trace = folder / f"{role}.txt", (folder / f"{role}.trace").open("a", buffering=1)
    if role == "guest":
        end = ends.join(read_invitation(invite.read_text()), "rookie")
    elif invite.exists():
        end = ends.resume(seed_for(read_invitation(invite.read_text()).pin, role))
    else:
        end = ends.host(setup, seats_of(setup, seed), LOOPBACK, 0)
    if role == "host":
        invite.with_suffix(".new").write_text(str(end.invitation))
        invite.with_suffix(".new").replace(invite)
    flush, written = end.flush, set()

    def flush_and_note():
        flush()
        if (head := end.ledger.heads[-1]) not in written:
            written.add(head)
            print(len(end.ledger.entries), head.hex(), file=trace)

    end.flush = flush_and_note
    unattended = Unattended(end, lambda text: print(text, file=trace))
    if role == "guest" and not end.terms.accept:
        unattended.wait_until(lambda: end.offered, None)
        end.accept("Guest")
    unattended.wait_until(lambda: end.ledger, None)
    session = unattended.session(SeededRunner(end.ledger.battle, seed))
    unattended.play(session, None)
    session.close()
    verify(saved := load_battle(session.autosave.path))
    assert saved.over, session.fault or end.trouble
    heads = [head.hex() for head in end.ledger.heads]
    (folder / f"{role}.end").write_text(" ".join([saved.digest, *heads]))


def noted(folder, role):
    """The lengths and heads that an end has accepted, and all else that it said."""
    path = folder / f"{role}.trace"
    lines = path.read_text().split("\n")[:-1] if path.exists() else []
    steps = [(int(line.split()[0]), line.split()[1]) for line in lines if line[:1].isdigit()]
    return steps, [line for line in lines if not line[:1].isdigit()]


def last_notes(folder):
    return {role: [lines[-3:] for lines in noted(folder, role)] for role in ROLES}


def play(seed, caps=250):
    """Play one battle and check it. Returns its counts of steps and of faults."""
    rng, setup, tally = Random(seed), generated(seed, caps), Counter()
    with tempfile.TemporaryDirectory() as name:
        folder, running = Path(name), {}

        def start(role):
            running[role] = FORK.Process(target=run_end, args=(role, folder, setup, seed))
            running[role].start()

        def host_invitation():
            return read_invitation((folder / "host.txt").read_text())

        start("host")
        while not (folder / "host.txt").exists():
            assert running["host"].is_alive()
            time.sleep(0.01)
        # The proxy has a process of its own, as one with threads cannot safely fork.
        near, far = FORK.Pipe()
        proxy = FORK.Process(target=run_proxy, args=(far, host_invitation().port, seed))
        proxy.start()
        try:
            (folder / "guest.txt").write_text(str(host_invitation()._replace(port=near.recv())))
            start("guest")
            # The log's length at which to kill. At 0 it falls among the first greetings.
            kills = [(rng.choice([0, *range(1, 90, 9)]), role) for role in ROLES]
            kills = sorted([*kills, (rng.randrange(400), rng.choice(ROLES))], reverse=True)
            length, grew_at = 0, time.monotonic()
            while any(process.is_alive() for process in running.values()):
                if (now := max(noted(folder, "host")[0], default=[0])[0]) > length:
                    length, grew_at = now, time.monotonic()
                assert time.monotonic() < grew_at + STUCK_SECONDS, ("stuck", last_notes(folder))
                assert not any(process.exitcode for process in running.values()), "an end failed"
                time.sleep(rng.uniform(0.01, 0.06))
                near.send(host_invitation().port)
                if kills and length >= kills[-1][0]:
                    _, role = kills.pop()
                    if running[role].is_alive() and not any(folder.glob("*.end")):
                        running[role].kill()
                        running[role].join()
                        tally[f"{role} kills"] += 1
                        start(role)
            near.send(None)
            tally += near.recv()
        finally:
            for process in (*running.values(), proxy):
                process.kill()
                process.join()
        host, guest = ((folder / f"{role}.end").read_text().split() for role in ROLES)
        assert host == guest, "the ends differ"
        for steps, said in (noted(folder, role) for role in ROLES):
            assert all(host[1 + count] == head for count, head in steps), "a step was lost"
            assert not [line for line in said if "refused" in line], said
    return tally + Counter(battles=1, steps=len(host) - 2)


def run_proxy(pipe, port, seed):
    delay = Random(seed).choice([0.001, 0.003, 0.01])
    with Proxy(port, delay, cut=0.006, garble=0.006, seed=seed) as proxy:
        pipe.send(proxy.port)
        while port := pipe.recv():
            proxy.target = port
        pipe.send(proxy.faults)


def warm_up():
    """Import and build here what each process would otherwise do for itself."""
    battle = Battle(generated(0, 250), 0)
    list(play_out(battle, [make_player("rookie"), make_player("random")]))
    battle_from(battle_json(battle))
    new_certificate()
    gc.freeze()


def main(battles=200, first=0):
    total = Counter()
    warm_up()
    for seed in range(first, first + battles):
        try:
            total += play(seed)
            print(f"seed {seed}: passed", file=sys.stderr)
        except (AssertionError, OSError) as error:
            total["failures"] += 1
            print(f"seed {seed}: {error!r}", flush=True)
    print(dict(total), f"{sum(os.times()[:4]):.0f} CPU-seconds")
    return total["failures"]


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
