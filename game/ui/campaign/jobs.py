"""The screen for choosing a job, with the chapter and the campaign's progress."""

from __future__ import annotations

import pygame

from game.art import icons
from game.art.palette import (
    ACCENT,
    BAD,
    GOOD,
    INK,
    LINE,
    MUTED,
    PAPER,
    RAISED,
    Colour,
    mix,
    team_colour,
)
from game.campaign.battles.jobs import job_table, take_job
from game.campaign.camp.karma import pay_at_level
from game.campaign.camp.membership import goods_text
from game.campaign.campaign import Campaign
from game.campaign.days import unfit_warband, wait_a_day
from game.campaign.schema.story import JobOutcome
from game.content.setup import Setup
from game.content.text.objectives import wording
from game.content.text.phrases import capital, counted, joined
from game.ui.campaign.views import CampaignView
from game.ui.campaign.widgets import slab
from game.ui.common.previews import show_table
from game.ui.kit import Box, Ui, px

_SOFT = mix(INK, PAPER, 0.3)


def show_progress(ui: Ui, strip: Box, campaign: Campaign) -> None:
    """Show a mark for each battle: those fought, today's, and as many as may follow."""
    progress, story = campaign.progress, campaign.story
    stops: list[tuple[str, Colour, str]] = []
    for fought in progress.fought:
        name = story.chapters[fought.chapter].jobs[fought.job].name
        if fought.winner is None:
            stops.append(("minus", MUTED, f"{name}: drawn"))
        elif campaign.hotseat:
            victor = progress.bands[fought.winner].name
            stops.append(
                (victor.split()[-1], team_colour(fought.winner), f"{name}: won by {victor}")
            )
        else:
            stops.append(
                ("cross", BAD, f"{name}: lost") if fought.winner else ("tick", GOOD, f"{name}: won")
            )
    if ahead := story.battles_left(progress.chapter):
        stops += [
            ("campfire", ACCENT, "You are here"),
            *[("help", RAISED, "Still ahead")] * (ahead - 1),
        ]
    if not stops:
        return
    strip = strip.centred(min(62 * len(stops), strip.units[0]))
    cells = strip.columns(len(stops), gap=0)
    ends = cells[0].center, cells[-1].center
    ui.canvas(strip, lambda target, _: pygame.draw.line(target, LINE, *ends, px(3)))
    for cell, (icon, colour, tip) in zip(cells, stops, strict=True):
        ui.image(cell, icons.badge(icon, min(px(34), cell.w), colour), tip=tip)


def show_jobs(ui: Ui, page: Box, view: CampaignView) -> None:
    campaign, chapter = view.campaign, view.campaign.chapter
    head = ui.panel(page.cut_top(150, 12), pad=16)
    top = head.cut_top(40, 6)
    show_progress(ui, top.cut_right(520), campaign)
    ui.text(top, chapter.name.upper(), 32, ACCENT, face="title")
    ui.text(head, chapter.text, 18, PAPER, face="italic", wrap=True)
    if stuck := unfit_warband(campaign):
        foot = page.cut_bottom(42).centred(640)
        view.offer(
            foot.cut_right(200), "Wait a day", wait_a_day(campaign), style="primary", size=16
        )
        ui.text(foot, f"Everyone in {stuck.name} is in bed.", 16)
    elif campaign.hotseat:
        ui.text(page.cut_top(22), f"{campaign.band.name}: choose the job.", 16, align="centre")
    count = len(chapter.jobs)
    page = page.centred(min(760 * count, page.units[0]))
    for index, cell in enumerate(page.columns(count, gap=14)):
        _notice(ui, slab(ui, cell, PAPER, INK).inset(10, 10), view, index)


def _pay(campaign: Campaign, sequel: JobOutcome) -> str:
    caps = pay_at_level(campaign, sequel.caps, campaign.band.level)
    karma = sequel.karma if campaign.story.karma else {}
    return goods_text(sequel.model_copy(update={"caps": caps, "karma": karma}), campaign.cards)


def _notice(ui: Ui, body: Box, view: CampaignView, index: int) -> None:
    campaign, definition = view.campaign, view.campaign.definition
    job, scenario = campaign.chapter.jobs[index], job_table(campaign, index).scenario
    action, key = take_job(campaign, index), str(index + 1)
    spot = body.cut_bottom(40, 10)
    view.offer(
        spot, f"Take {job.name}", action, text="Take this job", key=key, style="primary", size=17
    )
    ui.text(body.cut_top(34, 2), job.name.upper(), 28, INK, face="title")
    ui.text(body.cut_top(66 if body.units[0] > 450 else 100, 6), job.text, 16, INK, wrap=True)
    picture = body.cut_left(min(body.units[1], body.units[0] * 0.48), 14)
    show_table(
        ui,
        picture,
        Setup.model_construct(scenario=scenario, cards=definition.cards, rules=definition.rules),
    )
    ours = scenario.sides[campaign.progress.turn].name.casefold()
    goals = [goal for goal in scenario.objectives if (goal.side or ours).casefold() == ours]
    aims = joined(list(dict.fromkeys(wording(goal).aim for goal in goals)) or ["fight"])
    enemy = campaign.progress.bands[1 - campaign.progress.turn] if campaign.hotseat else job.enemy
    facts = [
        ("Against", enemy.name + f" ({job.enemy.faction})" * (not campaign.hotseat)),
        ("Orders", f"{capital(aims)}, in {counted(scenario.rounds, 'round')}"),
        *[("Beware", "Radiation")] * any(zone.radiation for zone in scenario.zones),
    ]
    if (won := _pay(campaign, job.won)) != "nothing":
        facts += [("If you win", capital(won)), ("If not", capital(_pay(campaign, job.lost)))]
    for caption, words in facts:
        if body.units[1] > 34:
            ui.text(body.cut_top(16, 0), caption.upper(), 13, _SOFT, face="title")
            ui.paragraph(body, words, 15, INK, face="bold", gap=6)
