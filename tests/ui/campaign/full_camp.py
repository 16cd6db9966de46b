"""A camp that fills every screen."""

from game.campaign.state import Salvage
from tests.campaign.helpers import join


def crowded(camp):
    """As much as any screen has to hold."""
    band = camp.band
    band.name, band.caps, band.pay, band.karma = "W" * 40, 99999, 100, {"good": 12, "bad": 12}
    band.supplies = dict.fromkeys(camp.camp_rules.market.prices, 100)
    band.salvage = [Salvage("scrap", number) for number in range(1, 10)]
    band.stash = list(band.for_sale)
    for number in range(8):
        member = join(camp, origins=["giant", "rat-swarm"])
        member.name, member.illiterate = f"{number} {'Wm' * 19}", True
        member.wounds, member.dying, member.lingering = 3, number == 7, ["burns", "thirsty"]
        member.rads, member.wrecks, member.spent_abilities = 40.0, ["rebar-club"], ["Our land"]
        member.perk_picks = member.unspent_points = member.attribute_points = 2
    camp.progress.phase = "triage"
    return camp
