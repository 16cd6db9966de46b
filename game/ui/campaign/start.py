"""The campaigns that are under way, and the founding of a new one."""

import re
import secrets
from functools import partial
from pathlib import Path

from game.art.palette import ACCENT, BAD, MUTED, PAPER
from game.battle.autosaves import LEVELS, campaigns_folder
from game.battle.seats import HUMAN, is_human
from game.campaign.days import NAMES, start_campaign
from game.campaign.definition import installed_stories, load_definition, story_summary
from game.campaign.saves import CampaignSummary, SaveFile, saved_campaigns
from game.campaign.schema.camp_rules import Difficulty
from game.content.errors import BadInput
from game.content.text.phrases import counted
from game.ui.campaign.camp.picture import show_camp_ground
from game.ui.campaign.widgets import glyph, row
from game.ui.common.installed import Installed
from game.ui.kit import Box, Scene, Ui
from game.ui.kit.dialogs import Confirm, Message
from game.ui.menu.launch import resume_campaign
from game.ui.router import make_scene
from game.ui.setup.choices import new_seed

_OPPONENTS = {name: f"{name.capitalize()} AI" for name in LEVELS if name not in (HUMAN, "random")}
_DIFFICULTIES = {"easy": "Easy", "normal": "Normal", "hard": "Hard"}
_DIFFICULTY_TIPS = {
    "easy": "The enemy's forces are smaller.",
    "hard": "The enemy's forces are larger.",
}


class CampaignsScene(Scene):
    def __init__(self, installed: Installed) -> None:
        self.installed = installed
        self.stories = {path: story_summary(path) for path in installed_stories().values()}
        self.story = next(iter(self.stories))
        self.opponent = "veteran"
        self.names = list(NAMES)
        self.may_rewind = False
        self.difficulty: Difficulty = "normal"
        self.saves: list[CampaignSummary] = []

    def enter(self) -> None:
        self.saves = list(saved_campaigns())

    def resume(self) -> None:
        self.enter()

    def build(self, ui: Ui) -> None:
        left, right = ui.page("Campaign", back=self.close).centred(1400, 800).columns(2, gap=14)
        self._new(ui, ui.panel(left, "A new campaign", pad=16))
        if not self.saves:
            show_camp_ground(ui, right, 8)
            return
        with ui.scroll(ui.panel(right, "Under way", pad=16), "Campaigns") as column:
            for place, save in enumerate(self.saves, 1):
                self._saved(ui, column, save, place)

    def _new(self, ui: Ui, body: Box) -> None:
        names = [name.strip() for name in self.names[: 2 if is_human(self.opponent) else 1]]
        fault = "" if all(names) else "A warband needs a name."
        if len({name.casefold() for name in names}) < len(names):
            fault = "The two warbands need different names."
        spot, begin = body.cut_bottom(44, 14), partial(self._begin, names)
        key = "" if self.saves else "return"
        ui.button(spot, "Begin", begin, key=key, icon="campfire", style="primary", disabled=fault)
        tip = "Let a battle go back to an earlier activation. This cannot be changed later."
        spot = body.cut_bottom(30, 6)
        ui.toggle(spot, "Allow rewinds", self.may_rewind, self.set("may_rewind"), tip=tip)
        form = body.cut_bottom(138)
        opponents = _OPPONENTS | {HUMAN: "A friend"}
        tips = {HUMAN: "Two warbands take the same road, and fight each other for every job."}
        spot = ui.field(form, "Against", width=110, height=36)
        ui.choice(spot, "Against", opponents, self.opponent, self.set("opponent"), tips=tips)
        if not is_human(self.opponent):
            spot, change = (
                ui.field(form, "Difficulty", width=110, height=36),
                self.set("difficulty"),
            )
            ui.choice(
                spot, "Difficulty", _DIFFICULTIES, self.difficulty, change, tips=_DIFFICULTY_TIPS
            )
        for place, caption in enumerate(("Your warband", "Their warband")[: len(names)]):
            spot = ui.field(form, caption, width=110, height=36)
            ui.entry(
                spot, caption, self.names[place], partial(self.names.__setitem__, place), limit=40
            )
        name, text = self.stories[self.story]
        if len(self.stories) > 1:
            titles = {path: title for path, (title, _) in self.stories.items()}
            ui.dropdown(body.cut_top(34), "Story", titles, self.story, self.set("story"))
        ui.text(body.cut_top(56), name.upper(), 42, face="title")
        with ui.scroll(body, "Story text") as column:
            ui.paragraph(column, text, 19, PAPER, face="italic", gap=16)
            words = "Wounds linger, guns run dry and the dead stay dead. Between battles you make "
            words += "camp, where one button will do the bookkeeping if you would rather fight."
            ui.paragraph(column, words, 15, MUTED)

    def _saved(self, ui: Ui, column: Box, save: CampaignSummary, place: int) -> None:
        progress = save.progress
        if progress is None:
            title, words, verb = save.path.name, save.fault, "Open"
        else:
            title, over = (
                " and ".join(band.name for band in progress.bands),
                progress.phase == "ended",
            )
            stage = "lost" if progress.champion is None else "won"
            stage = (
                stage
                if over
                else f"day {progress.day}" + ", in battle" * (progress.phase == "battle")
            )
            words = f"{save.title}, {stage}. {counted(len(progress.fought), 'battle')} fought."
            verb = "Look back" if over else "Continue"
        picture = glyph("campfire", ACCENT, 30) if progress else glyph("warning", BAD)
        go, drop = row(ui, column, picture, title, words, 150, 34, height=50)
        key = "return" if place == 1 and progress else ""
        ui.button(
            go,
            f"Continue {place}",
            partial(resume_campaign, self.app, save.path),
            text=verb,
            key=key,
            disabled=save.fault,
            size=15,
        )
        text = f"{title} will be gone for good."
        sure = Confirm(
            "Delete this campaign?", text, "Delete", partial(self._delete, save.path), danger=True
        )
        ui.button(
            drop, f"Delete {place}", partial(self.app.push, sure), text="", icon="bin", tip="Delete"
        )

    def _begin(self, names: list[str]) -> None:
        try:
            campaign = start_campaign(
                load_definition(self.story, self.installed.extra), new_seed(), self.opponent, names
            )
        except BadInput as error:
            self.app.push(Message("This campaign cannot be played", str(error)))
            return
        campaign.progress.may_rewind = self.may_rewind
        campaign.progress.difficulty = self.difficulty
        stem = "-".join(re.findall("[a-z0-9]+", names[0].lower()))[:40] or "warband"
        path = campaigns_folder() / f"{stem}-{secrets.token_hex(4)}.json"
        self.app.push(make_scene("campaign", SaveFile(path, campaign)))

    def _delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            self.app.toast(f"It cannot be deleted: {error.strerror}.", bad=True)
        self.enter()
