"""Rules built from lists of words, which the schema supplies."""

import pytest

from game.content.editing.vocabulary import Record, Several, Table, first_value
from game.content.library import load_library
from game.content.schema.abilities import VERBS, Ability
from game.content.schema.requirements import Requirement
from game.ui.workshop.rule_dialog import KINDS, RuleDialog, rule_data
from tests.ui.helpers import open_menu


def add(driver, button, word):
    driver.click(button)
    driver.type(word)
    driver.key("return")


def test_an_ability_is_built_with_no_yaml_typed(driver):
    bench = open_menu(driver, "Card workshop", "Cards: Leaders", "New", "Form: Rules").bench
    driver.click("Add an ability")
    driver.click("Triggered")
    assert "does nothing" in driver.control("Put on the card").disabled
    driver.choose("when", "hits")
    add(driver, "Add to do", "inflict")
    driver.choose("do.1.inflict", "Burning")
    add(driver, "Add to do.1", "lasts")
    add(driver, "Add to do.1.lasts", "rounds")
    driver.click("do.1.lasts.rounds +")
    add(driver, "Add to do", "heal")
    driver.click("Remove do.2")
    driver.assert_tidy()
    assert "lasts: {rounds: 2}" in driver.control("Rule").text
    driver.click("Put on the card")
    wanted = {"when": "hits", "do": {"inflict": "burning", "lasts": {"rounds": 2}}}
    assert load_library().cards.leaders[bench.id].abilities[-1] == Ability.model_validate(wanted)


def test_the_lists_follow_what_is_typed_and_never_write_over_a_slip(driver):
    driver.open(RuleDialog(load_library().cards, None, "abilities", None, print))
    driver.fill("Rule", "modify: {skil: 2}")
    assert not driver.control("Add a word").enabled
    driver.fill("Rule", "modify: {Skill: 2}")
    driver.click("modify.skill +")
    assert driver.control("Rule").text == "modify: {skill: 3}\n"


def test_a_card_is_given_a_requirement(driver):
    bench = open_menu(driver, "Card workshop", "Cards: Leaders", "New", "Form: Rules").bench
    driver.click("Add a requirement")
    add(driver, "Add a word", "special")
    add(driver, "Add to special", "cha")
    driver.click("special.cha +")
    driver.click("Put on the card")
    assert bench.card.requires == (Requirement(special={"cha": 2}),)
    assert "A model that has Charisma 2 or more." in driver.text


def every_word(shape, cards, seen):
    """For each word that can be written in this shape, at any depth, data that holds it."""
    if isinstance(shape, Several):
        yield from ([each] for each in every_word(shape.item, cards, seen))
    elif isinstance(shape, Table):
        key = first_value(shape.key, cards) or "marks"
        yield from ({key: each} for each in every_word(shape.value, cards, seen))
    elif isinstance(shape, Record) and shape not in seen:
        seen.add(shape)
        for form in shape.verbs.values() or [shape]:
            for key, entry in form.entries.items():
                for value in every_word(entry.shape, cards, seen):
                    yield first_value(form, cards) | {key: value}
    else:
        yield first_value(shape, cards)


@pytest.mark.parametrize("key", ["abilities", "effects", "requires"])
def test_every_word_of_the_schema_has_a_control(driver, key):
    cards = load_library().cards
    dialog = driver.open(RuleDialog(cards, None, key, None, print))
    dialog.samples, steps = {}, set()
    for data in every_word(Record(KINDS[key].model), cards, set()):
        dialog._build(data)
        dialog.ui.rebuild(lambda: dialog.build(dialog.ui))
        assert len(driver.labels) == len(set(driver.labels))
        steps |= {step for label in driver.labels for step in label.replace(".", " ").split()}
    assert steps >= {*Record(KINDS[key].model).entries, *(VERBS if key != "requires" else ())}


def test_the_lists_keep_every_shipped_rule_as_it_is(app, scale):
    cards = load_library().cards
    dialog = RuleDialog(cards, None, "abilities", None, print)
    for rule in list(dialog.samples.values())[:: scale(5, 1)]:
        dialog._take(rule)
        assert rule_data(dialog._rule()) == rule_data(rule)


def test_a_word_comes_with_its_meaning_from_the_manual():
    passive = Record(Ability).entries["modify"].shape
    assert passive.entries["move"].about == "Changes: The move stick"
    assert all(entry.about for entry in passive.entries.values())
    assert all(Record(verb).about for verb in VERBS.values())
