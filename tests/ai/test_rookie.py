"""The yardstick keeps to its definition."""

from game.ai.players import play_out
from game.ai.rookie import Rookie
from game.battle.battle import Battle
from game.rules.attacks import Fight, Shoot
from game.rules.core.events import Activated, Deployed
from game.rules.core.luck import LuckOffer, UseLuck
from game.rules.core.state import Decline
from game.rules.movement.charge import Charge
from game.rules.turn.reactions import Prepare, Reaction
from tests.ai.puzzle import HARMLESS, Puzzle, hold
from tests.support.cards import at
from tests.support.setups import crossroads

FAR = {"far": at(23, 23, **HARMLESS)}


def test_it_makes_the_attack_with_the_most_expected_damage():
    north = {"hard": at(12, 8, armour=4), "soft": at(16, 13)}
    game = Puzzle({"hero": at(12, 4)}, north, "rookie", rounds=1)
    assert [(type(act), act.target) for act in game.acts()] == [(Shoot, game.soft.id)] * 2


def test_with_no_attack_it_charges():
    game = Puzzle({"hero": at(12, 4, weapons="club")}, {"foe": at(12, 9)}, "rookie", rounds=1)
    assert [type(act) for act in game.acts()] == [Charge, Fight]


def test_it_walks_to_the_nearest_objective_that_its_side_does_not_hold():
    game = Puzzle(
        {"hero": at(5, 2), "holder": at(2, 2)},
        FAR,
        "rookie",
        objectives=[hold(2, 2), hold(5, 20), hold(17, 2)],
        rounds=1,
    )
    assert game.hero.base.centre == (13, 2)
    assert [type(act) for act in game.acts() if act.model == game.holder.id] == [Prepare]


def test_with_no_objective_to_take_it_walks_to_the_nearest_enemy():
    game = Puzzle({"hero": at(23, 1, weapons="club")}, FAR, "rookie", rounds=1)
    assert game.hero.base.centre == (23, 9)


def test_it_deploys_nearest_an_objective_and_activates_in_roster_order():
    battle = Battle(crossroads(), 1)
    events = [event for some in play_out(battle, [Rookie(), Rookie()]) for event in some]
    first = next(event for event in events if isinstance(event, Deployed) and event.model == 0)
    assert first.at.y > 5.3 and min(abs(first.at.x - x) for x in (6, 18, 30)) < 0.3
    south = [event.model for event in events if isinstance(event, Activated) and event.model < 6]
    assert south[:4] == sorted(south[:4])


def test_it_accepts_luck_criticals_and_reaction_attacks():
    asked = set()

    class Watched(Rookie):
        def choose(self, ask):
            action = super().choose(ask)
            attacks = [each for each in ask.choices() if isinstance(each, Shoot | Fight)]
            if isinstance(ask.decision, LuckOffer):
                asked.add("luck")
                assert action == UseLuck()
            if isinstance(ask.decision, Reaction):
                asked.add("reaction")
                assert action in (attacks or [Decline()])
            if any(attack.critical for attack in attacks):
                asked.add("critical")
                assert action.critical
            return action

    for seed in range(4):
        list(play_out(Battle(crossroads(), seed), [Watched(), Watched()]))
    assert asked == {"luck", "reaction", "critical"}
