import json
import os
import subprocess
import sys
import time
from collections import Counter

import pytest

from game.campaign import days
from game.campaign.autoplay import play
from game.campaign.battles.fielding import kit_fault
from game.campaign.definition import load_definition
from game.campaign.saves import SaveFile, load_campaign
from game.cli import main
from game.content.errors import BadInput
from game.rules.serialization import to_json
from tests.campaign.helpers import SHORT, shipped, short_story


def play_checked(definition, seed, opponent, player):
    campaign = days.start_campaign(definition, seed, opponent)
    for step, _ in enumerate(play.play(campaign, 100, player)):
        assert step < 5000, "it is going nowhere"
        for band in () if campaign.battle else campaign.progress.bands:
            assert min(band.caps, *band.supplies.values(), *band.karma.values()) >= 0
            assert len(band.members) <= definition.camp_rules.recruits.most
            assert [kit_fault(campaign, member) for member in band.members] == [None] * len(
                band.members
            )
    assert campaign.ending
    return campaign


def test_automatic_campaigns_all_end_and_some_are_won_and_some_lost(scale, tmp_path):
    even = SHORT.replace("match: 0.8", "match: 1.3")
    definition = scale(load_definition(short_story(tmp_path, even)), shipped())
    player = scale("rookie", "veteran")
    played = [play_checked(definition, seed, player, player) for seed in range(scale(8, 50))]
    print(Counter(campaign.ending.name for campaign in played))
    assert {campaign.progress.champion for campaign in played} == {0, None}


@pytest.mark.parametrize("rules", ["damage", "sickness", "poisoning", "dose"])
def test_two_warbands_play_to_an_end_under_any_radiation_rules(rules, tmp_path, scale):
    hot = "zones: {radiation: lethal, points: [[1, 7], [23, 7], [23, 17], [1, 17]]}"
    text = f"radiation_rules: {rules}\n" + SHORT.replace("overseer_limit: 0", hot)
    definition = load_definition(short_story(tmp_path, text))
    for seed in range(scale(1, 20)):
        assert play_checked(definition, seed, "human", "rookie").progress.champion in (0, 1)


def test_the_shipped_campaign_plays_through():
    assert len(play_checked(shipped(), 0, "rookie", "rookie").progress.fought) >= 3


def test_stopping_and_resuming_gives_the_same_end_as_playing_through(tmp_path, scale):
    story, path = short_story(tmp_path), tmp_path / "save.json"
    definition = load_definition(story)
    story.unlink()
    straight = play_checked(definition, 2, "veteran", "veteran")
    campaign, phases = days.start_campaign(definition, 2, "veteran"), set()
    while not campaign.ending:
        steps = play.play(campaign, 100, "veteran")
        for _ in range(scale(5, 1) if campaign.battle else 1):
            next(steps, None)
        SaveFile(path, campaign).save()
        campaign = load_campaign(path)
        phases.add(campaign.progress.phase)
    assert phases >= {"jobs", "muster", "battle", "ended"}
    assert campaign.definition == definition
    assert to_json(campaign.progress) == to_json(straight.progress)


def command(capsys, *words):
    with pytest.raises(SystemExit) as leaving:
        main(["campaign", *map(str, words)])
    out, err = capsys.readouterr()
    return leaving.value.code, json.loads(out) if "--json" in words and out else out, err


def short(tmp_path):
    return (
        "--story",
        short_story(tmp_path),
        "--opponent",
        "rookie",
        "--player",
        "rookie",
        "--seed",
        4,
    )


def test_killing_the_process_loses_at_most_the_step_in_progress(tmp_path, capsys, scale):
    _, straight, _ = command(capsys, tmp_path / "a.json", "--auto", 9, "--json", *short(tmp_path))
    path = tmp_path / "b.json"
    words = [sys.executable, "-m", "game", "campaign", path, "--auto", 9, *short(tmp_path)]

    def stamp():
        return path.stat().st_mtime_ns if path.exists() else None

    reached = []
    for kill in range(scale(3, 20)):
        last, quiet = stamp(), subprocess.DEVNULL
        environment = os.environ | {"PYTHONHASHSEED": str(kill)}
        with subprocess.Popen(map(str, words), stdout=quiet, stderr=quiet, env=environment) as run:
            for _ in range(6):
                while stamp() == last and run.poll() is None:
                    time.sleep(0.001)
                last = stamp()
            time.sleep(kill * 0.003)
            run.kill()
        left = load_campaign(path)
        progress = left.progress
        reached.append((len(progress.journal), len(left.battle.inputs) if left.battle else 0))
    assert reached == sorted(reached) and reached[0] < reached[-1]
    assert command(capsys, path, "--auto", 9, "--json", "--player", "rookie")[1] == straight


def test_the_command_counts_battles_across_runs(tmp_path, capsys):
    path, seen = tmp_path / "new" / "save.json", []
    for battles in (0, 1, 5, 5):
        status, out, _ = command(capsys, path, "--auto", battles, "--json", *short(tmp_path))
        seen.append((status, out["battles"], out["finished"]))
    assert seen == [(0, 0, False), (0, 1, False), (0, 2, True), (0, 2, True)]


def test_a_new_file_starts_the_shipped_campaign_and_is_narrated(tmp_path, capsys):
    status, out, _ = command(capsys, tmp_path / "save.json", "--auto", 0)
    assert status == 0 and "signs on" in out
    assert load_campaign(tmp_path / "save.json").story == shipped().story


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: b"", "no saved campaign"),
        (lambda data: b"my notes", "no saved campaign"),
        (lambda data: SHORT.encode(), "--story"),
        (lambda data: data[:-99], "cut off"),
        (lambda data: data.replace(b'"caps":500', b'"caps":999'), "edited"),
        (lambda data: data.replace(b'"format":1', b'"format":2', 1), "upgrade"),
        (lambda data: data.replace(b'"kind":"campaign"', b'"kind":"battle"'), "a saved battle"),
    ],
)
def test_a_file_that_is_no_campaign_save_is_refused_and_untouched(
    camp, tmp_path, capsys, spoil, words
):
    path = tmp_path / "save.json"
    SaveFile(path, camp).save()
    path.write_bytes(data := spoil(path.read_bytes()))
    status, _, err = command(capsys, path, "--auto", 1)
    assert (status, path.read_bytes()) == (2, data)
    assert "save.json" in err and words in err


def test_a_save_never_names_code_to_run(camp, tmp_path):
    camp.progress.opponent = "mine:Bot"
    SaveFile(tmp_path / "save.json", camp).save()
    assert load_campaign(tmp_path / "save.json").progress.opponent == "veteran"


def test_a_failed_save_says_so(camp, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(BadInput, match="cannot be saved"):
        SaveFile(tmp_path / "file" / "save.json", camp).save()
