"""How the campaign came out, who saw it through, and who did not."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.art.palette import ACCENT, BAD, MUTED, PAPER
from game.campaign.campaign import Campaign
from game.content.text.phrases import counted
from game.ui.campaign.jobs import show_progress
from game.ui.campaign.journal import JournalDialog
from game.ui.campaign.widgets import face, glyph, row
from game.ui.kit import Ui


def show_ending(ui: Ui, campaign: Campaign, close: Callable[[], None]) -> None:
    progress, band = campaign.progress, campaign.band
    ending, won = campaign.ending, progress.champion is not None
    assert ending
    body = ui.rect.inset(56, 36).cut_left(560).centred(height=700)
    verdict = f"{campaign.story.name}: {f'won by {band.name}' if won else 'lost'}"
    ui.text(body.cut_top(24, 0), verdict.upper(), 18, MUTED, face="title")
    ui.text(body.cut_top(62), ending.name.upper(), 52, ACCENT if won else BAD, face="title")
    read, done = body.cut_bottom(42).columns(2)
    ui.button(done, "Done", close, key="escape", style="primary")
    journal = JournalDialog(campaign, "The journal", progress.journal[-600:])
    ui.button(read, "Read the journal", partial(ui.app.push, journal), key="j", icon="book")
    show_progress(ui, body.cut_bottom(44), campaign)
    with ui.scroll(body, "Ending") as column:
        ui.paragraph(column, ending.text, 18, PAPER, face="italic", gap=14)
        cells = column.grid(len(band.members) + len(band.graves), 2, 46, gap=4)
        for member in band.members:
            words = f"{member.card.name}, {counted(member.battles, 'battle')}"
            row(ui, cells.pop(0), face(campaign, member, 36), member.name, words)
        for grave in band.graves:
            words = f"Died of {grave.cause} on day {grave.day}"
            row(ui, cells.pop(0), glyph("skull", MUTED), grave.name, words)
