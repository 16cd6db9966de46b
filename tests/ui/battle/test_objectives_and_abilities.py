"""Markers, doors, objectives, height, abilities, conditions and events, on the board."""

from game.rules.turn.reactions import GrantedAction
from tests.support.cards import at, box, card

FAR = {"bob": at(40, 40), "bill": at(44, 40)}
ANN = {"ann": at(10, 10)}
SOUTH_EDGE = {"edge": "south", "depth": 8}


def test_a_face_down_marker_is_turned_over_and_searched(seat):
    cards = {"gear": {"charm": {}}}
    seat.stage(ANN, FAR, cards=cards, markers=[{"at": (13, 10)}], finds=[{"item": "charm"}])
    seat.point_at((13, 10))
    assert "Turns over Crate" in seat.notes
    seat.click_on((13, 10))
    assert seat.control("Search").tip == "Search Crate: 45%"
    seat.point_at((13.2, 10))
    assert seat.table.instruction == "Click to search Crate." and "45%" in seat.notes
    seat.load_dice(skill=2)
    seat.click_on((13.2, 10))
    assert seat.model("Ann").profile.loadout.gear == ("charm",)


def test_picking_a_lock_opens_its_door(seat):
    lock = {"at": (11, 10), "skill": "lockpick", "opens": ["Gate"], "difficulty": 2}
    seat.stage(ANN, FAR, markers=[lock], terrain=[box("door", 2, 11, 18, 11.5, name="Gate")])
    seat.point_at((11.2, 10))
    assert "INT 5, difficulty −2: needs 3" in seat.notes and "Lock opens Gate" in seat.notes
    seat.load_dice(skill=2)
    seat.press("e")
    seat.click_on((10, 13))
    assert seat.model("Ann").base.y > 12.5


def test_hacking_a_terminal_scores(seat):
    seat.stage(ANN, FAR, objectives=[{"kind": "hack", "at": (11, 10), "points": 3}])
    seat.load_dice(skill=2)
    seat.push("Hack")
    assert "3 : 0" in seat.text


def test_an_objective_is_picked_up_and_carried_home(seat):
    prize = {"kind": "carry", "name": "Fuel", "at": (11, 10), "to": SOUTH_EDGE, "points": 2}
    seat.stage(ANN, FAR, objectives=[prize])
    seat.push("Pick up")
    assert "Carrying Fuel" in seat.tip("South: Ann")
    seat.point_at((10, 7))
    assert "Delivers what it carries: +2" in seat.notes and seat.state.score == (0, 0)
    seat.click_on((10, 7))
    assert seat.state.score == (2, 0)


def test_a_model_escapes_from_the_escape_area(seat):
    way_out = {"kind": "escape", "to": SOUTH_EDGE, "model": "Ann"}
    seat.stage({**ANN, "amy": at(30, 10)}, FAR, objectives=[way_out])
    assert "off the table" in seat.tip(seat.pixel((40, 3)))
    seat.click_on("Ann")
    assert seat.control("Escape").disabled == "Ann must be in the escape area."
    seat.point_at((10, 7))
    assert "Can escape from here" in seat.notes
    seat.click_on((10, 7))
    seat.press("x")
    assert seat.model("Ann").place == "escaped"


def test_hold_kill_and_survive_are_explained_where_they_stand(seat):
    goals = [
        {"kind": "hold", "name": "Well", "at": (14, 10)},
        {"kind": "kill", "model": "Bob"},
        {"kind": "survive", "model": "Ann"},
    ]
    seat.stage(ANN, FAR, objectives=goals)
    seat.point_at((13, 10))
    assert "Holds Well" in seat.notes
    assert "Remove Bob" in seat.tip("North: Bob") and "Keep Ann alive" in seat.tip("South: Ann")


def test_a_model_climbs_a_platform_and_jumps_down(seat):
    seat.stage(ANN, FAR, terrain=[box("platform", 10.52, 6, 18, 14, height="red")])
    seat.press("k")
    seat.point_at((12, 10))
    assert "Agility test: 45% to climb up" in seat.notes
    seat.load_dice(skill=2)
    seat.click_on((12, 10))
    assert seat.model("Ann").base.z == 6
    seat.press("j")
    seat.point_at((9, 10))
    assert "The jump deals 2 damage" in seat.notes
    seat.click_on((9, 10))
    assert seat.model("Ann").base.z == 0


def test_a_chem_is_taken_and_says_why_it_cannot_be(seat):
    rush = card(name="Rush", kind="chem", abilities="{use: free, do: {gain_ap: 1}}")
    cure = card(name="Cure", kind="chem", abilities="{use: free, do: {heal: 1}}")
    seat.stage({"ann": at(10, 10, gear=[rush, cure])}, FAR)
    seat.push("Use Rush")
    assert seat.state.active.ap == 1 and "Use Rush" not in seat.labels
    assert seat.control("Use Cure").disabled == "Only one chem or food per action."


def test_an_ability_is_aimed_at_a_friend_who_is_then_given_an_order(seat):
    go = "{name: Go on, use: action, target: {who: friends, within: red}, do: {act: move}}"
    seat.stage({"ann": at(10, 10, abilities=go), "amy": at(14, 10), "ada": at(30, 10)}, FAR)
    seat.click_on("Ann")
    seat.push("Use Go on")
    seat.click_on("Ada")
    assert seat.table.instruction == "Go on cannot be used on that."
    seat.click_on("Amy")
    assert (
        isinstance(seat.battle.decision, GrantedAction)
        and "Amy may take one quick action" in seat.text
    )
    seat.click_on((14, 11.5))
    assert seat.model("Amy").base.y > 11


def test_an_injury_with_no_damage_can_be_treated(seat):
    hurt = "{who: friends, where: {wounded: true}}"
    mend = f"{{name: Mend, use: action, target: {hurt}, do: {{heal: 1}}}}"
    lame = "{when: battle_starts, do: {inflict: injured-leg}}"
    seat.stage({"ann": at(10, 10, abilities=mend), "amy": at(14, 10, abilities=lame)}, FAR)
    seat.click_on("Ann")
    seat.push("Use Mend")
    seat.click_on("Amy")
    assert seat.model("Amy").profile.conditions == ()


def test_an_aura_and_a_condition_show_in_the_skill_sum(seat):
    aura = "{name: Steady, aura: true, modify: {skill: 1}}"
    sore = "{when: battle_starts, do: {inflict: injured-arm}}"
    south = {"ann": at(10, 10, abilities=sore), "amy": at(12, 10, abilities=aura)}
    seat.stage(south, {"bob": at(10, 18), "bill": at(44, 40)})
    assert "injured arm: " in seat.tip("South: Ann").lower()
    seat.click_on("Ann")
    seat.point_at("Bob")
    assert "Steady +1" in seat.text and "−2" in seat.text


def test_an_event_brings_a_creature_that_acts_by_itself(seat):
    cards = {"events": {"visitor": {"do": {"spawn": "bill"}}}}
    seat.stage(ANN, FAR, cards=cards, events=["visitor"], sites=[(10, 18)])
    while seat.state.round < 3:
        seat.press("y" if "We start" in seat.labels else "tab")
        if seat.selection.acting:
            seat.end()
            seat.settle()
    assert "Event: Visitor." in seat.log and "Bill (Creatures) activates" in seat.log
    assert "Creatures: Bill" in seat.labels
