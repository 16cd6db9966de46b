"""The layout of the structured arrays in which compiled code sees a battle."""

from collections.abc import Callable, Sequence
from functools import partial
from math import prod
from struct import Struct, calcsize
from typing import Any

import numpy as np

from game.geometry.spots.lines import LINE_CODES
from game.geometry.spots.placement import MOST_SPOTS

COMMON_RADIUS = 32 / 25.4 / 2
FAR = 1000.0
"""The moves to a place that cannot be reached."""
DIGITS = 6
"""The places to which a sum is rounded, as its last digit differs between versions of Python."""

MODES = 10
"""The ways to attack that are kept for a model: each range of each gun, and each way to fight."""
ROWS = 3 * MODES
"""A row is a mode times three, plus the covers of a shot or the circumstances of a fight."""
SHOT, FIGHT, ABILITY = 0, 1, 2
PLAIN, CHARGING, OUTNUMBERED = 0, 1, 2
DAMAGES = 16

GONE, RESERVE, TABLE = 0, 1, 2
UNUSED, READY, USED = 0, 1, 2
HOLD, WORK, REACH, LEAVE = 0, 1, 2, 3
NOBODY = -1
FOES = 4
"""The engaged enemies that are kept for a model."""
HORIZON = 5
"""The rounds that are told apart in a plan. The last stands for all the rest."""


def fields(kind: str, names: str, *shape: int) -> list[tuple[Any, ...]]:
    """Fields of one type, from their names separated by spaces."""
    return [(name, kind, shape) for name in names.split()]


def _codes(some: list[tuple[Any, ...]]) -> str:
    return "".join(f"{prod(shape)}{'d' if kind == 'f8' else 'q'}" for _, kind, shape in some)


def packer(first: list[tuple[Any, ...]], record: np.dtype[Any]) -> Callable[..., bytes]:
    """Gives the bytes of a record from the values of its first fields, flattened. The rest are 0.

    It is several times quicker than numpy.
    """
    return Struct(f"{_codes(first)}{record.itemsize - calcsize(_codes(first))}x").pack


def row_writer(array: np.ndarray, some: list[tuple[Any, ...]]) -> Callable[..., None]:
    """Writes these adjacent fields, given an offset in bytes and then their values, flattened.

    It is several times quicker than numpy's assignment.
    """
    memory = array.view(np.uint8)[array.dtype.fields[some[0][0]][1] :].data  # type: ignore[index]
    return partial(Struct(_codes(some)).pack_into, memory)


def with_vector(others: list[tuple[Any, ...]], name: str, parts: Sequence[str]) -> np.dtype[Any]:
    """A record whose `parts` are numbers that can also be read as one array, called `name`."""
    plain = np.dtype([*[(part, "f8") for part in parts], *others], align=True)
    layout: dict[str, Any] = dict(plain.fields or ())
    layout[name] = np.dtype(("f8", len(parts))), 0
    formats, offsets = zip(*[each[:2] for each in layout.values()], strict=True)
    spec = {"names": [*layout], "formats": formats, "offsets": offsets, "itemsize": plain.itemsize}
    return np.dtype(spec)  # type: ignore[call-overload, no-any-return]


CARD_FIELDS = [
    *fields("f8", "radius strength whole melee easy hard charge_easy charge_hard awareness"),
    *fields("f8", "aura_reach aura_worth climbing free_move passes"),
    *fields("i8", "actions mobile slippery charges_unseen modes card"),
    *fields("f8", "near far blast", MODES),
    *fields("i8", "kind once limited", MODES),
    *fields("f8", "merit", ROWS),
]
"""What follows from a model's profile.

`card` is the serial number of its `CardAnalysis`.
`whole` is its Health and durability, and `melee` how much it prefers a fight, from 0 to 1. `easy`
and `hard` are the inches of a move over easy and difficult ground. `climbing` is its chance on a
climb with no ladder, or 0 if it cannot climb at all. It moves through enemies whose radius is under
`passes`, and a `slippery` model suffers no free attack. A mode covers gaps from `near` to `far`,
may be usable only `once` an activation, and a row's `merit` is its damage to a usual target.
"""

TURN_FIELDS = fields("i8", "turn prepared")
STATUS_FIELDS = [
    *fields("i8", "side place escaped lethal lethal_radiation usable engaged luck"),
    *fields("f8", "life_points"),
    *fields("i8", "foes", FOES),
]
"""What changes as a model is played.

`lethal` is the damage that removes it, `usable` has a bit for each mode, and `life_points` are
the points that its fall would swing.
"""

MODEL = np.dtype(
    [
        *CARD_FIELDS,
        *TURN_FIELDS,
        *STATUS_FIELDS,
        # Where it stands, written by `settle`.
        *fields("f8", "x y z"),
        ("surfaces", "u8"),
        *fields("i8", "spot on_spot ranked_card ranked_usable ranks"),
        # The rank of its best shot along each line, the row of each rank, and, by the target's
        # spot, the rank of its best shot after a move and whether it can charge.
        *fields("u1", "rank_on_line", LINE_CODES),
        *fields("u1", "row_of_rank", ROWS + 2),
        *fields("u1", "rank_after_move rush", MOST_SPOTS),
        # Written by `assess`.
        *fields("f8", "worth stake plan_points errand_points hold_now survival"),
        *fields("f8", "danger_fresh danger focus"),
        *fields("f8", "gain second_gain standing_gain denial spread nearest"),
        *fields("i8", "actions_now task prey"),
    ],
    align=True,
)

PAGE = np.dtype(
    [
        ("odds", "f4", (ROWS, DAMAGES)),
        ("extra", "f4", ROWS),
        *fields("u1", "most radiation", ROWS),
    ],
    align=True,
)
"""The chance of each damage for one attacker and target, and what the weapon's effects add."""

PAIR = np.dtype(
    [
        *fields("f4", "kill share", ROWS, 2),
        ("extra", "f4", ROWS),
        *fields("f4", "threat threat_kill standing best_shot"),
        *fields("i4", "card page lethal lethal_radiation usable fight"),
    ],
    align=True,
)
"""What one model can do to another as it is now wounded, with one attack and with two.

`share` is of the Health that the target has left, `threat` the share that a whole activation
would take, and `standing` what it would take without moving. `fight` is the best mode for one.
"""

TASK_FIELDS = [
    *fields("i8", "kind from_round shut spot on_level"),
    *fields("f8", "x y z reach"),
    *fields("f8", "points cargo held doors", 2),
]
TASK = np.dtype(
    [
        *TASK_FIELDS,
        # Written by `assess`.
        *fields("f8", "soonest claims", 2),
        *fields("f8", "mean variance marginal", HORIZON),
    ],
    align=True,
)
"""Something to be done at a place, and its points for each side: see `tasks.Task`.

An area has a negative `reach`. `doors` is the part of `points` that stands for the doors that it
opens. `mean` and `variance` are of the first side's lead in models on a
hold, round by round, and `marginal` is what the model being planned for would add in points.
"""

UNMEASURED = -1.0
DUTY_FIELDS = [*fields("i8", "field"), *fields("f8", "chance onward moves")]
DUTY = np.dtype([*DUTY_FIELDS, *fields("f8", "share claim opposed"), ("inside", "i8")], align=True)
"""One model and one task: its `chance` with one action (0 if it cannot), the `moves` to get there
and `onward` to bring the cargo home, and the `share` of its effort that the plan gives to it.
`opposed` is the share of the enemy that stands between it and a way out or home. `field` is its
row in the `FieldTable`, from which `assess` reads any `moves` that are `UNMEASURED`."""

SIDE_FEATURES = (
    *("score", "forecast", "holding", "errands", "errands_at_risk", "life", "life_hurt"),
    *("life_at_risk", "material", "damage", "health", "power", "losses", "few", "wipe_out"),
    *("fresh", "ready", "prepared", "to_move", "acting", "fresh_gain", "spent_gain", "best_gain"),
    *("fresh_danger", "melee", "engaged", "luck", "count"),
    *("leaving", "errands_opposed", "errands_tight", "doors", "reach", "armoured"),
)
SIDE = with_vector(
    [*fields("f8", "alive escaped"), ("planned", "f8", len(SIDE_FEATURES))],
    "features",
    SIDE_FEATURES,
)
"""What the estimate of the chance to win knows about one side. `planned` has the features as far
as the threats and the plans give them."""

FIXED_FIELDS = fields("f8", "least_points own_cover from_above touch width depth")
MOMENT_FIELDS = [
    *fields("i8", "round rounds_left to_move active actions"),
    *fields("f8", "score_0 score_1"),
]
BATTLE = np.dtype(
    [
        *FIXED_FIELDS,
        *MOMENT_FIELDS,
        *fields("f8", "point on_offer model_worth lead logit"),
        ("planned_in", "i8"),
    ],
    align=True,
)
"""`point` and `model_worth` are what a point and an average model are worth. `lead` and `logit`
are the first side's: its forecast lead, and the log-odds that it wins. `planned_in` is the round
of the sides' plans, or `NOBODY` once they have been disturbed."""
