from game.art.cards.faces import card_design, unit_card
from game.art.factions import livery_of
from game.content.schema.cards import Faction
from tests.rules.abilities.test_forces_and_facts import library


def test_a_unit_card_has_its_factions_name_and_colour():
    design = card_design("units", "deckhand", library().cards, library().rules)
    assert (design.kind, design.colour) == ("River Ferrymen · Human", (0x3A, 0x7D, 0x44))


def test_a_faction_with_no_card_has_a_look_of_its_own():
    assert livery_of("settlers", None) == ((0x7E, 0x9A, 0x62), "wheat")
    assert livery_of("travellers", None) == livery_of("travellers", Faction(name="Travellers"))
    assert livery_of("travellers", None).colour != livery_of("tinkers", None).colour


def test_a_card_on_screen_has_a_line_for_a_rule_that_is_not_played():
    cards, rules = library().cards, library().rules
    plain = cards.units["deckhand"]
    heights = []
    for ability in cards.weapons["fog-horn"].abilities + cards.gear["keen-eye"].abilities:
        worded = ability.model_copy(update={"name": "Loud", "text": "Short."})
        units = {"deckhand": plain.model_copy(update={"abilities": (worded,)})}
        picture = unit_card("deckhand", cards.model_copy(update={"units": units}), rules, 300)
        heights.append(picture.surface.height)
    assert heights[0] > heights[1]
