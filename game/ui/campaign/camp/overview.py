"""Camp: the warband round its fire on the left, and the evening's business on the right."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.art.palette import ACCENT, BAD, MUTED, PAPER
from game.campaign.autoplay.auto_camp import auto_camp
from game.campaign.battles.fielding import loaded_weapons
from game.campaign.camp.equipment import has_radiation_sickness
from game.campaign.camp.meals import plan_meals
from game.campaign.camp.wounds import heal_wounds
from game.campaign.campaign import Campaign
from game.campaign.days import break_camp
from game.campaign.state import Member
from game.content.text.phrases import joined
from game.ui.campaign.camp.hiring import show_hiring
from game.ui.campaign.camp.market import show_trader, show_workbench
from game.ui.campaign.camp.meals import show_meals
from game.ui.campaign.camp.member import show_member
from game.ui.campaign.camp.picture import show_camp_picture
from game.ui.campaign.camp.triage import show_triage
from game.ui.campaign.journal import show_notes
from game.ui.campaign.views import CampView
from game.ui.campaign.widgets import glyph
from game.ui.kit import Box, Ui
from game.ui.kit.dialogs import Confirm


class CampTask(NamedTuple):
    """Something that the player could still do in camp."""

    icon: str
    words: str
    tab: str
    member: Member | None = None
    page: str = ""
    urgent: bool = False
    """Whether to ask before the warband sleeps with it undone."""


def camp_tasks(campaign: Campaign) -> Iterator[CampTask]:
    band, in_camp = campaign.band, campaign.progress.phase == "camp"

    def names(members: list[Member]) -> str:
        return joined([m.name for m in members]) if len(members) < 3 else f"{len(members)} models"

    if not band.members:
        yield CampTask("person", "Nobody is at the fire. Hire somebody.", "Recruits", urgent=True)
    if short := [meal.member for meal in plan_meals(campaign) if meal.hardships and in_camp]:
        yield CampTask("food", f"A poor supper for {names(short)}", "Supper", urgent=True)
    loaded = loaded_weapons(campaign, band)
    if empty := [m for m in band.fielded if len(loaded[m.number]) < len(m.weapons)]:
        yield CampTask("light-ammo", f"No ammunition for {names(empty)}", "Trader", urgent=True)
    if bare := [member for member in band.members if not member.weapons and not member.wrecks]:
        yield CampTask("melee", f"No weapon for {names(bare)}", "Model", bare[0], "Kit")
    if wrecked := [member for member in band.members if member.wrecks]:
        yield CampTask("scrap", f"A weapon to repair for {names(wrecked)}", "Workbench")
    if sick := [member for member in band.members if has_radiation_sickness(campaign, member)]:
        yield CampTask(
            "radiation", f"Radiation is harming {names(sick)}", "Model", sick[0], "Health"
        )
    if keen := [member for member in band.members if member.perk_picks or member.attribute_points]:
        yield CampTask("up", f"Training to choose for {names(keen)}", "Model", keen[0], "Training")
    if band.stash and band.members:
        yield CampTask("item", "There is kit in the stash to hand out", "Model", page="Kit")


def _journal(ui: Ui, body: Box, view: CampView) -> None:
    with ui.scroll(body, "Journal", follow=True) as column:
        ui.paragraph(column, view.campaign.story.text, 16, PAPER, face="italic")
        show_notes(ui, column, view.campaign, view.campaign.progress.journal[-150:])


_TABS: dict[str, tuple[str, Callable[[Ui, Box, CampView], None]]] = {
    "Model": ("person", show_member),
    "Supper": ("food", show_meals),
    "Trader": ("caps", show_trader),
    "Workbench": ("scrap", show_workbench),
    "Recruits": ("plus", show_hiring),
    "Journal": ("book", _journal),
}


def show_camp(ui: Ui, page: Box, view: CampView) -> None:
    campaign, phase = view.campaign, view.campaign.progress.phase
    todo = [] if phase == "triage" else list(camp_tasks(campaign))
    left = page.cut_left(min(page.units[0] * 0.39, page.units[1] * 0.76), 12)
    picture = left.cut_top(left.units[0] * 0.98)
    view.tab = view.tab or ("Recruits" if phase == "founding" or not view.member else "Supper")
    chosen = view.member if view.tab == "Model" and phase != "triage" else None
    show_camp_picture(ui, picture, campaign, chosen, partial(_choose, view))
    _todo(ui, ui.panel(left, pad=8), view, todo)
    _footer(ui, page.cut_bottom(42, 10), view, todo)
    if phase == "triage":
        show_triage(ui, ui.panel(page, "The wounded"), view)
        return
    tabs = [name for name in _TABS if name != "Supper" or phase == "camp"]
    for number, (cell, name) in enumerate(
        zip(page.cut_top(36, 6).columns(len(tabs), gap=4), tabs, strict=True), 1
    ):
        pick = partial(view.set("tab"), name)
        ui.button(cell, name, pick, icon=_TABS[name][0], selected=name == view.tab, size=15)
        ui.shortcut(str(number), pick)
    _TABS[view.tab][1](ui, ui.panel(page), view)


def _choose(view: CampView, member: Member) -> None:
    view.chosen, view.tab = member, "Model"


def _go_to_task(view: CampView, task: CampTask) -> None:
    view.tab, view.page = task.tab, task.page or view.page
    view.chosen = task.member or view.chosen


def _todo(ui: Ui, body: Box, view: CampView, todo: list[CampTask]) -> None:
    campaign = view.campaign
    if todo and (campaign.band.members or campaign.progress.phase == "camp"):
        with ui.scroll(body, "To do") as column:
            for task in todo:
                icon = glyph(task.icon, BAD if task.urgent else ACCENT, 18)
                go = partial(_go_to_task, view, task)
                ui.button(column.cut_top(30, 3), task.words, go, icon=icon, style="row", size=15)
        return
    told = [note.text for note in campaign.progress.journal if note.tone == "story"]
    body = body.inset(6, 0)
    if campaign.band.members:
        triage = campaign.progress.phase == "triage"
        words = "The wounded come first." if triage else "All is in order. Click a model to see it."
        ui.text(body.cut_bottom(22, 2), words, 14, MUTED, align="centre")
    last = told[-1] if told and not campaign.hotseat else campaign.story.text
    ui.text(body, last, 16, PAPER, face="italic", wrap=True, middle=True, align="centre")


def _footer(ui: Ui, strip: Box, view: CampView, todo: list[CampTask]) -> None:
    campaign, phase = view.campaign, view.campaign.progress.phase
    # Not on Enter, which closes a report: one press too many would skip the evening.
    spot = strip.cut_right(230)
    if phase == "triage":
        lost = [member.name for member in campaign.band.members if member.dying]
        go = partial(view.do, heal_wounds(campaign), "Patching up")
        if lost:
            go = _asking(view, "Let them go?", f"{joined(lost)} will die.", "Patch up", go)
        ui.button(spot, "Patch up", go, key="p", icon="health", style="primary")
    elif phase == "muster":
        back = partial(view.set("tab"), "")
        ui.button(spot, "Back to the job", back, key="n", icon="flag", style="primary")
    else:
        label, icon = ("Set out", "flag") if phase == "founding" else ("Sleep", "moon")
        action = break_camp(campaign)
        go = partial(view.do, action, f"The night of day {campaign.progress.day}")
        warnings = [f"{task.words}." for task in todo if task.urgent]
        if not campaign.band.members:
            warnings = ["With nobody at the fire, this ends the campaign."]
        if warnings:
            go = _asking(view, f"{label} anyway?", "\n".join(warnings), label, go)
        ui.button(spot, label, go, key="n", icon=icon, style="primary", disabled=action.fault)
    tip = (
        "First aid, repairs, supplies, cures, hiring, kit and training, as a careful player would."
    )
    automatic = partial(_run_auto_camp, view)
    ui.button(
        strip.cut_right(280), "Do the sensible thing", automatic, key="d", icon="tick", tip=tip
    )
    ui.text(strip, view.latest, 14, MUTED, wrap=True, middle=True)


def _run_auto_camp(view: CampView) -> None:
    journal = view.campaign.progress.journal
    before = len(journal)
    view.do(partial(auto_camp, view.campaign), "The sensible thing")
    if len(journal) == before:
        view.app.toast("There is nothing more that is worth doing with what you have.")


def _asking(
    view: CampView, title: str, text: str, verb: str, action: Callable[[], None]
) -> partial[None]:
    return partial(view.app.push, Confirm(title, text, verb, action))
