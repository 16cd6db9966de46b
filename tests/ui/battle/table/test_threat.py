"""What the enemy could do next: its reach, its odds on a spot, and the danger shading."""

import pytest

from game.ai.players import take_decision
from game.ai.roster import make_player
from game.battle.battle import Battle
from game.geometry.shapes import Base
from game.geometry.viewshed import grid_of
from game.rules import engine
from game.rules.attacks import Shoot
from game.rules.core.measuring import why_not_stand
from game.rules.movement import Move, path_to
from game.rules.odds import risks
from game.rules.serialization import to_json
from game.rules.turn.rounds import Turn
from game.rules.what_if import after_move, as_active
from game.ui.battle.chores import Slow
from game.ui.battle.threat.attacks import Threats
from game.ui.battle.threat.maps import threat_map
from tests.battle.test_random_cards import oddities
from tests.support.cards import at, box
from tests.support.setups import shipped
from tests.ui.battle.seat import played_until

AMY = {"amy": at(2, 2)}
WALL = box("wall", 14, 4, 15, 16)


def tags(seat):
    names = {model.base: model.name for model in seat.state.on_table()}
    return {names[tag.over]: tag.text for tag in seat.table.threats.tags}


def danger_note(seat):
    return " ".join(note.text for note in seat.table.threats.notes)


def danger_at(seat, x, y):
    grid = grid_of(seat.state.table)
    return seat.table.threats.danger.flat[((grid.x - x) ** 2 + (grid.y - y) ** 2).argmin()]


def test_pointing_at_an_enemy_shades_where_it_can_charge_shoot_and_move_to_shoot(seat):
    seat.stage({"ann": at(2, 2), "amy": at(2, 6)}, {"bob": at(30, 30)})
    places = {"charge": (35, 32), "shot": (40, 32), "after a move": (45, 32), "clear": (10, 32)}
    before = {name: seat.colour_at(place) for name, place in places.items()}
    seat.rest_on("Bob")
    title, tints = seat.table.threats.legend
    assert title == "Bob"
    assert [t.words for t in tints] == ["move", "two moves", "charge", "attack", "move and attack"]
    green = {name: seat.colour_at(place)[1] - before[name][1] for name, place in places.items()}
    assert green["shot"] < green["after a move"] < green["clear"] == 0 < green["charge"]
    seat.rest_on((10, 40))
    assert seat.colour_at(places["shot"]) == before["shot"]


def test_pointing_at_an_enemy_gives_its_odds_on_each_model_that_it_could_attack(seat):
    south = {"ann": at(20, 10), "amy": at(15, 10), "ada": at(2, 10)}
    seat.stage(south, {"bob": at(30, 10)})
    seat.rest_on("Bob")
    assert tags(seat) == {"Ann": "hit 45% ×2", "Amy": "move, hit 45%"}


def test_the_roster_shows_a_models_reach_too_and_its_own_side_has_one(seat):
    seat.stage({"ann": at(20, 10), **AMY}, {"bob": at(30, 10)})
    seat.hover("South: Ann")
    seat.frames(seconds=0.2)
    seat.until(lambda: not seat.table.chores.busy, seconds=0)
    assert tags(seat) == {"Bob": "hit 45% ×2"}


def test_a_moves_preview_has_the_enemys_odds_beside_the_movers(seat):
    seat.stage({"ann": at(10, 10)}, {"bob": at(25, 10, per=8), "bill": at(44, 44)})
    seat.rest_on((13, 10))
    assert "hit 45%" in seat.notes
    odds = seat.table.threats.replies[seat.model("Bob").id].risk.odds
    assert tags(seat) == {"Bob": f"it hits {odds.hit:.0%} ×2"}
    assert f"1 enemy could attack it: {2 * odds.mean:.1f} damage" in danger_note(seat)
    seat.rest_on((9, 12))
    assert tags(seat) == {"Bob": f"it moves, hits {odds.hit:.0%}"}
    seat.rest_on((6.5, 10))
    assert not tags(seat) and "No enemy" in danger_note(seat)
    seat.click_on((13, 10))
    state = as_active(seat.state, seat.model("Bob").id)
    shot = Shoot(model=seat.model("Bob").id, weapon=0, target=0)
    assert risks(state, shot.aimed(state))[0].odds == odds


def test_a_charge_is_a_threat_but_not_from_out_of_sight(seat):
    north = {"bob": at(18, 10, weapons=["club"]), "bill": at(44, 44)}
    seat.stage({"ann": at(10, 12)}, north, terrain=[box("wall", 14, 12, 15, 20)])
    seat.rest_on((12, 10))
    assert tags(seat)["Bob"].startswith("it charges, hits")
    seat.rest_on((13, 14))
    assert not tags(seat)


def test_a_heavy_weapon_threatens_once_and_an_enemy_that_has_acted_waits(seat):
    seat.stage(
        {"ann": at(10, 10), **AMY}, {"bob": at(22, 10, weapons=["cannon"]), "bill": at(44, 44)}
    )
    for name in ("Amy", "Bob"):
        seat.click_on(name)
        seat.end()
        seat.settle()
    seat.rest_on((12, 10))
    assert tags(seat) == {"Bob": "it hits 45%"} and "attack it next round" in danger_note(seat)


def test_an_enemy_that_has_acted_in_the_last_round_is_no_threat(seat):
    seat.stage({"ann": at(10, 10), **AMY}, {"bob": at(22, 10), "bill": at(44, 44)}, rounds=1)
    for name in ("Amy", "Bob"):
        seat.click_on(name)
        seat.end()
        seat.settle()
    seat.rest_on((12, 10))
    assert not tags(seat) and "No enemy" in danger_note(seat)


def test_one_key_shades_the_table_by_danger_and_clears_it(seat):
    fence = box("barricade", 20, 13, 30, 13.5)
    terrain = [box("wall", 18, 0, 19, 20), fence]
    seat.stage({"ann": at(4, 40, end=2)}, {"bob": at(25, 5)}, terrain=terrain)
    clear = seat.colour_at((33, 5))
    seat.key("d")
    seat.rest_on((40, 40))
    assert seat.control("Danger").selected and "Ann" in seat.table.threats.legend[0]
    open_ground, covered, far = (danger_at(seat, *p) for p in ((33, 5), (25, 15), (40, 5)))
    assert open_ground == pytest.approx(2 * far) and 0 < covered < open_ground
    assert danger_at(seat, 16, 5) == danger_at(seat, 45, 5) == 0
    assert seat.colour_at((33, 5)) != clear
    seat.wheel(seat.pixel((33, 5)), 3)
    red, green, _ = seat.colour_at((33, 5))
    assert red - green > clear[0] - clear[1] + 30
    seat.key("0")
    seat.key("d")
    seat.rest_on((40, 40))
    assert seat.colour_at((33, 5)) == clear


def test_the_danger_follows_the_enemys_move(seat):
    seat.stage({"ann": at(4, 40), **AMY}, {"bob": at(25, 5), "bill": at(44, 44)})
    seat.key("d")
    seat.click_on("Amy")
    seat.rest_on((10, 30))
    assert danger_at(seat, 25, 25) == 0
    seat.end()
    seat.settle()
    seat.click_on("Bob")
    seat.click_on((25, 12))
    seat.rest_on((10, 30))
    assert danger_at(seat, 25, 25) > 0


@pytest.fixture(params=["main-street", "first-blood"])
def position(request):
    battle = Battle(shipped(request.param), 1)
    return played_until(battle, lambda b: b.state.round == 2 and isinstance(b.decision, Turn)).state


def test_the_shading_agrees_with_the_odds_on_a_spot(position, scale):
    state, grid, agrees = position, grid_of(position.table), []
    victim = state.on_table(0)[0]
    for foe in state.on_table(1)[: scale(2, 9)]:
        threat = Threats(state).of(foe.id, victim.id)
        shaded = Slow(threat_map(threat, victim.id)).value.worst
        for cell in range(0, grid.x.size, scale(37, 7)):
            x, y, z = (float(each.flat[cell]) for each in (grid.x, grid.y, grid.z))
            if not why_not_stand(state, victim, spot := Base(x, y, victim.base.radius, z)):
                blow = threat.blow_on(victim.id, spot)
                agrees.append(shaded.flat[cell] == pytest.approx(blow.damage if blow else 0, 0.15))
    assert sum(agrees) / len(agrees) > 0.9


def test_a_shot_after_any_legal_move_is_foreseen(position, scale):
    """Only the edge of a model's reach is tried, so this sets it against a search of all of it."""
    state, foreseen = position, []
    for foe in state.on_table()[:: scale(3, 1)]:
        threat = Threats(state).of(foe.id)
        list(threat.steps())
        view, steps = threat.state, range(-8, 9)
        goals = [(foe.base.x + dx, foe.base.y + dy) for dx in steps for dy in steps]
        paths = filter(None, (path_to(view, threat.model, goal, "action") for goal in goals))
        afters = [after_move(view, Move(model=foe.id, path=path)) for path in paths]
        for victim in state.enemies(foe):
            shots = [Shoot(model=foe.id, weapon=n, target=victim.id) for n in threat.slots("shoot")]
            if any(not engine.why_not(after, shot) for after in afters for shot in shots):
                foreseen.append(threat.blow_on(victim.id, victim.base) is not None)
    assert foreseen and all(foreseen)


def test_danger_can_be_shaded_for_random_cards_at_any_decision(scale):
    found = 0
    for seed in range(scale(2, 60)):
        battle, player = Battle(oddities(seed), seed), make_player("random")
        for stop in (8, 25):
            while battle.decision and len(battle.inputs) < stop:
                take_decision(battle, player)
            state, before = battle.state, to_json(battle.state)
            for foe in state.on_table():
                for victim in state.enemies(foe)[:1]:
                    threat = Threats(state).of(foe.id, victim.id)
                    found += Slow(threat_map(threat, victim.id)).value.worst.any()
            assert to_json(state) == before
    assert found
