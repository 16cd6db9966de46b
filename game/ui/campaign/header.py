"""The strip along the top: whose warband, which day, its level, karma and stores."""

from game.art.lettering import width_of
from game.art.palette import ACCENT, FAINT, MUTED, PAPER, TEXT, Colour, team_colour
from game.campaign.camp.membership import SUPPLY_NAMES
from game.campaign.campaign import Campaign
from game.ui.campaign.widgets import SUPPLY_ICONS
from game.ui.common.previews import show_meter
from game.ui.kit import Box, Ui, px
from game.ui.kit.widgets import Action


def show_header(ui: Ui, strip: Box, campaign: Campaign, leave: Action) -> None:
    band, progress = campaign.band, campaign.progress
    tip = "The campaign is saved after every step."
    spot = strip.cut_left(112, 14).centred(height=36)
    ui.button(spot, "Leave", leave, key="escape", icon="left", tip=tip)
    _stores(ui, ui.panel(strip.cut_right(490, 14), pad=8), campaign)
    _level(ui, strip.cut_right(190, 14), campaign)
    colour = team_colour(progress.turn) if campaign.hotseat else TEXT
    ui.text(strip.cut_top(28, 0), band.name.upper(), 24, colour, face="title")
    weather = "A sunny day." if progress.sunny else "An overcast day."
    ui.icon(strip.cut_left(16, 5), "sun" if progress.sunny else "cloud", MUTED, tip=weather)
    ui.text(strip, f"Day {progress.day} of {campaign.story.name}", 14, MUTED)


def _level(ui: Ui, box: Box, campaign: Campaign) -> None:
    band, step = campaign.band, campaign.camp_rules.levels.karma
    if not campaign.story.karma:
        return
    towards = band.karma_spent % step
    good, bad = band.karma.get("good", 0), band.karma.get("bad", 0)
    top = box.cut_top(26, 3)
    ui.text(top.cut_left(62, 0), f"LEVEL {band.level}", 17, ACCENT, face="title")
    ui.text(top, f"Karma {good} good, {bad} bad", 13, MUTED, align="right")
    show_meter(ui, box.cut_top(9), towards / step)
    tip = f"Every {step} karma that you spend, in battle or in camp, is a level. "
    ui.tip(top.union(box), f"{tip}{step - towards} more to go.")


def _stores(ui: Ui, box: Box, campaign: Campaign) -> None:
    band = campaign.band
    chips: list[tuple[str, Colour, int, str]] = [("caps", ACCENT, band.caps, "caps")]
    for supply, (icon, colour) in SUPPLY_ICONS.items():
        if band.has(supply) or supply in ("rations", "water", "light", "heavy"):
            chips.append((icon, colour, band.has(supply), SUPPLY_NAMES[supply]))
    chips.append(("scrap", PAPER, len(band.salvage), "salvage"))
    widths = [28 + width_of(str(chip[2]), px(18), "bold") / Box.scale for chip in chips]
    for cell, (icon, colour, amount, name) in zip(box.columns(*widths, gap=2), chips, strict=True):
        tip = f"{name.capitalize()}: {amount}"
        ui.icon(cell.cut_left(20, 4).centred(20, 20), icon, colour, tip=tip)
        ui.text(cell, str(amount), 18, TEXT if amount else FAINT, face="bold", tip=tip)
