"""Seeded random clicks and keys on every screen: 20,000 in all under `--full`."""

import os
import sys
from pathlib import Path
from random import Random

import pytest

from game.ai import runners
from game.ai.roster import make_player
from game.battle.battle import Battle
from game.battle.real_table.settings import RealTable, with_every_condition
from game.battle.replay import verify
from game.battle.seats import HUMAN
from game.battle.sharing import partner_for
from game.campaign.saves import SaveFile, load_campaign
from game.content.library import load_library
from game.content.rule_switches import with_optional_rules
from game.rules.serialization import to_json
from game.ui.battle.end import EndScene
from game.ui.battle.real_table.scene import RealTableScene
from game.ui.battle.replay import ReplayScene
from game.ui.battle.scene import BattleScene
from game.ui.campaign.scene import CampaignScene
from game.ui.common import desktop
from game.ui.common.file_dialog import FileDialog
from game.ui.editor.scene import EditorScene
from game.ui.menu.scene import MENU_ITEMS
from game.ui.setup import choices
from game.ui.workshop import playtest
from tests.campaign.helpers import empty_camp
from tests.ui.battle.seat import played_until
from tests.ui.campaign.full_camp import crowded
from tests.ui.helpers import open_menu, played, write_wordy_files
from tests.ui.random_input import Monkey

_FENCED = []
"""The only folder that may be written to, while a test runs. An audit hook cannot be removed."""


def _guard(event, details):
    if not _FENCED:
        return
    assert event not in ("subprocess.Popen", "os.startfile"), f"it ran {details[0]}"
    writes = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)
    if (writes or event in ("os.remove", "os.rename", "os.mkdir")) and type(details[0]) is not int:
        for name in details[: 1 + (event == "os.rename")]:
            path = Path(os.fsdecode(name)).absolute()
            allowed = path.is_relative_to(_FENCED[0]) or "__pycache__" in path.parts
            assert allowed or name == os.devnull, f"it wrote to {path}"


sys.addaudithook(_guard)


@pytest.fixture(autouse=True)
def fenced(monkeypatch, tmp_path, home):
    """No other program opens, the file dialog stays in the test's folder, and so must writing."""
    write_wordy_files(home)
    visit = FileDialog._visit
    monkeypatch.setattr(
        FileDialog,
        "_visit",
        lambda dialog, to: visit(dialog, to if to.is_relative_to(tmp_path) else tmp_path),
    )
    monkeypatch.setattr(desktop, "_hand_over", lambda path: None)
    _FENCED.append(tmp_path)
    yield
    _FENCED.clear()


@pytest.fixture(autouse=True)
def repeatable(monkeypatch):
    """Seeds repeat, and whatever would think in another process answers at once, as a rookie."""
    rookie = make_player("rookie")
    monkeypatch.setattr(choices.secrets, "randbelow", Random(1).randrange)
    monkeypatch.setattr(runners._Players, "_choose", lambda mind, name, ask: rookie.choose(ask))
    for method in ("start", "ask", "ask_for", "answer", "stop"):
        monkeypatch.delattr(runners.ProcessRunner, method)
    monkeypatch.setattr(playtest.Playtest, "_run", lambda *_: [])


def a_battle(driver, rng, home):
    library = driver.scene.installed.library
    setup = library.setup(rng.choice(sorted(library.scenarios)))
    if rng.random() < 0.5:
        rules = ["zones", "dose", "karma", "breaking"]
        setup = with_optional_rules(setup, rules, library.cards, library.rules)
    battle = Battle(setup, rng.randrange(1000), (HUMAN, rng.choice((HUMAN, "rookie"))))
    driver.open(BattleScene(driver.app, played_until(battle, lambda b: b.state.round > 1)))


def a_shared_side_at_a_real_table(driver, rng, home):
    library = driver.scene.installed.library
    setup = with_every_condition(
        library.setup(rng.choice(sorted(library.scenarios))), library.cards
    )
    battle = Battle(setup, 1, (HUMAN, "rookie"), partners=[partner_for(setup, 0, HUMAN)])
    played_until(battle, lambda b: b.state.round > 1)
    battle.real_table = RealTable("all", copied=len(battle.inputs) + 1)
    driver.open(RealTableScene(driver.app, battle))


def a_replay(driver, rng, home):
    driver.open(ReplayScene(driver.app, played(60, seed=rng.randrange(1000))))


def an_end_screen(driver, rng, home):
    driver.open(EndScene(driver.app, played_until(played(0), lambda _: False)))


def a_crowded_camp(driver, rng, home):
    path = home / f"camp-{rng.getrandbits(32)}.json"
    driver.open(CampaignScene(SaveFile(path, crowded(empty_camp()))))


def a_full_table_in_the_editor(driver, rng, home):
    driver.click("Table editor")
    driver.click("Scenario: relay-nine")


OWN_OPENING = {
    a_battle: 6500,
    a_shared_side_at_a_real_table: 2000,
    a_crowded_camp: 2000,
    a_full_table_in_the_editor: 1500,
    a_replay: 600,
    an_end_screen: 400,
}
FROM_THE_MENU = {entry.label: 1000 for entry in MENU_ITEMS} | {"Rules": 500, "Settings": 500}
SHARES = OWN_OPENING | FROM_THE_MENU
_VISIT = 400
"""The most events before starting again, so that a walk that strays comes back."""


def test_the_shares_come_to_the_promised_number():
    assert sum(SHARES.values()) >= 20_000


@pytest.mark.parametrize("screen", SHARES, ids=lambda screen: getattr(screen, "__name__", screen))
def test_it_never_crashes_or_leaves_nothing_to_press(driver, home, scale, screen):
    rng = Random(getattr(screen, "__name__", screen))
    menu, monkey = open_menu(driver), Monkey(driver, rng)
    left = scale(SHARES[screen] // 50, SHARES[screen])
    while left:
        if screen in FROM_THE_MENU:
            driver.click(screen)
        else:
            screen(driver, rng, home)
        opened = driver.app.scenes[1]
        for _ in range(min(left, _VISIT)):
            monkey.step()
            left -= 1
            driver.assert_tidy()
            if driver.scene is menu:
                break
        assert_sound(opened)
        driver.app.reset()
        driver.frames()


def assert_sound(scene):
    """What the screen was working on is still something that the game can save and load."""
    if isinstance(scene, BattleScene):
        verify(scene.battle)
    elif isinstance(scene, CampaignScene):
        assert to_json(load_campaign(scene.file.path).progress) == to_json(scene.campaign.progress)
    elif isinstance(scene, EditorScene):
        draft = scene.draft
        while draft.faults:
            draft.undo()
        path = draft.file.save(draft.setup, scene.installed.library)
        assert load_library().setup(path).scenario == draft.scenario
