"""The campaign's screens, through real mouse and key events."""

import os

import pytest

from game.ai.runners import InlineRunner
from game.battle.autosaves import autosave_path, campaigns_folder
from game.battle.battle import Battle
from game.battle.saves import save_battle
from game.campaign.saves import SaveFile, load_campaign, saved_campaigns
from game.campaign.state import MarketItem, Salvage
from game.rules.serialization import to_json
from game.ui.battle.scene import BattleScene
from game.ui.campaign.scene import CampaignScene
from game.ui.campaign.start import CampaignsScene
from game.ui.common.installed import Installed
from game.ui.menu.scene import MenuScene
from tests.campaign.helpers import SHORT, empty_camp, fight_out, join, script, short_story, skill
from tests.support.setups import crossroads
from tests.ui.battle.seat import played_until
from tests.ui.campaign.full_camp import crowded


@pytest.fixture
def camp(home):
    return empty_camp()


@pytest.fixture
def show(driver, tmp_path):
    """Opens a campaign. Whatever the test then does must also be in its file."""
    files = []

    def open_scene(campaign):
        files.append(SaveFile(tmp_path / "save.json", campaign))
        return driver.open(CampaignScene(files[-1], runner=InlineRunner))

    yield open_scene
    assert to_json(load_campaign(files[-1].path).progress) == to_json(files[-1].campaign.progress)


def clicks(driver, *labels):
    for label in labels:
        driver.click(label)


def test_continue_takes_up_whichever_was_played_last(driver, home):
    battle = Battle(crossroads(), 1, ("human", "human"))
    save_battle(battle, autosave := autosave_path(battle))
    SaveFile(campaigns_folder() / "mine.json", empty_camp()).save()
    for modified, scene in ((1, CampaignScene), (4e9, BattleScene)):
        os.utime(autosave, (modified, modified))
        driver.open(MenuScene(Installed()))
        driver.click("Continue")
        assert isinstance(driver.scene, scene)


def begin(driver, home, opponent, text=SHORT, ticks=()):
    (home / "campaigns").mkdir(parents=True)
    short_story(home / "campaigns", text)
    driver.open(MenuScene(Installed()))
    driver.click("Campaign")
    driver.choose("Story", "Two Wells")
    driver.choose("Against", opponent)
    driver.fill("Your warband", "Les Égarés")
    clicks(driver, *ticks, "Begin")


def concede(driver):
    driver.until(lambda: isinstance(driver.scene, BattleScene) and driver.scene.selection)
    clicks(driver, "Menu", "Concede", "Concede")
    driver.until(lambda: "Go on" in driver.labels)


def test_a_solo_campaign_from_the_menu_to_its_ending(driver, home):
    begin(driver, home, "Rookie AI")
    campaign = driver.scene.campaign
    driver.scene.board = {"runner": InlineRunner}
    assert "Hire somebody" in driver.control("Set out").disabled
    clicks(driver, "Hire Dirt Farmer", "Hire Road Rat", "Set out", "Take Hold It", "Fight")
    assert isinstance(driver.scene, BattleScene)
    fight_out(campaign)
    driver.until(lambda: "Go on" in driver.labels)
    assert "Hold It" in driver.text
    clicks(driver, "Go on", "Do the sensible thing", "Go on", "Sleep", "Go on")
    clicks(driver, "Take Hold It Again", "Fight")
    concede(driver)
    driver.click("Go on")
    assert "DUST" in driver.text and "LOST" in driver.text
    clicks(driver, "Read the journal", "Go on", "Done")
    assert "Les Égarés" in driver.text and "2 battles fought" in driver.text
    clicks(driver, "Delete 1", "Delete")
    assert list(saved_campaigns()) == []


def test_two_friends_each_found_muster_and_camp(driver, home):
    begin(driver, home, "A friend")
    campaign = driver.scene.campaign
    for name in ("LES ÉGARÉS", "THE MAGPIES"):
        assert name in driver.text
        clicks(driver, "Do the sensible thing", "Go on", "Set out")
    clicks(driver, "Take Hold It", "Ready", "Fight")
    concede(driver)
    driver.click("Go on")
    for name in ("LES ÉGARÉS", "THE MAGPIES"):
        assert name in driver.text
        clicks(driver, "Sleep", "Go on")
    assert campaign.band.wins == 0 and f"{campaign.band.name}: choose the job" in driver.text


def test_a_battle_left_half_way_is_taken_up_where_it_stood(driver, home):
    begin(driver, home, "A friend")
    for _ in range(2):
        clicks(driver, "Hire Road Rat", "Set out")
    clicks(driver, "Take Hold It", "Ready", "Fight")
    battle = driver.scene.battle
    driver.until(lambda: driver.scene.selection)
    driver.scene.commit(next(_deployments(battle)))
    clicks(driver, "Menu", "Leave the battle")
    assert isinstance(driver.scene, CampaignsScene) and "in battle" in driver.text
    driver.click("Continue 1")
    assert driver.scene.battle is not battle
    assert driver.scene.battle.digest == battle.digest and battle.state.on_table()


@pytest.mark.parametrize("allowed", [False, True])
def test_a_campaigns_battles_rewind_only_if_that_was_chosen(driver, home, allowed):
    driver.app.change_settings(animation_speed=100)
    begin(driver, home, "Rookie AI", ticks=["Allow rewinds"] * allowed)
    driver.scene.board = {"runner": InlineRunner}
    clicks(driver, "Hire Road Rat", "Set out", "Take Hold It", "Fight")
    assert load_campaign(next(saved_campaigns()).path).progress.may_rewind == allowed
    assert driver.control("Rewind").enabled == allowed
    if allowed:
        played_until(driver.scene.battle, lambda battle: battle.state.round == 2)
        clicks(driver, "Rewind", "Rewind to here")
        concede(driver)
        assert "rewound the battle once" in driver.text


def _deployments(battle):
    from game.rules.deployment import Deploy, deployment_spots, reserves

    model = reserves(battle.state, battle.decision.side)[0]
    return (Deploy(model.id, at) for at in deployment_spots(battle.state, model))


def test_a_broken_campaign_file_says_where(driver, home):
    begin(driver, home, "Rookie AI", SHORT.replace("next: dust", "next: dsut"))
    assert "two-wells.yaml:22" in driver.text and list(saved_campaigns()) == []


@pytest.mark.parametrize(
    ("way", "dice", "chosen"),
    [
        ("Choose both", "3d6, in order", {"Primary": "Giant", "Secondary": "Seer"}),
        ("Roll one, choose one", "3d6, placed freely", {"Secondary": "Seer"}),
        ("Roll both", "Best three of 5d6, in order", {}),
    ],
)
def test_making_a_recruit(driver, show, camp, way, dice, chosen):
    show(camp)
    script(camp, *[4, 7][: 2 - len(chosen)])
    driver.click(way)
    for role, origin in chosen.items():
        driver.choose(role, origin)
    driver.click(dice)
    scores = dict(camp.band.pending_recruit.scores)
    clicks(driver, "Later", "Finish the recruit")
    if "freely" in dice:
        clicks(driver, "Score END", "Score LUC")
        scores["end"], scores["luc"] = scores["luc"], scores["end"]
    driver.fill("Name", "Big Nell")
    clicks(driver, "Illiterate", "Sign on")
    (nell,) = camp.band.members
    assert (nell.name, nell.origins, nell.illiterate) == ("Big Nell", ("giant", "seer"), True)
    assert (nell.card.special, camp.band.caps) == (scores, 440)


def test_the_wounded(driver, show, camp):
    medic, hurt, saved, lost = (join(camp) for _ in range(4))
    hurt.wounds, saved.wounds, lost.wounds = 1, 5, 5
    saved.dying = lost.dying = True
    camp.progress.phase, camp.band.karma = "triage", {"bad": 3}
    show(camp)
    script(camp, skill(1))
    clicks(driver, f"With LUC: {saved.name}", "Go on")
    assert "karma" in driver.control(f"Reroll: {lost.name}").disabled
    driver.choose(f"Medic for {hurt.name}", f"{medic.name}, 35%")
    assert hurt.medic == medic.number
    driver.click("Patch up")
    assert f"{lost.name} will die" in driver.text
    clicks(driver, "Patch up", "Go on")
    assert (camp.band.members, camp.progress.phase) == ([medic, hurt, saved], "camp")


def test_supper_warns_before_a_hungry_night(driver, show, camp):
    member = join(camp)
    camp.band.pay, camp.band.karma = 100, {"good": 1}
    show(camp)
    driver.click("Sleep")
    assert f"A poor supper for {member.name}" in driver.text
    clicks(driver, "Cancel", "Stock up", "Better pay")
    assert camp.band.caps == 500 - 8 + 10
    driver.choose(f"Food for {member.name}", "Go without")
    driver.key("n")
    clicks(driver, "Sleep", "Go on")
    assert (member.lingering, camp.progress.day) == (["hungry"], 2)


def test_trade_kit_and_the_workbench(driver, show, camp):
    member, band = join(camp), camp.band
    member.wrecks, band.for_sale = ["rebar-club"], [MarketItem("gear", "tyre-plate")]
    band.salvage = [Salvage("junk", 1), Salvage("scrap", 2), Salvage("tech", 3)]
    show(camp)
    script(camp, 10, 10, 3)
    clicks(driver, "Workbench", f"Repair {member.name}'s Rebar Club", "Go on")
    clicks(driver, "Build filter", "Go on", "Trade salvage 1")
    assert "Just the right part" in driver.text
    clicks(driver, "Go on", "Trader", "Buy gear tyre-plate", "Buy rations", "Sell clean water")
    clicks(driver, f"Model: {member.name}", "Give gear tyre-plate", "Stow weapons pipe-carbine")
    clicks(driver, "Trader", "Sell weapons pipe-carbine")
    assert (member.weapons, member.gear, band.stash) == (["rebar-club"], ["tyre-plate"], [])
    assert band.supplies == {"water": 1, "rations": 1}


def test_health_training_and_promotion(driver, show, camp):
    join(camp)
    member = join(camp)
    member.lingering, member.rads, member.gear = ["burns", "stiff-knee"], 90.0, ["cellar-cap"]
    member.spent_abilities, member.attribute_points = ["Our land"], 1
    camp.band.karma, camp.band.karma_spent = {"good": 2}, 10
    show(camp)
    clicks(driver, f"Radiation is harming {member.name}", "Rest Burns", "Take Cellar Cap")
    clicks(driver, "Visit the clinic", "Recharge Our land")
    assert "level 2" in driver.text and (member.resting_wound, member.rads) == ("burns", 10)
    clicks(driver, "Go on", "Page: Training", "Raise END", "Tag Pistol", "Train Pistol")
    clicks(driver, "Choose a perk", "Take Sure-Footed", "Make Heroic")
    clicks(driver, "Make Leader", f"Take {camp.cards.leaders['trail-boss'].name}", "Rename")
    driver.fill("Name", "Boss")
    driver.click("OK")
    assert (member.name, member.leader, member.heroic) == ("Boss", "trail-boss", True)
    assert (member.perks, member.skill_points, member.attribute_points) == (
        ["sure-footed"],
        {"pistol": 1},
        0,
    )
    clicks(driver, "Dismiss", "Dismiss")
    assert member not in camp.band.members


def test_the_muster_benches_and_keeps_mutations(driver, show, camp):
    first, second = join(camp), join(camp)
    first.illiterate, camp.progress.phase = True, "jobs"
    show(camp)
    script(camp, 1, 2)
    driver.key("1")
    assert "No load for Pipe Carbine" in driver.text
    clicks(driver, f"{first.name} keeps Mirror Skin", f"Field {second.name}")
    assert (first.mutation, camp.band.fielded) == ("mirror-skin", [first])
    assert driver.control(f"Field {first.name}").disabled


def test_a_save_that_fails_is_told_once_and_play_goes_on(driver, camp, tmp_path):
    (tmp_path / "file").touch()
    driver.open(CampaignScene(SaveFile(tmp_path / "file" / "save.json", camp)))
    assert "not being saved" in driver.text
    clicks(driver, "OK", "Hire Road Rat")
    assert isinstance(driver.scene, CampaignScene) and camp.band.members
    driver.click("Leave")
    assert "latest steps are lost" in driver.text


def test_no_control_is_off_screen_or_overlapped(driver, show, camp, either_size):
    def tidy_after(*labels):
        for label in labels:
            driver.click(label)
            driver.assert_tidy()

    driver.open(CampaignsScene(Installed()))
    tidy_after("Against: A friend")
    scene = show(crowded(camp))
    driver.assert_tidy()
    tidy_after("Patch up", "Patch up", "Go on", "Trader", "Workbench", "Journal", "Model")
    tidy_after("Page: Health", "Page: Training", "Choose a perk", "Cancel", "Make Leader", "Cancel")
    tidy_after("Recruits", "See Road Rat", "Close", "Roll both", "Best three of 4d6, placed freely")
    tidy_after("Sign on", "Sleep", "Go on", "Take The Last Pump")
    camp.progress.phase = "jobs"
    for chapter in camp.story.chapters:
        camp.progress.chapter = chapter
        scene.refresh()
        driver.frames()
        driver.assert_tidy()
    camp.progress.phase, camp.progress.chapter = "ended", "dry-season"
    scene.refresh()
    scene.save()
    driver.frames()
    tidy_after("Read the journal")


def test_shopping_and_hiring_after_seeing_the_job(driver, home):
    begin(driver, home, "Rookie AI")
    campaign, driver.scene.board = driver.scene.campaign, {"runner": InlineRunner}
    clicks(driver, "Hire Dirt Farmer", "Set out", "Take Hold It", "Shop and equip")
    band = campaign.band
    caps, loads = band.caps, band.has("light")
    driver.click("Buy light ammunition")
    assert band.has("light") == loads + 1 and band.caps < caps
    clicks(driver, "Recruits", "Hire Road Rat")
    driver.assert_tidy()
    assert band.members[1].mutation and "road-rat" not in band.for_hire
    clicks(driver, "Do the sensible thing", "Go on", "Back to the job")
    driver.assert_tidy()
    assert all(member.mutation for member in band.members)
    driver.click("Fight")
    assert len(campaign.battle.setup.scenario.sides[0].force) == len(band.members)


def test_the_ai_fights_one_battle_and_the_player_the_next(driver, home):
    begin(driver, home, "Rookie AI")
    campaign, driver.scene.board = driver.scene.campaign, {"runner": InlineRunner}
    clicks(driver, "Hire Road Rat", "Set out", "Take Hold It", "Let the AI fight", "Led by: Rookie")
    driver.assert_tidy()
    driver.click("Skip to the result")
    assert campaign.battle.players == ("rookie", "rookie") and driver.scene.skipping
    driver.until(lambda: "Go on" in driver.labels)
    assert len(campaign.progress.fought) == 1
    clicks(driver, "Go on", "Do the sensible thing", "Go on", "Sleep", "Go on")
    clicks(driver, "Take Hold It Again", "Fight")
    assert campaign.battle.players == ("human", "rookie") and not driver.scene.skipping


def test_one_of_two_friends_leaves_the_battle_to_the_ai(driver, home):
    begin(driver, home, "A friend")
    driver.scene.board = {"runner": InlineRunner}
    for _ in range(2):
        clicks(driver, "Hire Road Rat", "Set out")
    clicks(driver, "Take Hold It", "Let the AI fight", "Led by: Rookie", "Ready")
    assert load_campaign(driver.scene.file.path).progress.bands[0].stand_in == "rookie"
    driver.click("Fight")
    assert driver.scene.battle.players == ("rookie", "human")


def test_the_difficulty_that_is_chosen_is_saved(driver, home):
    begin(driver, home, "Rookie AI", ticks=["Difficulty: Hard"])
    assert driver.scene.campaign.progress.difficulty == "hard"
    clicks(driver, "Hire Road Rat")
    assert load_campaign(next(saved_campaigns()).path).progress.difficulty == "hard"
