import pytest

from game.campaign.battles.aftermath import conclude_battle
from game.campaign.camp import equipment, salvage, trade
from game.campaign.camp.membership import draw_salvage
from game.campaign.state import MarketItem, Salvage
from game.rules.core.roster import change_loadout
from tests.campaign.helpers import begin_battle, decide, join, script


def test_salvage_is_scrap_tech_or_junk_numbered_1_to_9(camp):
    drawn = {draw_salvage(camp) for _ in range(400)}
    assert drawn == {Salvage(k, n) for k in ("scrap", "tech", "junk") for n in range(1, 10)}


@pytest.mark.parametrize(("d10", "right"), [(4, True), (5, False), (10, False)])
def test_matching_the_number_on_a_d10_is_just_the_right_part(camp, d10, right):
    member, band = join(camp), camp.band
    member.weapons, member.wrecks = [], ["pipe-carbine"]
    band.salvage = [Salvage("scrap", 4)] * 3
    asked = script(camp, d10, d10, d10)
    salvage.repair(camp, member, "pipe-carbine")()
    salvage.build(camp, "light-loads")()
    salvage.barter(camp, band.salvage[0])()
    assert (asked, band.salvage, member.weapons) == ([10] * 3, [], ["pipe-carbine"])
    assert band.stash == [MarketItem("gear", "hot-loads")] * right
    assert (band.has("light"), band.caps - 500) == ((8, 18) if right else (4, 6))


def test_an_energy_weapon_takes_tech_and_a_wreck_can_be_stripped(camp):
    member = join(camp)
    member.wrecks, camp.band.salvage = ["laser-rifle"], [Salvage("scrap", 1)]
    assert salvage.repair(camp, member, "laser-rifle").fault == "It takes 1 tech."
    salvage.strip(camp, member, "laser-rifle")()
    assert (member.wrecks, [card.kind for card in camp.band.salvage]) == ([], ["scrap", "tech"])


def test_a_gun_uses_one_load_a_battle_and_stays_in_camp_with_none(camp):
    first, second, third = join(camp), join(camp), join(camp)
    first.weapons = ["pipe-carbine", "service-pistol", "rebar-club"]
    third.weapons = ["culvert-rifle"]
    camp.band.supplies = {"light": 2, "heavy": 3}
    models = begin_battle(camp).models[:3]
    assert [model.profile.loadout.weapons for model in models] == [
        ("pipe-carbine", "rebar-club"),
        ("pipe-carbine",),
        ("culvert-rifle",),
    ]
    assert camp.band.supplies == {"light": 0, "heavy": 2}
    models[0].broken_weapons = (1,)
    decide(camp, 0)
    conclude_battle(camp)()
    assert (first.weapons, first.wrecks) == (["pipe-carbine", "service-pistol"], ["rebar-club"])
    assert second.weapons == ["pipe-carbine"]


def test_teeth_grow_back(camp):
    hound = join(camp, "yard-hound")
    begin_battle(camp).models[0].broken_weapons = (0,)
    decide(camp, 0)
    conclude_battle(camp)()
    assert (hound.weapons, hound.wrecks) == (["hound-teeth"], [])
    assert equipment.stow(camp, hound, MarketItem("weapons", "hound-teeth")).fault


def test_what_was_used_is_gone_what_was_found_is_kept_and_what_was_lent_goes_back(camp):
    member = join(camp)
    member.gear, member.perks = ["clot-shot", "tyre-plate"], ["sure-footed"]
    state = begin_battle(camp)
    change_loadout(
        state, state.models[0], gear=("sure-footed", "tyre-plate", "born-lucky", "roach-jerky")
    )
    decide(camp, 0)
    conclude_battle(camp)()
    assert (member.gear, member.perks) == (["tyre-plate", "roach-jerky"], ["sure-footed"])


def test_trade_never_makes_caps_from_nothing(camp):
    for ware in list(camp.band.for_sale):
        caps = camp.band.caps
        trade.buy(camp, ware)()
        assert caps - camp.band.caps == equipment.card_of(camp, ware).cost
        trade.sell(camp, ware)()
        assert camp.band.caps < caps
    assert trade.sell_supply(camp, "water").fault
    caps = camp.band.caps
    trade.buy_supply(camp, "water")()
    trade.sell_supply(camp, "water")()
    assert (caps - camp.band.caps, camp.band.has("water")) == (2, 0)


def test_kit_follows_the_force_rules(camp):
    member = join(camp)
    scope, gun = MarketItem("gear", "long-scope"), MarketItem("weapons", "rotary-gun")
    camp.band.stash = [scope, gun]
    assert "needs the heavy skill" in equipment.equip(camp, member, gun).fault
    equipment.equip(camp, member, scope)()
    equipment.stow(camp, member, MarketItem("weapons", "pipe-carbine"))()
    assert member.gear == [] and scope in camp.band.stash


def test_there_is_one_leader(camp):
    first, second = join(camp), join(camp)
    equipment.make_leader(camp, first, "trail-boss")()
    caps = camp.band.caps
    equipment.make_leader(camp, second, "trail-boss")()
    assert (first.leader, second.leader, camp.band.caps) == (None, "trail-boss", caps)
    assert equipment.make_leader(camp, first, "road-tyrant").fault
