import pytest

from game.campaign import days
from game.campaign.camp import equipment, recruits, trade
from game.campaign.definition import load_definition
from game.campaign.saves import SaveFile, load_campaign
from game.campaign.state import MarketItem
from tests.campaign.helpers import SHORT, short_story

RIFLE = MarketItem("weapons", "hunting-rifle")


@pytest.fixture(params=["rookie", "human"])
def founding(request, home, tmp_path):
    gifts = "caps: 300, joins: [widow-tamsin, yard-hound], weapons: laser-rifle"
    text = SHORT.replace("caps: 130", gifts).replace("hire: [", "hire: [yard-hound, ")
    campaign = days.start_campaign(load_definition(short_story(tmp_path, text)), 1, request.param)
    SaveFile(tmp_path / "saved.json", campaign).save()
    campaign = load_campaign(tmp_path / "saved.json")
    campaign.progress.turn = len(campaign.progress.bands) - 1
    return campaign


def test_a_model_that_joined_free_is_not_refunded_but_what_was_spent_on_it_is(founding):
    tamsin, hound = founding.band.members
    equipment.make_heroic(founding, tamsin)()
    recruits.dismiss(founding, tamsin)()
    recruits.dismiss(founding, hound)()
    assert founding.band.caps == 300
    assert RIFLE in founding.band.stash
    recruits.hire(founding, "yard-hound")()
    recruits.dismiss(founding, founding.band.members[-1])()
    assert founding.band.caps == 300


def test_what_came_free_fetches_half_and_a_purchase_all_that_it_cost(founding):
    band, caps = founding.band, 300 + equipment.card_of(founding, RIFLE).cost // 2
    equipment.stow(founding, band.members[0], RIFLE)()
    trade.sell(founding, RIFLE)()
    assert band.caps == caps
    trade.buy(founding, RIFLE)()
    trade.sell(founding, RIFLE)()
    trade.buy_supply(founding, "water")()
    trade.sell_supply(founding, "water")()
    assert band.caps == caps
    trade.sell_supply(founding, "water")()
    assert band.caps == caps + 1


def test_a_gift_is_not_refunded_with_the_hire_who_carries_it(founding):
    laser = MarketItem("weapons", "laser-rifle")
    recruits.hire(founding, "dirt-farmer")()
    equipment.equip(founding, founding.band.members[-1], laser)()
    recruits.dismiss(founding, founding.band.members[-1])()
    assert (founding.band.caps, founding.band.stash) == (300, [laser])
