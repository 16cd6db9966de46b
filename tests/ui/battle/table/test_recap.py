"""What the other side has just done stays on the table until the player acts."""

from game.battle.seats import HUMAN
from tests.support.cards import at

SOUTH, NORTH = {"ann": at(10, 10), "amy": at(4, 4)}, {"bob": at(22, 14), "bill": at(44, 44)}


def lines(seat):
    return [line.text for line in seat.table.recap.lines]


def north_moves_and_shoots(seat):
    seat.stage(SOUTH, NORTH)
    seat.click_on("Amy")
    seat.end()
    seat.settle()
    seat.bare = seat.colour_at((22, 12.5))
    seat.click_on("Bob")
    seat.click_on((22, 10.2))
    seat.load_dice(skill=2, armour=4)
    seat.click_on("Ann")
    seat.frames(seconds=2)


def test_the_trail_the_shot_and_a_recap_stay_until_the_player_acts(seat):
    north_moves_and_shoots(seat)
    recap = seat.table.recap
    assert lines(seat) == ["Bob moves and shoots Ann. A hit. Ann takes 2 damage."]
    assert [(tag.over, tag.text) for tag in recap.tags] == [(seat.model("Ann").base, "−2")]
    assert [origin for origin, _ in recap.shots] == [seat.model("Bob").base]
    seat.point_at((30, 30))
    red, green, _ = seat.colour_at((22, 12.5))
    assert red > 1.6 * green
    seat.click_on((10, 12))
    assert not lines(seat) and seat.colour_at((22, 12.5)) == seat.bare
    seat.press("ctrl+z")
    assert len(lines(seat)) == 1


def test_a_battle_that_is_taken_up_again_has_its_recap(seat):
    north_moves_and_shoots(seat)
    before = lines(seat)
    seat.app.pop()
    seat.sit(seat.battle)
    assert lines(seat) == before != []


def test_every_activation_since_the_players_last_is_told_with_the_end_of_the_round(seat):
    north = {name: at(40, y) for name, y in zip("bcdef", range(20, 45, 5), strict=True)}
    seat.stage({"ann": at(2, 2)}, north, (HUMAN, "rookie"))
    seat.end()
    seat.settle()
    assert seat.state.round == 2
    assert lines(seat)[0] == "2 earlier, in the log" and lines(seat)[-1] == "Round 1 ends."
    assert len({move.model for move in seat.table.recap.moves}) == 5
