"""A changed card must read back as intended, with all else in its file as it was."""

import re
from copy import deepcopy

import pytest

from game.content.editing.rewrite import plain, rewritten
from game.content.folders import ASSETS, UNITS
from game.content.library import load_library

TYPED = """\
# above the marker
---
Units:
    Old-Bess: &bess    # the first
        extends: fence-watcher
        Name: True   # really
        text: >-   # folded
            Number #1, and
            still here.
        COST: 010
        S.P.E.C.I.A.L.: &stats {Strength: 4, LUCK: 3}   # tuned
        Armor:
            # a coat
            physical: 3 + 1   # thick
        weapons: hunting-rifle  # just one
        abilities:
            # first
            - {name: No, modify: {skill: 1}}   # steady
            # second
            - name: "1:30"   # late
              modify: {damage: 1}   # hard
        # the end of Bess
    sister:
        <<: *bess
        Name: 007
    cousin: {extends: dirt-farmer, special: *stats}
    twin: *bess
# the end
"""


def put(place, value):
    def change(card):
        *steps, last = place.split(".")
        for step in steps:
            card = card[step]
        card[last] = value(card[last]) if callable(value) else value
        if value is None:
            del card[last]

    return change


CHANGES = [
    put("cost", 77),
    put("name", "null"),
    put("name", "a: b # c, 'd' é"),
    put("text", "Two\nlines"),
    put("text", ""),
    put("special.luc", 9),
    put("special.str", 9),
    put("skills.heavy", None),
    put("armour.physical", "immune"),
    put("unique", True),
    put("weapons", lambda old: [*old, "service-pistol"]),
    put("abilities", []),
    put("abilities", lambda old: old[1:]),
    put("abilities", lambda old: old[:1]),
    put("abilities", lambda old: [*old, {"name": "New", "modify": {"skill": 2}}]),
    put("abilities", lambda old: [{"name": "Other", "modify": {"damage": 2}}, *old[1:]]),
]


def comments(text):
    return sorted(re.findall(r"(?:^| )(# .*?)\s*$", text, re.MULTILINE))


def apply(home, data, section, card_id, change):
    """The cards before and after, and the file's new bytes."""
    path = home / "cards" / "mine.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    old = getattr(load_library().cards, section)
    change(after := deepcopy(plain(old[card_id])))
    path.write_bytes(rewritten(data, section, card_id, plain(old[card_id]), after))
    library = load_library()
    new = getattr(library.cards, section)
    assert library.problems == []
    assert new[card_id] == type(old[card_id]).model_validate(after)
    return old, new, path.read_bytes()


@pytest.mark.parametrize("card_id", ["old-bess", "sister", "twin"])
@pytest.mark.parametrize("change", CHANGES)
def test_a_file_as_people_type_it(home, card_id, change):
    old, new, data = apply(home, TYPED.encode(), "units", card_id, change)
    assert not set(comments(TYPED)) - set(comments(data.decode()))
    heirs = {"old-bess", "sister", "twin"} if card_id == "old-bess" else {card_id}
    assert {name for name in old if old[name] != new[name]} <= heirs


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_one_change_changes_one_value(home, encoding, ending):
    text = (ASSETS / "templates" / "unit.yaml").read_text("utf-8").replace("\n", ending)
    *_, data = apply(home, text.encode(encoding), "units", "my-unit", put("special.per", 7))
    assert data == text.replace("per: 6", "per: 7").encode(encoding)


@pytest.mark.parametrize("key", ["long", "critical", "effects"])
def test_a_removed_part_leaves_its_comments_in_order(home, key):
    text = (ASSETS / "templates" / "weapon.yaml").read_text("utf-8")
    change = put(key, [] if key == "effects" else None)
    *_, data = apply(home, text.encode(), "weapons", "my-weapon", change)
    assert re.findall("#.*", data.decode()) == re.findall("#.*", text)


def test_a_copy_of_a_whole_faction_file(home):
    data = (UNITS / "settlers.yaml").read_bytes()
    old, new, _ = apply(home, data, "units", "yard-hound", put("cost", 1))
    assert [name for name in old if old[name] != new[name]] == ["yard-hound"]
