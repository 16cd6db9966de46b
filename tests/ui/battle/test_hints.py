from game.battle.ai_runner import AiAnswer
from game.rules.core.state import Decline
from game.rules.turn.reactions import Reaction
from tests.ui.battle.test_attacks import prepared_ann


def test_a_hint_leaves_the_question_and_its_answers_on_show(seat, monkeypatch):
    prepared_ann(seat)
    assert isinstance(seat.battle.decision, Reaction)
    answers = set(seat.labels) - {"Go"}  # The forecast panel turns to the hinted action.
    hint = AiAnswer(Decline(), "It keeps its shot.")
    monkeypatch.setattr(seat.table.session.runner, "answer", lambda: hint)
    monkeypatch.setattr(seat.table.session.runner, "ask", lambda *_: None)
    seat.click("Hint")
    seat.until(lambda: "Do it" in seat.labels)
    assert (
        answers <= set(seat.labels) and "React?" in seat.text and "It keeps its shot." in seat.text
    )
    seat.assert_tidy()
    seat.key("ctrl+return")
    assert Decline() in seat.battle.inputs
