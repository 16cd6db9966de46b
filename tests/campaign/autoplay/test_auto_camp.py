from game.campaign.autoplay.auto_camp import do_the_sensible_thing, shortfall
from game.campaign.camp.meals import supper
from game.campaign.state import Salvage, Ware
from tests.campaign.helpers import join


def test_it_leaves_everyone_tended_fed_armed_cured_and_trained(camp):
    hurt, sick = join(camp), join(camp, origins=["giant"])
    hurt.wounds, hurt.weapons, hurt.wrecks = 2, [], ["pipe-carbine"]
    sick.rads, sick.picks, sick.unspent = 35.0, 1, 2
    camp.band.salvage, camp.progress.phase = [Salvage("scrap", 1)], "triage"
    do_the_sensible_thing(camp)
    assert (hurt.wounds, hurt.wrecks, sick.rads, sick.picks, sick.unspent) == (0, [], 0, 0, 0)
    assert all(member.weapons for member in camp.band.members) and len(camp.band.members) == 6
    assert not shortfall(camp) and not any(meal.hardships for meal in supper(camp))


def test_the_best_gun_goes_to_the_best_shot(camp):
    brute, shot = join(camp, "vat-brute", per=4), join(camp, per=8)
    camp.band.stash, camp.band.for_sale = [Ware("weapons", "culvert-rifle")], []
    camp.band.for_hire = []
    do_the_sensible_thing(camp)
    assert (brute.weapons, shot.weapons) == (["rebar-club"], ["culvert-rifle"])


def test_it_keeps_enough_karma_to_save_a_life(camp):
    join(camp)
    camp.band.pay, camp.band.karma = 100, {"good": 5}
    do_the_sensible_thing(camp)
    assert sum(camp.band.karma.values()) == 3
