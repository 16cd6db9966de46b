from game.campaign.autoplay.auto_camp import auto_camp, shortfall
from game.campaign.camp.meals import plan_meals
from game.campaign.state import MarketItem, Salvage
from tests.campaign.helpers import join


def test_it_leaves_everyone_tended_fed_armed_cured_and_trained(camp):
    hurt, sick = join(camp), join(camp, origins=["giant"])
    hurt.wounds, hurt.weapons, hurt.wrecks = 2, [], ["pipe-carbine"]
    sick.rads, sick.perk_picks, sick.unspent_points = 35.0, 1, 2
    camp.band.salvage, camp.progress.phase = [Salvage("scrap", 1)], "triage"
    auto_camp(camp)
    assert (hurt.wounds, hurt.wrecks, sick.rads, sick.perk_picks, sick.unspent_points) == (
        0,
        [],
        0,
        0,
        0,
    )
    assert all(member.weapons for member in camp.band.members) and len(camp.band.members) == 6
    assert not shortfall(camp) and not any(meal.hardships for meal in plan_meals(camp))


def test_the_best_gun_goes_to_the_best_shot(camp):
    brute, shot = join(camp, "vat-brute", per=4), join(camp, per=8)
    camp.band.stash, camp.band.for_sale = [MarketItem("weapons", "culvert-rifle")], []
    camp.band.for_hire = []
    auto_camp(camp)
    assert (brute.weapons, shot.weapons) == (["rebar-club"], ["culvert-rifle"])


def test_it_keeps_enough_karma_to_save_a_life(camp):
    join(camp)
    camp.band.pay, camp.band.karma = 100, {"good": 5}
    auto_camp(camp)
    assert sum(camp.band.karma.values()) == 3
