"""The table editor, by mouse and keys."""

import math
import shutil
from pathlib import Path

import pygame
import pytest
import shapely
from PIL import Image

from game.content import folders
from game.content.library import load_library
from game.ui.battle.scene import BattleScene
from game.ui.common.installed import Installed
from game.ui.editor.scene import EditorScene
from game.ui.editor.shapes import centre_of, frame_round, run_of
from game.ui.menu.scene import MenuScene
from tests.ui.driver import Driver

EXAMPLES = Path(__file__).parents[2] / "examples"
MINE = """\
# My own notes.
name: Yard
table: {width: 24, depth: 24}   # fits the kitchen table
rounds: 4
house_rules: {front_to_back: true}
terrain:
  # The shed
  - {kind: wall, points: [[4, 10], [8, 10], [8, 14], [4, 14]]}
  - {kind: rubble, points: [[14, 10], [18, 10], [18, 14], [14, 14]]}  # what is left of the barn
sides:
  - name: Us
    deploy: {edge: south}
    force: settlers  # borrowed
  - name: Them
    deploy: {edge: north}
    force: [my-rat]
units:
  my-rat: {extends: road-rat, name: Big Rat}
"""


class Desk(Driver):
    def start(self, choice="Blank table"):
        self.open(MenuScene(Installed()))
        self.click("Table editor")
        self.click(choice)
        self.editor = self.scene
        assert isinstance(self.editor, EditorScene)

    @property
    def scenario(self):
        return self.editor.draft.scenario

    def pixel(self, x, y):
        return self.editor.view.camera.to_screen((x, y))

    def tap(self, *points):
        for point in points:
            self.click_at(self.pixel(*point))

    def pull(self, start, end):
        self.drag(self.pixel(*start), self.pixel(*end))

    def put(self, tile, *points):
        self.click(tile)
        self.tap(*points)
        while self.editor.tile:
            self.key("escape")

    def enter(self, label, text):
        self.fill(label, text)
        self.key("escape")

    def handles(self, kind):
        tool, reach = self.editor.tool, self.editor.pointer.reach
        return [handle.at for handle in tool.handles(reach) if handle.kind == kind]


@pytest.fixture
def desk(app):
    return Desk(app)


@pytest.fixture
def mine(home):
    path = home / "scenarios" / "yard.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(MINE, encoding="utf-8")
    return path


def test_a_table_is_built_saved_and_played(desk, home):
    desk.start()
    desk.enter("Name", "Dry: <b>Well</b>")
    desk.enter("Briefing", "Hold it.")
    desk.enter("Width", "30")
    desk.click("Rounds +")
    desk.click("Caps +")
    desk.put("Tower", (8, 18))
    desk.choose("Height", 'Blue, 10"')
    desk.click("Ladder")
    desk.put("Hold", (15, 18))
    desk.click("Points +")
    desk.put("Cache", (20, 12))
    desk.click("Zone")
    desk.pull((20, 20), (26, 26))
    desk.choose("Radiation", "High")
    desk.click("Damage +")
    desk.click("Deploy 1")
    desk.pull((2, 1), (28, 8))
    desk.key("ctrl+s")

    saved = load_library().setup("dry-b-well-b").scenario
    assert saved == desk.scenario
    assert (saved.name, saved.briefing) == ("Dry: <b>Well</b>", "Hold it.")
    assert (saved.table.width, saved.rounds, saved.caps) == (30, 7, 550)
    (tower,), (goal,), (zone,) = saved.terrain, saved.objectives, saved.zones
    assert (tower.kind, tower.height, tower.ladder) == ("platform", "blue", False)
    assert (goal.at, goal.points, saved.markers[0].at) == ((15, 18), 2, (20, 12))
    assert (zone.radiation, zone.hazard.damage) == (("high",), 1)
    assert saved.sides[0].deploy.points == ((2, 1), (28, 1), (28, 8), (2, 8))
    assert [path.name for path in (home / "scenarios").iterdir()] == ["dry-b-well-b.yaml"]

    desk.click("Play")
    desk.click("Two players")
    assert isinstance(desk.scene, BattleScene)
    assert desk.scene.battle.setup.scenario == saved


def test_the_palette_has_every_kind_of_terrain(desk):
    desk.start()
    for x, tile in enumerate(("Building", "Crates", "Scrub", "Rubble", "Water", "Roof")):
        desk.put(tile, (3 + 6 * x, 18))
    desk.put("Door", (4, 10), (8, 10))
    assert {piece.kind for piece in desk.scenario.terrain} == set(desk.editor.draft.rules.terrain)


def test_walls_drawn_end_to_end_close_without_a_chink(desk):
    desk.start()
    desk.click("Snap")
    desk.put("Wall", (10.2, 10.2), (20.3, 11.1))
    desk.click("Snap")
    desk.put("Wall", (20.6, 11.4), (16, 20), (9.9, 10.5))
    runs = [run_of(piece.points) for piece in desk.scenario.terrain]
    ends = [end for run in runs for end in run[:2]]
    assert all(sum(math.dist(end, other) < 0.03 for other in ends) == 2 for end in ends)
    ring = shapely.union_all([shapely.Polygon(piece.points) for piece in desk.scenario.terrain])
    assert len(ring.interiors) == 1


def test_a_dragged_wall_and_a_pulled_end_snap_to_other_ends(desk):
    desk.start()
    desk.put("Wall", (5, 10), (10, 10))
    desk.put("Wall", (20, 20), (20, 26))
    desk.pull((20, 23), (10.3, 13.3))
    assert sorted(run_of(desk.scenario.terrain[1].points)[:2]) == [
        pytest.approx((10, 10)),
        pytest.approx((10, 16)),
    ]
    desk.pull((10, 16), (5.3, 10.4))
    assert min(run_of(desk.scenario.terrain[1].points)[:2]) == pytest.approx((5, 10))


def test_move_turn_resize_and_delete_are_each_one_undo(desk):
    desk.start()
    history = [desk.scenario]

    def piece():
        history.append(desk.scenario)
        return desk.scenario.terrain[-1].points

    desk.put("Building", (10, 15))
    piece()
    desk.pull((10, 15), (14, 18))
    assert centre_of(piece()) == (14, 18)
    x, y = max(desk.handles("side"))
    desk.pull((x, y), (x + 3, y))
    assert shapely.Polygon(piece()).bounds == (11.5, 16, 19.5, 20)
    desk.pull(desk.handles("turn")[0], (25, 18))
    assert shapely.Polygon(piece()).bounds == (13.5, 14, 17.5, 22)
    desk.key("q")
    assert frame_round(piece()).turn % 180 == pytest.approx(105, abs=0.2)
    desk.key("m")
    assert centre_of(piece()) == pytest.approx((20.5, 18), abs=0.02)
    desk.key("delete")
    assert piece() == history[-3].terrain[0].points

    for earlier in history[-2::-1]:
        desk.key("ctrl+z")
        assert desk.scenario == earlier
    assert not desk.control("Undo").enabled
    for later in history[1:]:
        desk.click("Redo")
        assert desk.scenario == later


def test_a_piece_is_turned_in_hand_and_stays_on_the_table(desk):
    desk.start()
    desk.put("Rock", (18, 18))
    desk.click("Wreck")
    desk.hover(desk.pixel(0, 18))
    for _ in range(6):
        desk.key("q")
    desk.tap((0, 18))
    assert shapely.Polygon(desk.scenario.terrain[1].points).bounds == (0, 16.25, 1.5, 19.75)


def test_an_outline_that_crosses_itself_is_refused(desk):
    desk.start()
    desk.click("Outline")
    desk.tap((10, 10), (16, 16), (16, 10), (10, 16), (10, 10))
    assert "crosses itself" in desk.text and not desk.scenario.terrain
    desk.tap((10, 10), (16, 10), (13, 12), (13, 16))
    desk.key("return")
    desk.choose("Kind", "Platform")
    assert [(len(p.points), p.height) for p in desk.scenario.terrain] == [(4, "orange")]


def test_faults_are_the_loaders_and_stop_a_battle(desk):
    desk.start()
    desk.put("Building", (18, 18))
    desk.put("Cache", (18, 18))
    desk.key("escape")
    assert "This marker is in a wall; move it onto open ground." in desk.text
    assert not desk.control("Play").enabled
    desk.click("Fault 1")
    assert desk.editor.draft.selected == ("markers", 0)
    desk.enter("East", '25"')
    assert "Ready to play" in desk.text


def test_a_table_with_faults_is_saved_opened_again_and_mended(desk, mine):
    desk.start("Scenario: yard")
    desk.put("Cache", (6, 12))
    desk.click("Save")
    assert "Once its faults are fixed" in desk.text and "# The shed" in mine.read_text("utf-8")
    assert "yard" not in load_library().scenarios
    desk.start("Scenario: yard, with faults")
    desk.click("Fault 1")
    desk.enter("East", "11")
    desk.click("Save")
    assert load_library().setup("yard").scenario.markers[0].at == (11, 12)


def colour_at(desk, x, y):
    return tuple(desk.screenshot().get_at(desk.pixel(x, y)))[:3]


def choose_map(desk, path):
    desk.click("Map")
    desk.fill("File name", str(path))
    desk.click("Open")


def test_a_ground_is_chosen_and_saved(desk, mine):
    desk.start("Scenario: yard")
    desk.choose("Ground", "Snow")
    red, _, blue = colour_at(desk, 11, 16)
    assert min(red, blue) > 170
    desk.click("Save")
    assert "depth: 24, ground: snow} # fits the kitchen table" in mine.read_text("utf-8")


def test_a_map_is_laid_traced_saved_and_played(desk, mine, tmp_path):
    picture = Image.new("RGB", (600, 500), (20, 60, 200))
    picture.paste((200, 40, 40), (0, 0, 300, 250))
    picture.save(source := tmp_path / "Holiday Map.PNG")
    desk.start("Scenario: yard")
    choose_map(desk, source)
    desk.click("Fit the map")
    assert desk.scenario.table.depth == 20 and "Fit the map" not in desk.labels
    assert colour_at(desk, 10, 12) == pytest.approx((190, 38, 38), abs=20)
    desk.put("Brick", (14, 8), (20, 8))
    assert desk.scenario.terrain[-1].look is None
    for _ in range(2):
        desk.click("Save")
    assert "picture: maps/yard.png}" in mine.read_text("utf-8") and not desk.editor.draft.unsaved
    assert [path.read_bytes() for path in (mine.parent / "maps").iterdir()] == [source.read_bytes()]
    source.unlink()
    desk.start("Scenario: yard")
    desk.click("Play")
    desk.click("Two players")
    red, _, blue = desk.screenshot().get_at(desk.scene.board.camera.to_screen((21, 9.5)))[:3]
    assert blue > 150 > 60 > red


def test_a_bad_map_is_refused_and_a_lost_one_is_a_fault(desk, mine, tmp_path):
    (bad := tmp_path / "notes.png").write_text("no picture", encoding="utf-8")
    mine.write_text(MINE.replace("depth: 24", "depth: 24, picture: gone.png"), encoding="utf-8")
    desk.start("Scenario: yard, with faults")
    assert "The picture 'gone.png' is not there" in desk.text
    choose_map(desk, bad)
    assert "notes.png is no PNG or JPEG picture" in desk.text
    for label in ("OK", "Remove the map", "Save"):
        desk.click(label)
    assert mine.read_text("utf-8").split() == MINE.split()


def test_a_bad_length_is_refused_in_words(desk):
    desk.start()
    for typed in ("wide", "500", "nan", "-3", ""):
        desk.app.toasts.clear()
        desk.enter("Width", typed)
        assert "That cannot be done" in desk.text and desk.scenario.table.width == 36


def test_what_names_a_door_or_a_side_follows_it(desk):
    desk.start()
    desk.put("Door", (10, 18), (14, 18))
    desk.put("Hack", (20, 18))
    desk.click("Opens Door 1")
    desk.choose("Scored by", "North")
    desk.tap((12, 18))
    desk.enter("Name", "Gate")
    desk.click("Deselect")
    desk.enter("Side 2", "Guards")
    assert (desk.scenario.objectives[0].opens, desk.scenario.objectives[0].side) == (
        ("Gate",),
        "Guards",
    )
    desk.tap((12, 18))
    desk.click("Delete")
    assert desk.scenario.objectives[0].opens == () and not desk.editor.draft.faults


def test_a_briefing_that_ends_in_a_space_can_be_saved(desk, mine):
    desk.start("Scenario: yard")
    desk.enter("Briefing", " Hold the yard. ")
    desk.click("Save")
    assert load_library().setup(mine).scenario.briefing == "Hold the yard."


def test_a_save_changes_only_what_was_edited(desk, mine):
    desk.start("Scenario: yard")
    desk.enter("Side 1", "We")
    desk.enter("Side 2", "They")
    desk.pull((6, 12), (7, 12))
    desk.tap((16, 12))
    desk.key("delete")
    desk.put("Scrub", (20, 12))
    desk.click("Save")
    text = mine.read_text(encoding="utf-8")
    for kept in (
        *(line[line.index("#") :] for line in MINE.splitlines() if "#" in line),
        "force: settlers",
        "house_rules: {front_to_back: true}",
        "my-rat: {extends: road-rat, name: Big Rat}",
    ):
        assert kept in text
    assert load_library().setup("yard").scenario == desk.scenario
    assert list(mine.parent.iterdir()) == [mine]


def test_a_file_changed_elsewhere_is_not_overwritten(desk, mine):
    desk.start("Scenario: yard")
    desk.click("Rounds +")
    mine.write_text(MINE + "# Added meanwhile.\n", encoding="utf-8")
    desk.click("Save")
    assert "changed in another program" in desk.text
    desk.click("Save a copy")
    assert mine.read_text(encoding="utf-8").endswith("meanwhile.\n")
    assert load_library().setup("yard-2").scenario.rounds == 5


def test_a_built_in_scenario_is_saved_as_a_copy(desk, scale):
    desk.start()
    for source in sorted(folders.SCENARIOS.glob("*.yaml"))[: scale(2, None)]:
        before = source.read_text(encoding="utf-8")
        for label in ("New or open", f"Scenario: {source.stem}", "Rounds +", "Save"):
            desk.click(label)
        copy = desk.editor.draft.file.path
        assert source.read_text(encoding="utf-8") == before and copy.stem != source.stem
        assert copy.read_text(encoding="utf-8").count("#") == before.count("#")
        assert desk.editor.installed.library.setup(copy.stem).scenario == desk.scenario


def test_a_copy_takes_along_the_cards_that_lay_beside_the_file(desk, tmp_path):
    folder = shutil.copytree(EXAMPLES, tmp_path / "elsewhere")
    desk.open(MenuScene(Installed()))
    desk.click("Table editor")
    desk.click("A file")
    desk.fill("File name", str(folder / "crossroads.yaml"))
    desk.click("Open")
    desk.click("Save")
    original, copy = load_library().setup(folder / "crossroads.yaml"), desk.scene.draft.file.path
    shutil.rmtree(folder)
    assert load_library().setup(copy) == original


def test_changes_are_not_lost_without_asking(desk, home):
    desk.start("Generated table")
    assert desk.scenario.terrain
    desk.fill("Name", "Kept")
    desk.post(pygame.QUIT)
    desk.frames()
    assert desk.app.running
    desk.click("Cancel")
    desk.click("New or open")
    desk.click("Cancel")
    desk.click("Back")
    desk.click("Save")
    assert isinstance(desk.scene, MenuScene) and (home / "scenarios" / "kept.yaml").is_file()


def test_every_form_is_tidy(desk, either_size):
    desk.start("Scenario: relay-nine")
    desk.assert_tidy()
    for tile in ("Tower", "Hold", "Carry", "Hack", "Site", "Lock"):
        desk.put(tile, (9, 19))
        desk.assert_tidy()
    for tile in ("Exit", "Zone", "Deploy 2"):
        desk.click(tile)
        desk.pull((2, 26), (9, 31))
        desk.assert_tidy()
    desk.click("New or open")
    desk.assert_tidy()
    desk.click("Discard")
    desk.assert_tidy()
