"""The records in which one model's options are worked out."""

import numpy as np

from game.ai.analysis.records import ROWS, fields, row_writer, with_vector
from game.ai.evaluation.terms import CIRCUMSTANCES, DEED_TERMS, ORDER_TERMS, PLACE_TERMS, TERMS
from game.geometry.spots.placement import MOST_SPOTS

NEAR = 12
"""The enemies that a plan looks at."""
TASKS = 3
"""The tasks that it looks at."""
SCREENED = 4
MOST_PLACES = MOST_SPOTS + 100
MOST_OPTIONS = 6 * MOST_PLACES
FIRST_DEED_TERM = len(PLACE_TERMS)
FIRST_ORDER_TERM = len(PLACE_TERMS) + len(DEED_TERMS)

STAY, WALK, STRETCH, TOUCH, CHARGE, CLIMB = range(6)
"""How a place is reached. A stretch goes as far as it can towards a spot that is out of reach, and
a touch goes to a marker that has no spot beside it."""
IDLE, ATTACK, BLAST, WORK_TASK, USE, PREPARE, ESCAPE = range(7)
"""What a deed is."""
START = 0
"""The place where the model stands."""
NOWHERE = MOST_PLACES
"""Where a model that escapes ends up. Its terms are all 0."""

REQUEST_FIELDS = [
    *fields("i8", "model actions actions_later usable only_target hurried deploying"),
    *fields("i8", "may_move may_attack may_work may_prepare"),
    *fields("f8", "easy hard charge_easy charge_hard afterwards"),
]
"""What is being asked. The model has `actions` to plan for, and `actions_later` this round after
them. It may move `afterwards` inches for nothing once they are spent."""

CONTEXT = with_vector([], "values", [*CIRCUMSTANCES])

WORKSPACE = np.dtype(
    [
        *REQUEST_FIELDS,
        *fields("i8", "places options enemies tasks screened blasts_feared"),
        *fields("f8", "weights", len(TERMS)),
        # The enemies looked at: their numbers, what a shot at each is worth for each unit of kill,
        # share and effects, and their best threat to any other friend.
        *fields("i8", "enemy", NEAR),
        *fields("f8", "per_kill per_share per_extra elsewhere", NEAR),
        # What one blow from each takes, and what a blow or a shot at it gains.
        *fields("f8", "blow_taken blow_dealt shot_dealt", NEAR),
        # What a shot of each rank gains, the best of those, and the longest line of fire that a
        # move could bring into range.
        ("shot_of_rank", "f8", (NEAR, ROWS + 1)),
        *fields("f8", "best_shot urgency"),
        ("longest_line", "i8"),
        *fields("i8", "task", TASKS),
        *fields("i8", "shooter ward", SCREENED),
        # The spots that a walk can reach all have numbers in this range.
        *fields("i8", "first_spot last_spot"),
        # By spot: the moves there, the first spot on the way, and the best shot from it.
        *fields("f8", "moves shot scratch", MOST_SPOTS),
        *fields("i2", "via place_at", MOST_SPOTS),
        ("queue", "i2", (2, MOST_SPOTS)),
    ],
    align=True,
)

PLACE = with_vector(
    [
        *fields("f8", "x y z short score watch to_go"),
        ("surfaces", "u8"),
        *fields("i8", "kind spot moves via subject exact task held feared retreat"),
        *fields("f8", "inches", NEAR),
        *fields("u1", "cover_of_enemy own_cover", NEAR),
        *fields("u2", "ticks", NEAR),
    ],
    "terms",
    [*PLACE_TERMS],
)
"""Somewhere to stop. It is `short` of its spot by so many moves, and `via` is the first spot on
the way or, for a charge or a climb, the place that it sets out from. `subject` is the enemy, climb
or task concerned, and `exact` says that its lines of fire are not just those of its spot. It serves
`task`, with so many moves `to_go`, is on the hold `held`, and is most in danger from `feared`.
By enemy, it has the `inches` to it, the covers each way, and the `ticks` of the way there."""

DEED = with_vector(
    [*fields("f8", "x y score"), *fields("i8", "kind mode subject")], "terms", [*DEED_TERMS]
)
"""Something to do at a place. Its `subject` is a model, a task or a use, and a blast is at x, y."""

OPTION = np.dtype([("score", "f8"), *fields("i4", "deed at end")], align=True)
"""A deed at one place, and the place where the activation then ends."""

SPHERE = np.dtype([("use", "i8"), *fields("f8", "x y reach worth")])
"""A worth that holds within `reach` of a point: of one use of an ability, or with `use` -1, of
passing there."""

TURN = with_vector([("score", "f8"), *fields("i8", "model hold")], "terms", [*ORDER_TERMS])
"""A model to activate or to hold, or a side to start the round."""


class Workspace:
    """The arrays that a plan is written into. Each plan overwrites the last."""

    def __init__(self) -> None:
        self.plan = np.zeros(1, WORKSPACE)
        self.write_request = row_writer(self.plan, REQUEST_FIELDS)
        self.context = np.zeros(1, CONTEXT)
        self.places = np.zeros(MOST_PLACES + 1, PLACE)
        self.deeds = np.zeros(3 * MOST_PLACES, DEED)
        self.options = np.zeros(MOST_OPTIONS, OPTION)
        self.scores, self.option_count = self.options["score"], self.plan["options"]
        self.spots = self.places["spot"]
        self.place_heads = self.places[["kind", "spot", "moves", "via", "subject", "x", "y"]]
        self.deed_heads = self.deeds[["kind", "mode", "subject", "x", "y"]]
        self.arrays = self.plan, self.context, self.places, self.deeds, self.options
        """In the order in which the planner takes them."""
        self.turns = np.zeros(2 * MOST_PLACES, TURN)
        self.turn_scores, self.turn_heads = self.turns["score"], self.turns[["model", "hold"]]
