from random import Random

import pygame
import pytest

from game.ui.common.file_dialog import FileDialog
from game.ui.kit import Box, Scene
from game.ui.kit.dialogs import AskText, Confirm, Message
from tests.ui.random_input import Monkey


class Form(Scene):
    count, lit, side, share, name, notes, row, presses = 2, False, "a", 0.0, "", "", 0, 0

    def __init__(self):
        self.missed, self.left, self.log = [], [], ["first"]

    def build(self, ui):
        page = ui.page("Form")
        form = ui.panel(page.cut_left(400), "Fields")
        ui.button(form.cut_top(36), "Press", self.press, key="p", tip="Counts.")
        ui.button(form.cut_top(36), "Shoot", self.press, key="s", disabled="No target.")
        ui.stepper(ui.field(form, "Count"), "Count", self.count, self.set("count"), 1, 3)
        ui.toggle(form.cut_top(30), "Lit", self.lit, self.set("lit"))
        ui.dropdown(form.cut_top(32), "Side", {"a": "A", "b": "B"}, self.side, self.set("side"))
        ui.slider(form.cut_top(30), "Share", self.share, self.set("share"))
        ui.entry(
            form.cut_top(32), "Name", self.name, self.set("name"), limit=28, done=self.left.append
        )
        ui.entry(form.cut_top(80), "Notes", self.notes, self.set("notes"), multiline=True)
        ui.listbox(page.cut_left(200), "Row", range(100), self.row, self.set("row"))
        with ui.scroll(page.cut_left(200), "Log", follow=True) as column:
            for line in self.log:
                ui.paragraph(column, line)

    def press(self):
        self.presses += 1

    def handle(self, event):
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN):
            self.missed.append(event.type)


@pytest.fixture
def form(driver):
    return driver.open(Form())


def test_cutting_a_box_leaves_no_overlap_and_no_negative_size(app):
    box = Box(0, 0, 100, 100)
    assert (box.cut_top(30), box.cut_right(20)) == ((0, 0, 100, 30), (80, 38, 20, 62))
    assert box.columns(3, 1) == [(0, 38, 48, 62), (56, 38, 16, 62)]
    assert (box.cut_left(500).w, box.w) == (72, 0)


def test_a_button_works_by_mouse_and_key_and_keeps_them_from_the_scene(driver, form):
    driver.click("Press")
    driver.key("p")
    assert (form.presses, form.missed) == (2, [])
    assert driver.tip("Press") == "Counts."
    driver.click_at((1200, 400))
    assert form.missed == [pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP]


def test_letting_go_elsewhere_presses_nothing(driver, form):
    driver.drag("Press", "Lit")
    assert (form.presses, form.lit) == (0, False)


def test_a_disabled_button_says_why(driver, form):
    assert driver.tip("Shoot") == "No target."
    driver.key("s")
    assert (form.presses, list(driver.app.toasts)) == (0, ["No target."])


def test_controls_change_their_values(driver, form):
    driver.click("Count +")
    driver.click("Lit")
    driver.choose("Side", "B")
    driver.drag("Share", (1200, 10))
    driver.choose("Row", "97")
    assert (form.count, form.lit, form.side, form.share, form.row) == (3, True, "b", 1, 97)
    assert not driver.control("Count +").enabled
    driver.assert_tidy()


def test_a_scroll_bar_drags_to_the_end(driver, form):
    driver.drag("Row scroll bar", (620, 719))
    assert driver.control("Row: 99").shown == driver.control("Row: 99").rect


def test_a_log_follows_its_end_until_scrolled_back(driver, form):
    def add(count):
        form.log += [f"line {len(form.log) + n}" for n in range(count)]
        form.refresh()
        driver.frames()
        return next(w for w in form.ui.widgets if w.text == form.log[-1])

    assert add(80).shown
    assert add(5).shown
    driver.wheel((700, 300), 3)
    assert not add(5).shown


@pytest.mark.parametrize("label", ["Name", "Notes"])
def test_typed_text_stays_text_and_presses_no_keys(driver, form, label):
    driver.fill(label, "<b>pop</b> &amp; %{a} Zoë")
    driver.resize(1920, 1080)
    driver.key("backspace")
    assert (getattr(form, label.lower()), form.presses) == ("<b>pop</b> &amp; %{a} Zo", 0)


def test_an_entry_has_a_limit_and_reports_when_it_is_left(driver, form):
    driver.fill("Name", "x" * 30)
    driver.key("tab")
    driver.type("next")
    assert (form.left, form.notes) == (["x" * 28], "next")


def test_a_dialog_blocks_what_is_under_it(driver, form):
    under = driver.control("Press").rect.center
    driver.open(Confirm("Sure?", "Really.", "Do it", form.press))
    driver.click_at(under)
    driver.key("p")
    assert form.presses == 0
    driver.key("return")
    assert (form.presses, driver.scene) == (1, form)


def test_a_very_long_message_scrolls(driver, form):
    driver.open(Message("Problems", "A problem on a line.\n" * 500))
    assert "Message scroll bar" in driver.labels
    driver.assert_tidy()


def test_asking_for_text_refuses_a_faulty_answer(driver, form):
    driver.open(AskText("Save", "Title", "a", form.set("name"), fault={"a": "Taken."}.get))
    assert driver.control("OK").disabled == "Taken."
    driver.type("b ")
    driver.key("return")
    assert form.name == "ab"


def test_a_file_is_found_by_browsing(driver, form, tmp_path):
    (tmp_path / "forces").mkdir()
    for name in ("mine.YAML", "notes.txt"):
        (tmp_path / "forces" / name).touch()
    driver.open(FileDialog("Open", tmp_path / "gone", form.left.append, (".yaml",)))
    driver.click("File: forces")
    assert "File: notes.txt" not in driver.labels
    driver.fill("File name", "other")
    driver.key("return")
    assert "no file called other.yaml" in driver.text
    driver.click("File: mine.YAML")
    driver.assert_tidy()
    driver.click("Open")
    assert form.left == [tmp_path / "forces" / "mine.YAML"]


def test_saving_asks_before_it_replaces(driver, form, tmp_path):
    (tmp_path / "mine.yaml").touch()
    driver.open(FileDialog("Save", tmp_path, form.left.append, (".yaml",), False, "mine"))
    driver.click("Save")
    assert form.left == []
    driver.click("Replace")
    assert (form.left, driver.scene) == ([tmp_path / "mine.yaml"], form)


def test_the_driver_notices_an_untidy_screen(driver):
    class Untidy(Scene):
        second = (50, 10, 100, 30)

        def build(self, ui):
            ui.button(Box(0, 0, 100, 30), "One", print)
            ui.button(Box(self.second), "Two", print)

    scene = driver.open(Untidy())
    with pytest.raises(AssertionError, match="overlaps"):
        driver.assert_tidy()
    scene.second = (1250, 10, 100, 30)
    driver.resize(1281, 720)
    with pytest.raises(AssertionError, match="off the"):
        driver.assert_tidy()


def test_a_key_whose_cap_has_no_room_is_in_the_tooltip(driver):
    class Tight(Scene):
        def build(self, ui):
            ui.button(ui.rect.centred(30, 30), "Undo", list, text="", icon="undo", key="ctrl+z")

    driver.open(Tight())
    assert driver.tip("Undo") == "Undo\nKey: Ctrl+Z"


def test_random_input_breaks_nothing_even_in_a_tiny_window(driver, form, scale):
    monkey = Monkey(driver, Random(1))
    for size in ((1280, 720), (900, 700), (40, 30), (1300, 800)):
        driver.resize(*size)
        for _ in range(scale(40, 2000)):
            monkey.step()


def test_text_input_is_on_only_while_an_entry_has_the_keyboard(driver, form, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    driver.click("Name")
    driver.open(Message("Over it", "It takes the keys."))
    assert calls == ["on", "off"]
    driver.key("return")
    driver.key("escape")
    assert calls == ["on", "off", "on", "off"]


def paste(driver, monkeypatch, text):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: text)
    driver.key("ctrl+v")


@pytest.mark.parametrize(
    ("pasted", "name", "notes"),
    [
        ("\u200bAnn", "Ann", "Ann"),
        ("\ufeffA\u200enn\u00ad\x00", "Ann", "Ann"),
        ("Ann\r\n", "Ann", "Ann"),
        ("Old\r\nAnn\u2028of\tYore", "Old Ann of Yore", "Old\nAnn\nof Yore"),
        ("<b>&amp;", "<b>&amp;", "<b>&amp;"),
    ],
)
def test_a_paste_keeps_only_what_can_be_seen(driver, form, monkeypatch, pasted, name, notes):
    for label in ("Name", "Notes"):
        driver.click(label)
        paste(driver, monkeypatch, pasted)
        driver.key("end")
    assert (form.name, form.notes) == (name, notes)


def test_a_paste_past_the_limit_loses_none_of_what_was_there(driver, form, monkeypatch):
    driver.fill("Name", "Ann")
    driver.key("home")
    paste(driver, monkeypatch, "x" * 100)
    assert form.name == "x" * 25 + "Ann"


@pytest.mark.parametrize("label", ["Name", "Notes"])
@pytest.mark.parametrize("text", ["\u200bAb", "\u200d\u200d", "\u0301a \ufeff", "兵 Żo😀"])
def test_any_text_from_a_file_can_be_selected_and_deleted(driver, form, label, text):
    form.name = form.notes = text
    driver.click("Press")
    driver.click(label)
    for key in ("home", "shift+right", "shift+right", "right", "end", *["backspace"] * len(text)):
        driver.key(key)
    assert getattr(form, label.lower()) == ""


def test_typing_goes_on_after_the_editor_fails(driver, form):
    driver.fill("Name", "An")
    editor = form.ui.typing.editor
    editor.update = editor.kill = editor.unfocus = None
    driver.app.tick(0.1)
    driver.frames()
    driver.click("OK")
    driver.type("n")
    assert form.name == "Ann"
