from tools.soak import play


def test_a_slice_of_the_soak(scale):
    battles = [play(number) for number in range(scale(20, 1000))]
    assert all(battle.state.outcome for battle in battles)
