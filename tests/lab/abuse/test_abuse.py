"""The abuse check, with bots that settle battles by known rules."""

import pytest

from game.content.checks.forces import force_faults
from game.lab.abuse import skill
from game.lab.abuse.builds import builds_for
from game.lab.abuse.results import AbuseCheck, Runner
from game.lab.batches import BattleResult
from game.lab.playtest import Options, playtest
from game.lab.trial_run import play_again
from tests.lab.bots import APPRAISER
from tests.lab.experiments.test_trial import trial_of

HEADCOUNTER = "tests.lab.bots:Headcounter"


def played(library, card, player, games=100, scenarios=("first-blood",), **options):
    options = Options(games, player=player, scenarios=scenarios, caps=300, **options)
    return playtest(library, card, options, 1)


def test_spam_is_found_with_its_force_and_a_battle_that_shows_it(library):
    findings = played(library, "gnat", HEADCOUNTER)
    (abuse,) = findings.abuse.found
    assert abuse.kind == "spam"
    assert "16 of 16" in abuse.text
    assert "spam" in findings.advice
    battle = play_again(abuse.battle)
    gnats = [model for model in battle.state.models if model.profile.loadout.unit == "gnat"]
    assert abuse.force.startswith(f"{len(gnats)} gnat")
    assert battle.state.outcome.winner == gnats[0].side
    assert findings.summary()["abuse"][0]["text"] == abuse.text


def test_a_printed_cost_that_buys_a_horde_is_spam_though_the_fair_cost_is_not(library):
    findings = played(library, "cheap-gnat", HEADCOUNTER)
    assert findings.estimate.cost > 20
    assert [abuse.kind for abuse in findings.abuse.found] == ["spam"]
    assert "at 12 caps" in findings.abuse.found[0].text


@pytest.mark.parametrize(("bot", "kinds"), [("Loader", ["spam"]), ("KinLoader", [])])
def test_spam_of_gear_must_beat_other_forces_as_well_as_its_own_bearers(library, bot, kinds):
    # Enough caps for more bearers than the six that a playtest's own forces may have.
    options = Options(100, player=f"tests.lab.bots:{bot}", scenarios=("main-street",), caps=700)
    abuse = playtest(library, "hot-loads", options, 1).abuse
    assert [each.kind for each in abuse.found] == kinds
    assert abuse.games > 16


def test_a_price_that_depends_on_the_mission_is_found(library):
    findings = played(
        library, "soldier", HEADCOUNTER, 120, ("fuel-run", "first-blood", "bad-blood")
    )
    abuse = findings.abuse.found[0]
    assert (abuse.kind, abuse.scenario) == ("mission", "fuel-run")


def test_a_run_that_is_too_short_to_give_a_price_looks_for_no_abuse(library):
    assert played(library, "gnat", HEADCOUNTER, games=20).abuse.games == 0


class Replays(Runner):
    """Plays nothing: with the warlord, the card's side always does so much better."""

    gain = 0.0

    def play(self, specs):
        results = []
        for number, spec in enumerate(specs):
            record = next(each for each in self.records if each.sample == spec.label)
            standing = record.first_standing + self.gain * (-1 if record.side else 1)
            results.append((spec, BattleResult(number, 0, (), None, 0, "", notes=standing)))
        return results


def test_only_a_real_gain_under_the_warlord_is_reported(library):
    findings = played(library, "honest", APPRAISER, 60, abuse=False)
    object.__setattr__(findings.trial, "player", "veteran")
    for gain, kinds in ((0.0, []), (0.4, ["skill"])):
        runner, check = Replays(None, print, bool), AbuseCheck()
        runner.records, runner.gain = findings.records, gain
        skill.check_skill(findings, runner, check)
        assert [abuse.kind for abuse in check.found] == kinds
        assert bool(check.tried) != bool(kinds)


@pytest.mark.parametrize("card", ["soldier", "laser-rifle", "hot-loads", "pit-brawler"])
def test_every_build_is_legal_and_differs_from_its_rival_by_the_card(library, card):
    (entrant,) = trial_of(library, card).entrants
    builds = list(builds_for(entrant.force_builder, library.cards))
    assert builds
    for _, model, without in builds:
        assert not force_faults([model], library.cards, library.rules)
        assert card in str(model)
        assert without is None if card == "soldier" else card not in str(without)
