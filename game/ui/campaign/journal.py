"""The journal's notes with their dice: what has just happened, or all of it."""

from collections.abc import Sequence

import pygame

from game.art.dice import number_die, skill_die
from game.art.lettering import height_of
from game.art.palette import ACCENT, BAD, GOOD, MUTED, PAPER, TEXT, Colour, team_colour
from game.campaign.campaign import Campaign
from game.campaign.state import JournalDie, JournalEntry, Tone
from game.ui.kit import Box, Ui, px
from game.ui.kit.dialogs import Dialog
from game.ui.kit.widgets import Action

_TONES: dict[Tone, tuple[str, Colour]] = {
    "plain": ("right", MUTED),
    "good": ("tick", GOOD),
    "bad": ("warning", BAD),
    "story": ("book", ACCENT),
}
_DIE = 30
_MOST_DICE = 7
_WIDTH = 760


def _die(campaign: Campaign, die: JournalDie) -> tuple[pygame.Surface, str]:
    if die.sides is None:
        shown = campaign.definition.rules.dice.skill[die.face]
        return skill_die(shown, px(_DIE)), "The Skill die: a test passes on its value or less."
    return number_die(die.face, px(_DIE)), f"A d{die.sides}."


def _height(note: JournalEntry, width: int) -> float:
    room = width - px(26 + (_DIE + 2) * min(len(note.dice), _MOST_DICE))
    text = height_of(note.text, room, px(16), "italic" if note.tone == "story" else "body")
    return max(text / Box.scale + 2, _DIE if note.dice else 22)


def show_note(ui: Ui, column: Box, campaign: Campaign, note: JournalEntry) -> None:
    line = column.cut_top(_height(note, column.w), 5)
    icon, colour = _TONES[note.tone]
    ui.icon(line.cut_left(16).centred(15, 15), icon, colour, tip=note.text)
    for die in reversed(note.dice[:_MOST_DICE]):
        picture, tip = _die(campaign, die)
        ui.image(line.cut_right(_DIE, 2), picture, tip=tip)
    story = note.tone == "story"
    ink = PAPER if story else TEXT
    ui.text(line, note.text, 16, ink, face="italic" if story else "body", wrap=True, middle=True)


def show_notes(ui: Ui, column: Box, campaign: Campaign, notes: Sequence[JournalEntry]) -> None:
    """Show journal entries, with a heading wherever the day or the warband changes."""
    several = len({(note.day, note.band) for note in notes}) > 1
    last = None
    for note in notes:
        if several and last != (note.day, note.band):
            whose = f": {campaign.progress.bands[note.band].name}" * campaign.hotseat
            colour = team_colour(note.band) if campaign.hotseat else ACCENT
            ui.text(
                column.cut_top(26, 3), f"DAY {note.day}{whose.upper()}", 16, colour, face="title"
            )
        last = note.day, note.band
        show_note(ui, column, campaign, note)


class JournalDialog(Dialog):
    def __init__(
        self,
        campaign: Campaign,
        title: str,
        notes: Sequence[JournalEntry],
        review: Action | None = None,
    ) -> None:
        self.campaign, self.title, self.notes, self.review = campaign, title, notes, review

    def enter(self) -> None:
        if any(note.dice for note in self.notes):
            self.app.sound.play("dice")

    def build(self, ui: Ui) -> None:
        height = sum(_height(note, px(_WIDTH - 44)) + 5 for note in self.notes)
        self.size = _WIDTH, min(height + 156 + 60 * self.campaign.hotseat, 660)
        super().build(ui)

    def build_body(self, ui: Ui, body: Box) -> None:
        foot = body.cut_bottom(38, 14)
        with ui.scroll(body, "Report") as column:
            show_notes(ui, column, self.campaign, self.notes)
        ui.button(foot.cut_right(160), "Go on", self.close, key="return", style="primary")
        if self.review:
            ui.button(foot.cut_right(220), "Review the battle", self.review, key="v", icon="play")
