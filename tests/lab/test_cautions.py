"""What a playtest warns of beside its verdict."""

from game.content.library import load_library
from game.lab.playtest import Options, playtest
from tests.lab.bots import IDLE


def test_it_says_when_a_word_of_the_card_needs_a_rule_that_is_off(tmp_path):
    file = tmp_path / "glow.yaml"
    ability = "{when: hits, do: {to: other, expose: low}}"
    file.write_text(f"gear: {{glow: {{name: Glow, kind: perk, cost: 5, abilities: {ability}}}}}")
    options = Options(4, player=IDLE, scenarios=["main-street"], caps=300)
    findings = playtest(load_library([file]), "glow", options, jobs=1)
    assert "The card is for a rule that was off; add --rules radiation." in findings.cautions
