import json

import pytest

from game.campaign import days
from game.campaign.autoplay.auto_camp import auto_camp
from game.campaign.battles import jobs
from game.campaign.battles.aftermath import conclude_battle
from game.campaign.camp import trade
from game.campaign.definition import installed_stories, load_definition, story_problems
from game.cli import main
from game.content.checks.scenario import setup_faults
from game.content.folders import ASSETS
from tests.campaign.helpers import (
    SHORT,
    begin_battle,
    decide,
    empty_camp,
    join,
    shipped,
    short_story,
)


@pytest.fixture
def definition(tmp_path):
    return load_definition(short_story(tmp_path))


def play(camp, *winners):
    for winner in winners:
        begin_battle(camp)
        decide(camp, winner)
        conclude_battle(camp)()


@pytest.mark.parametrize(
    ("winners", "ending", "champion"),
    [
        ((0, 0), "Flood", 0),
        ((1, 0), "Trickle", 0),
        ((0, 1), "Dust", None),
        ((0, None), "Dust", None),
    ],
)
def test_results_choose_the_ending(definition, winners, ending, champion):
    camp = empty_camp(definition)
    join(camp)
    play(camp, *winners)
    assert (camp.ending.name, camp.progress.champion) == (ending, champion)
    assert camp.band.caps == 500 + (50 if winners[0] else 100)


def test_a_warband_that_sleeps_empty_is_finished(camp):
    days.break_camp(camp)()
    assert (camp.ending, camp.progress.champion) == (camp.story.wiped_out, None)


def test_two_warbands_take_turns_fight_each_other_and_the_loser_picks_the_job(definition):
    camp, seen = days.start_campaign(definition, 3, "human"), []
    progress = camp.progress
    while not camp.ending:
        seen.append((progress.phase, progress.turn))
        if progress.phase == "jobs":
            state = begin_battle(camp)
            for side, band in enumerate(progress.bands):
                assert [m.name for m in state.models if m.side == side] == [
                    m.name for m in band.members
                ]
            assert state.battlefield.overseer is None and camp.battle.players == ("human", "human")
            decide(camp, len(progress.fought))
            conclude_battle(camp)()
        else:
            auto_camp(camp)
            days.break_camp(camp)()
    assert seen == [
        ("founding", 0),
        ("founding", 1),
        ("jobs", 0),
        ("camp", 0),
        ("camp", 1),
        ("jobs", 1),
    ]
    assert progress.champion == 1, "level on wins, and it won the last"


def test_a_captain_stands_in_for_the_model_that_an_objective_names(definition):
    camp = empty_camp(definition)
    join(camp)
    boss = join(camp)
    boss.leader, camp.progress.chapter = "trail-boss", "second"
    state = begin_battle(camp)
    marked = [goal.model for goal in state.battlefield.scenario.objectives if goal.kind == "kill"]
    assert marked == [boss.name, "Captain of Thieves"]
    assert {*marked} <= {model.name for model in state.models}


@pytest.mark.parametrize("opponent", ["rookie", "human"])
def test_every_shipped_job_makes_a_sound_battle(opponent):
    camp = empty_camp(opponent=opponent)
    for band in camp.each_band():
        band.supplies = {"light": 9}
        for _ in range(8):
            join(camp)
    for name, chapter in shipped().story.chapters.items():
        for job in range(len(chapter.jobs)):
            camp.progress.chapter, camp.progress.job = name, job
            assert list(setup_faults(jobs.battle_setup(camp))) == [], camp.job.name


def test_the_shipped_campaign_is_eight_battles_with_endings_won_and_lost():
    story = shipped().story
    assert story.battles_left(next(iter(story.chapters))) == 8
    assert {ending.won for ending in story.endings.values()} == {True, False}


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("next: second", "next: secnod", 7, "did you mean 'second'?"),
        ("    next: second\n", "", 12, "nothing follows when this job is won"),
        ("next: dust", "next: first", None, "loop"),
        ("next: second", "next: dust", 15, "nothing leads to 'second'"),
        (", trickle]", "]", 21, "end the list with one that has no 'wins'"),
        ("faction: raiders", "faction: raders", 12, "did you mean 'raiders'?"),
        ("road-rat]", "road-rt]", 3, "did you mean 'road-rat'?"),
        ("caps: 50}", "caps: 50, gear: clot-shoot}", 14, "did you mean 'clot-shot'?"),
        ("caps: 50}", "cpas: 50}", 14, "did you mean 'caps'?"),
        ("rations: 4", "rattions: 4", 2, "rations"),
        ("mission: hold", "mission: hodl", 10, "hold"),
        (
            "table: {mission: hold, width: 24, depth: 24, density: 0.3}",
            "scenario: fuel-rn",
            10,
            "did you mean 'fuel-run'?",
        ),
        (
            "table: {mission: hold, width: 24, depth: 24, density: 0.3}",
            "scenario: no.yaml",
            10,
            "there is no file",
        ),
        (
            "table: {mission: hold, width: 24, depth: 24, density: 0.3}",
            "text: Hm",
            9,
            "either 'scenario",
        ),
        (
            "match: 0.8}",
            "force: [{unit: road-rat, weapons: rotary-gun}]}",
            12,
            "needs the heavy skill",
        ),
        (
            "overseer_limit: 0",
            "zones: {radiation: hgih, points: [[1, 1], [5, 1], [5, 5]]}",
            11,
            "did you mean 'high'?",
        ),
        ("name: Two Wells", "name: A\nhouse_rules: {levels: {karma: 0}}", 2, "karma"),
        (
            "name: Two Wells",
            "name: A\nhouse_rules: {events: {fever: {wound: flu}}}",
            2,
            "unknown ailment",
        ),
        ("name: Two Wells", "name: A\ncards: mine.yaml", 2, "no such card file"),
        ("name: Two Wells", "name: A\nformat: 2", 2, "upgrade"),
        ("caps: 130", "caps: 5", 2, "hire nobody"),
    ],
)
def test_an_error_names_the_file_the_line_and_the_fix(tmp_path, old, new, line, words):
    path = short_story(tmp_path, SHORT.replace(old, new, 1))
    problem = story_problems(path)[0]
    assert problem.file == path and problem.line == (line or problem.line or -1)
    assert words in problem.message


def test_a_campaign_as_people_type_it_reads_the_same(tmp_path, definition):
    typed = SHORT.replace("chapters:", "Chapters:").replace("next: second", "NEXT: Second")
    typed = typed.replace("caps: 130", 'caps: "130"').replace("raiders", "Raiders")
    path = tmp_path / "typed.yml"
    path.write_bytes(typed.replace("\n", " \r\n").encode("utf-16"))
    assert load_definition(path) == definition


def test_a_campaign_brings_its_own_cards_scenario_and_house_rules(home):
    folder = home / "campaigns"
    folder.mkdir(parents=True)
    (folder / "cards.yaml").write_text("units: {cousin: {extends: dirt-farmer, name: Cousin}}")
    scenario = (ASSETS.parent / "scenarios" / "first-blood.yaml").read_text(encoding="utf-8")
    (folder / "yard.yaml").write_text(scenario, encoding="utf-8")
    text = SHORT.replace(
        "road-rat]", "cousin]\ncards: cards.yaml\nhouse_rules: {levels: {karma: 6}}"
    )
    text = text.replace(
        "table: {mission: hold, width: 24, depth: 24, density: 0.3}", "scenario: yard.yaml"
    )
    short_story(folder, text)
    assert list(installed_stories()) == ["the-long-water", "two-wells"]
    definition = load_definition(installed_stories()["two-wells"])
    assert (definition.camp_rules.levels.karma, definition.camp_rules.levels.tag_skills) == (6, 3)
    assert "cousin" in days.start_campaign(definition, 1, "rookie").band.for_hire
    assert definition.grounds["first"][0].scenario.objectives[0].name == "Pump"


def test_check_validates_a_campaign_among_other_files(tmp_path, capsys):
    path = short_story(tmp_path)
    (tmp_path / "cards.yaml").write_text("units: {cousin: {extends: dirt-farmer}}")
    for text, status in ((SHORT, 0), (SHORT.replace("next: dust", "next: dsut"), 2)):
        path.write_text(text)
        with pytest.raises(SystemExit) as leaving:
            main(["check", str(tmp_path), "--json"])
        errors = json.loads(capsys.readouterr().out)["errors"]
        assert (leaving.value.code, [error["line"] for error in errors]) == (
            status,
            [22] * (status // 2),
        )


def test_the_manuals_example_is_a_campaign(tmp_path):
    page = (ASSETS.parent / "docs" / "campaign.md").read_text(encoding="utf-8")
    example = page.split("```yaml\n")[1].split("```")[0]
    assert len(load_definition(short_story(tmp_path, example)).story.chapters) == 2


def test_a_founding_that_squanders_its_caps_is_no_dead_end(definition):
    camp = days.start_campaign(definition, 1, "rookie")
    assert days.break_camp(camp).fault == "Hire somebody first."
    while trade.buy_supply(camp, "heavy").attempt():
        pass
    assert not days.break_camp(camp).fault
    while trade.sell_supply(camp, "heavy").attempt():
        pass
    assert camp.band.caps == definition.story.start.caps
