"""What the campaign's screens have in common."""

import pygame

from game.art import icons
from game.art.lettering import height_of
from game.art.models.figures import Figure, figure_of, portrait
from game.art.palette import DAMAGE_COLOURS, MUTED, PAPER, TEXT, Colour
from game.art.picture import plate
from game.campaign.battles.fielding import unit_id
from game.campaign.campaign import Campaign
from game.campaign.schema.camp_rules import DeckCard, Supply
from game.campaign.state import Member
from game.content.schema.cards import Cards, Gear, Leader, Weapon
from game.content.text.phrases import counted, dice_text
from game.content.text.rules_text import ability_text, card_lines
from game.ui.kit import Box, Ui, px

ROW: Colour = (43, 39, 34)
GLOW = DAMAGE_COLOURS["radiation"]
CLEAN: Colour = (120, 190, 240)
SUPPLY_ICONS: dict[Supply, tuple[str, Colour]] = {
    "rations": ("food", PAPER),
    "tainted_rations": ("food", GLOW),
    "water": ("water", CLEAN),
    "dirty_water": ("water", (160, 122, 78)),
    "tainted_water": ("water", GLOW),
    "light": ("light-ammo", (222, 186, 110)),
    "heavy": ("heavy-ammo", (222, 186, 110)),
}


def figure(campaign: Campaign, member: Member) -> Figure:
    cards = campaign.cards
    weapons, gear = [cards.weapons[w] for w in member.weapons], [cards.gear[g] for g in member.gear]
    return figure_of(
        unit_id(member), member.card, weapons, gear, cards.factions.get(member.card.faction)
    )


def face(campaign: Campaign, member: Member, size: float = 40) -> pygame.Surface:
    return portrait(figure(campaign, member), campaign.progress.turn, px(size))


def glyph(name: str, colour: Colour = TEXT, size: float = 24) -> pygame.Surface:
    return icons.icon(name, px(size), colour)


def slab(ui: Ui, box: Box, fill: Colour = ROW, edge: Colour | None = None) -> Box:
    """A raised strip. Unlike a panel, it lets the wheel through to a scroll area."""
    ui.image(box, plate(box.size, fill, edge, px(5)))
    return box.inset(8, 4)


def row(
    ui: Ui,
    column: Box,
    picture: pygame.Surface,
    title: str,
    words: str = "",
    *buttons: float,
    colour: Colour = MUTED,
    height: float = 46,
) -> list[Box]:
    """Cut a titled row off `column`. Returns room for buttons of these widths, left to right."""
    body = slab(ui, column.cut_top(height, 4))
    spots = [body.cut_right(width, 6).centred(height=30) for width in reversed(buttons)]
    ui.image(body.cut_left(max(picture.width / Box.scale, 26)), picture)
    if words:
        lines = height_of(words, body.w, px(13)) / Box.scale if height > 50 else 17
        body = body.centred(height=20 + lines)
        ui.text(body.cut_top(20, 0), title, 16, face="bold")
        ui.text(body, words, 13, colour, wrap=height > 50)
    else:
        ui.text(body, title, 16, face="bold")
    return spots[::-1]


def card_glyph(card: Weapon | Gear) -> pygame.Surface:
    return glyph(card.skill if isinstance(card, Weapon) else card.kind)


def card_words(card: Weapon | Gear | Leader, cards: Cards) -> str:
    """A card in one line."""
    lines = [f"{title}: {text}" if title else text for title, text in card_lines(card, cards)]
    if not isinstance(card, Weapon):
        return " ".join(lines)
    facts = [f"{card.skill.capitalize()}, {card.damage} {' or '.join(card.types)}"]
    if bands := [band.stick for band in (card.short, card.long) if band]:
        facts.append(" then ".join(bands))
    facts += [dice_text(card.dice)] if card.dice else []
    facts += [f"{card.load} ammunition"] * bool(card.load)
    return " ".join([f"{', '.join(facts)}.", *lines])


def deck_words(card: DeckCard, cards: Cards) -> str:
    return " ".join(ability_text(ability, cards) for ability in card.abilities) or card.text


def caps(amount: int) -> str:
    return counted(amount, "cap")
