"""A whole playtest, quickly: the appraiser settles each battle by the models' known worth."""

import threading
from functools import cache

import pytest

from game.battle.checksums import digest_of_inputs
from game.battle.replay import replay_of
from game.content.library import load_library
from game.lab.comparing import compare
from game.lab.playtest import Options, playtest, playtest_cards
from game.rules.core import events as ev
from tests.lab.bots import APPRAISER, IDLE
from tests.lab.library import CARDS, lab_library

QUICK = {"scenarios": ["main-street"], "caps": 300}


@cache
def appraised(card, games=100):
    return playtest(
        lab_library(), card, Options(games, player=APPRAISER, abuse=False, **QUICK), jobs=1
    )


@pytest.mark.parametrize(("card", "verdict"), [("bargain", "too strong"), ("swindle", "too weak")])
def test_the_search_finds_a_known_worth_from_a_cost_that_is_far_off(card, verdict):
    findings = appraised(card)
    assert findings.verdict == verdict
    assert abs(findings.estimate.cost - 90) <= 2 * findings.estimate.reach
    assert findings.run.search.prices[0] == pytest.approx(90, rel=0.3)
    assert f"'cost: {round(findings.estimate.cost) - 10}'" in findings.advice


def test_several_cards_are_priced_in_one_pool(library):
    options = Options(120, player=APPRAISER, abuse=False, **QUICK)
    cheap, dear = playtest_cards(library, ["bargain", "swindle"], options, 1)
    assert (cheap.verdict, dear.verdict) == ("too strong", "too weak")
    assert cheap.run.games == 120 < cheap.games + dear.games
    assert cheap.suggested == round(cheap.estimate.cost) - 10


def test_the_win_rate_is_at_the_printed_cost_and_not_at_the_trial_price():
    assert appraised("bargain").win_rate.low > 0.6
    assert appraised("swindle").win_rate.high < 0.5
    assert appraised("bargain").win_rate.games == 20


def test_too_few_battles_are_inconclusive_and_say_how_many_more():
    summary = appraised("honest", 20).summary()
    assert summary["verdict"] == "inconclusive"
    assert summary["games_needed"] >= 100
    assert f"{summary['games_needed']:,} more battles" in summary["advice"]


def test_two_versions_meet_the_same_opponents_and_are_told_apart():
    cheap, dear = appraised("bargain"), appraised("swindle")
    for ours, theirs in zip(cheap.records, dear.records, strict=True):
        assert ours.result.seed == theirs.result.seed
        assert ours.other.faction == theirs.other.faction
    assert compare(cheap, dear).low > 0.3
    assert "cannot tell" in compare(cheap, cheap).sentence


def test_progress_is_told_and_a_stop_reports_what_was_finished(library):
    told, enough = [], threading.Event()

    def progress(done, total):
        told.append((done, total))
        if done == 25:
            enough.set()

    options = Options(500, player=APPRAISER, abuse=False, **QUICK)
    findings = playtest(library, "honest", options, 1, progress, enough.is_set)
    assert told == [(done, 500) for done in range(1, 26)]
    assert findings.summary()["interrupted"]
    assert "Stopped after 25 of 500 battles." in findings.cautions


def test_failed_battles_are_counted_and_listed(library):
    findings = playtest(library, "honest", Options(30, player="tests.lab.bots:Brittle", **QUICK), 1)
    summary = findings.summary()
    assert summary["games"] == 30 > summary["errors"] == len(summary["failures"]) > 0
    assert len(findings.run.search.outcomes) == 30 - summary["errors"]
    assert any("failed" in caution for caution in summary["cautions"])


def test_a_playtest_in_which_everything_fails_gives_up_early(library):
    findings = playtest(library, "honest", Options(player="tests.lab.bots:Broken", **QUICK), 1)
    assert findings.games == len(findings.failures) <= 60
    assert findings.verdict == "inconclusive"


MEDIC = """
units:
  medic:
    extends: soldier
    has: [luck, criticals]
    ap_icons: [prepare, move]
    abilities:
      - {name: Deep breath, use: free, do: {heal: 1}}
      - {name: Last words, when: is_removed, do: {damage: 1, to: {who: enemies, within: orange}}}
"""


@pytest.fixture
def with_medic(tmp_path):
    (tmp_path / "medic.yaml").write_text(MEDIC, encoding="utf-8")
    return load_library([CARDS, tmp_path / "medic.yaml"])


def test_it_says_what_the_ai_never_used(with_medic):
    findings = playtest(with_medic, "medic", Options(2, player=IDLE, **QUICK), 1)
    activations = sum(each.copies * each.result.rounds for each in findings.records)
    cautions = " ".join(findings.cautions)
    assert f"The AI never used Deep breath, in {activations} chances" in cautions
    assert "Last words was never set off" in cautions
    assert "never attacked with Hunting Rifle" in cautions
    assert findings.card_stats.card.survival == [1] * 6


def test_the_reasons_agree_with_the_battles_played_again(with_medic):
    options = Options(4, player="rookie", scenarios=["first-blood"], caps=200)
    findings = playtest(with_medic, "medic", options, 1)
    dealt = taken = luck = attacks = fallen = 0
    for record in findings.records:
        battle = findings.play_again(record)
        assert digest_of_inputs(battle.inputs, battle.state.outcome) == record.result.digest
        models = battle.state.models
        medics = {model.id for model in models if model.profile.loadout.unit == "medic"}
        fallen += sum(models[medic].place == "casualty" for medic in medics)
        for event in (
            event for transition in replay_of(battle).transitions for event in transition.events
        ):
            if isinstance(event, ev.Wounded):
                taken += event.amount * (event.model in medics)
                dealt += event.amount * (
                    event.by in medics and models[event.model].side != record.side
                )
            luck += isinstance(event, ev.LuckSpent) and event.model in medics
            attacks += isinstance(event, ev.Attacked) and event.attack.attacker in medics

    why, copies = findings.card_stats, sum(each.copies for each in findings.records)
    assert min(dealt, taken, attacks) > 0
    assert why.card.per_cap(why.card.dealt) == dealt / (copies * findings.subject.cost)
    assert why.card.taken == taken
    assert why.from_home.fell.total() == fallen
    assert why.card.survival[-1] == pytest.approx(1 - fallen / copies)
    assert sum(row.used for row in why.usage if row.kind == "luck") == luck
    assert sum(n for (kind, _), n in why.used.items() if kind == "weapon") == attacks
    assert all(row.used <= row.offered for row in why.usage if row.offered is not None)
