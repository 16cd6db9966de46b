"""Caches are bounded, go with their owner, and are shared by content alone."""

import gc
import weakref

from game.content.library import load_library
from game.content.setup import Setup
from game.memo import MemoOwner, memoised
from game.rules.core.battlefield import Battlefield
from game.rules.core.profile import Loadout


def altered(record, **changes):
    return record.model_copy(update=changes)


def test_a_memo_keeps_no_more_than_its_limit_and_remembers_none():
    asked, owner = [], MemoOwner()
    ask = memoised(lambda _, number: asked.append(number), most=4)
    for number in range(100):
        ask(owner, number)
        ask(owner, number)
    assert asked == list(range(100))
    assert all(len(memo) <= 4 for memo in owner.memos.values())


def test_a_memo_goes_with_its_owner():
    owner, build = MemoOwner(), memoised(lambda _: MemoOwner())
    built = weakref.ref(build(owner))
    assert built() is build(owner) is not build(MemoOwner())
    del owner
    gc.collect()
    assert built() is None


def test_set_ups_that_say_the_same_share_a_battlefield():
    setup = load_library().setup("first-blood")
    twin = Setup.model_validate_json(setup.model_dump_json(exclude_defaults=True))
    assert Battlefield.of(twin) is Battlefield.of(setup)


def test_a_profile_is_shared_until_a_card_or_rule_of_its_own_changes():
    setup = load_library().setup("first-blood")
    name, unit = next(iter(setup.cards.units.items()))

    def profile(**changes):
        return Battlefield.of(altered(setup, **changes)).profile(Loadout(name))

    first = profile()
    assert profile(scenario=altered(setup.scenario, name="Elsewhere")) is first
    assert profile(rules=altered(setup.rules, touch=0.2)) is not first
    units = setup.cards.units | {name: altered(unit, name="Renamed")}
    assert profile(cards=altered(setup.cards, units=units)).unit.name == "Renamed"
