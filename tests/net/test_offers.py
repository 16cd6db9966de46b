"""Forces and cards that come over the connection."""

import msgspec
import pytest
from PIL import Image

from game.content.errors import BadInput
from game.content.pictures import EMBEDDED
from game.content.schema.cards import Force
from game.net.messages import Accept
from game.net.offers import BroughtForce, brought_force, offer_of, offered_setup, overruled_cards
from game.rules.serialization import to_json
from tests.support.connection import OPPOSED, until
from tests.support.setups import shipped
from tools.inputs import built_in

SETUP = shipped("first-blood")
OFFER = offer_of(SETUP, OPPOSED, bytes(32))
HOSTS_UNIT = SETUP.scenario.sides[0].force[0].unit


def force_of(card_id="own-hero", count=1, **changes):
    cards = built_in().cards
    unit = cards.units[HOSTS_UNIT].model_copy(update={"name": "Own Hero", **changes})
    cards = cards.model_copy(update={"units": {card_id: unit}})
    return BroughtForce.of(Force(name="Bo's lot", force=[{"unit": card_id, "count": count}]), cards)


def test_a_guest_brings_cards_and_a_picture_that_the_host_lacks(pair, tmp_path):
    Image.new("RGB", (8, 8), "red").save(tmp_path / "hero.png")
    pair.begin(brought=force_of(picture=str(tmp_path / "hero.png"), cost=70))
    setup = pair.host.battle.setup
    assert to_json(setup) == to_json(pair.guest.battle.setup)
    assert [m.name for m in pair.host.battle.state.models if m.side == 1] == ["Own Hero"]
    assert setup.cards.units["own-hero"].picture.startswith(EMBEDDED)
    assert pair.host.exchange.about_guests_force(built_in().cards) == [
        f"Bo brings Bo's lot, at {pair.host.battle.state.models[-1].cost} caps.",
        "These cards are theirs, at their own prices: Own Hero.",
    ]
    pair.assert_it_goes_on()


def test_a_guest_cannot_change_a_card_of_the_hosts(pair):
    brought = force_of(HOSTS_UNIT, cost=1)
    assert overruled_cards(SETUP, OFFER, brought) == ["Own Hero"]
    cards = pair.begin(brought=brought).host.battle.setup.cards
    assert cards.units[HOSTS_UNIT].cost == SETUP.cards.units[HOSTS_UNIT].cost


def test_both_ends_refuse_a_force_over_the_limit_and_the_seat_stays_free(pair):
    host, dear = pair.listen(), force_of(cost=5000)
    guest = pair.join(host.invitation)
    until(lambda: guest.offered, host, guest)
    with pytest.raises(BadInput, match="over the limit"):
        guest.accept("Bo", dear)
    guest._send(Accept("Bo", msgspec.Raw(to_json(dear)), bytes(32)))
    until(lambda: guest.halted, host, guest)
    assert "over the limit" in guest.trouble
    guest.close()
    pair.seat(host, pair.join(host.invitation)).assert_it_goes_on()


def altered(value, path, new):
    data = inner = msgspec.json.decode(to_json(value))
    for step in path[:-1]:
        inner = inner[step]
    inner[path[-1]] = new
    return msgspec.Raw(msgspec.json.encode(data))


@pytest.mark.parametrize(
    ("path", "new", "reason"),
    [
        (("cards", "units", HOSTS_UNIT, "picture"), "private.png", "names a file"),
        (("cards", "units", HOSTS_UNIT, "pic\0ture"), "private.png", "names a file"),
        (("scenario", "table", "picture"), "../map.png", "names a file"),
        (("scenario", "table", "picture"), EMBEDDED[0] + "AAAA", "no PNG or JPEG"),
        (("scenario", "rounds"), 10**6, "'scenario.rounds' is wrong"),
        (("scenario", "sides", 0, "force"), "forces/mine.yaml", "unknown unit"),
        (("scenario", "house_rules"), {"x": [0] * 200_000}, "past the limit"),
        (("cards", "weapons"), {}, "unknown weapon"),
    ],
)
def test_an_offer_is_held_to_the_limits_of_a_file_and_names_none(path, new, reason):
    with pytest.raises(BadInput, match=reason):
        offered_setup(msgspec.structs.replace(OFFER, setup=altered(SETUP, path, new)))


def test_a_brought_card_names_no_file_and_steers_no_terminal():
    def read(key, new):
        force = altered(force_of(), ("cards", "units", "own-hero", key), new)
        return brought_force(Accept("Bo", force, bytes(32))).cards.units["own-hero"]

    assert read("name", "\x1b[31mRed\0").name == "[31mRed"
    with pytest.raises(BadInput, match="names a file"):
        read("picture", "private.png")
