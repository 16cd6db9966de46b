"""The tabletop rulings that give a player something new to click."""

from tests.support.cards import at, card


def test_a_move_onto_an_enemy_ends_touching_it(seat):
    seat.stage({"ann": at(10, 10)}, {"bob": at(10, 14)}, tabletop=True)
    seat.press("m")
    seat.click_on("Bob")
    ann = seat.model("Ann")
    assert (ann.engaged, ann.charge_bonus) == ((1,), None)


def test_the_charged_model_is_offered_its_shot(seat):
    seat.stage({"ann": at(10, 10, str=2)}, {"bob": at(10, 16)}, tabletop=True)
    seat.press("p")
    seat.end()
    seat.settle()
    seat.press("c")
    seat.click_on("Ann")
    seat.load_dice(skill=3, armour=4)
    seat.push("Open fire")
    assert seat.model("Bob").damage == 2


def test_a_ready_model_takes_its_last_action_and_falls(seat):
    south = {"ann": at(10, 10, end=2), "pal": at(4, 4)}
    seat.stage(south, {"bob": at(10, 16), "cal": at(30, 30)}, tabletop=True)
    seat.click_on("Ann")
    seat.press("h")
    seat.click_on("Bob")
    seat.load_dice(skill=[2, 2], armour=[4, 4], flip=True)
    seat.click_on("Ann")
    assert "Then it falls." in seat.text
    seat.press("s")
    seat.click_on("Bob")
    assert (seat.model("Bob").damage, seat.model("Ann").place) == (2, "casualty")


def test_a_friends_chem_is_on_the_models_card(seat):
    cards = {"gear": {"tonic": card(kind="chem", abilities="{use: free, do: {gain_actions: 1}}")}}
    south = {"ann": at(10, 10), "pal": at(13, 10, gear="tonic")}
    seat.stage(south, {"bob": at(10, 30), "cal": at(13, 30)}, cards=cards, tabletop=True)
    seat.click_on("Ann")
    seat.push("Use Pal's Tonic")
    assert (seat.state.active.actions, seat.model("Pal").profile.gear) == (3, ())
