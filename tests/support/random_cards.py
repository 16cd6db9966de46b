"""Abilities made of words from the whole vocabulary, combined at random."""

from typing import get_args

from pydantic import ValidationError

from game.content.schema.abilities import Ability, Trigger
from game.content.schema.abilities.triggers import BEFORE_HARM
from tests.support.cards import card, read

CHANGES = read("""[
    {special: {end: -2, str: 2}}, {health: 2}, {health: -2}, {has: [luck, criticals]}, {actions: 1},
    {actions: -1}, {ap_icons: [move, attack]}, {skills: {battle_cry: str}}, {move: -1, charge: 1},
    {skill: 2, dice: special}, {damage: -2}, {range: -3}, {cover: 1}, {armour: {physical: 2}},
    {cannot: [move, fight]}, {cannot: shoot}, {ignores: [pushes, climbing]}, {immune: burning},
    {reroll: failure}, {reroll: wrecking}, {needs_test: [charge, second_move]}, {dodge: 2},
    {luck: 1}, {awareness: 1, presence: 1, throw: 1}, {tests: -2}, {icons: [bottle, reduction]},
    {ignore_cover: 1}, {enemy_skill: -1}, {damage_taken: 1}, {add: luc}, {reroll: with_luck},
    {skill_value: 7}, {skills: {pistol: 8, melee: 2}}, {health: 1, tests: 1},
    {roll: {reroll: any}}, {roll: [{swap: any, for: blue}, {count: bottle, as: accuracy}]},
    {enemy_roll: [{reroll: black}, {cancel: [accuracy, star], times: all}]}, {burst: 2},
    {enemy_roll: {remove: any}}, {damage_type: [energy, radiation]},
    {reactions: 1}, {enemy_test: {test: cha, to: [attack, charge, react], modifier: 1}},
    {reach: 1}, {reach: 8}, {cannot: climb}, {ignores: [enemies, charge_sight]},
    {ignores: smaller_enemies},
    {rad_resistance: 1}, {radiates: glow}]""")
ICON_EFFECTS = read("""[
    {effects: {cost: bottle, damage: 1, times: 2}},
    {effects: {cost: star, do: {inflict: stunned}}}]""")
"""Changes that a passive can make, and a boost cannot."""
DEEDS = read("""[
    {damage: 2}, {damage: 1, ignores_armour: true}, {damage: 2, type: radiation}, {heal: 1},
    {heal_radiation: 1}, {repair: 1}, {inflict: stunned}, {inflict: burning}, {inflict: frozen},
    {inflict: injured-leg}, {cure: [stunned, burning]}, {gain_ap: 1}, {gain_actions: -1},
    {gain_luck: -1}, {gain_cp: 2}, {prepare: true}, {act: [move, attack, expertise]},
    {push: orange}, {give: suit}, {drop: suit}, {spawn: pup}, {reveal: red}, {score: 1},
    {remove: true}, {refresh: true}, {suppress: true}, {revive: true}, {event: gust}, {karma: bad},
    {expose: high}, {irradiate: 2}, {pass_rads: true}, {wound: 1}, {fate: lives},
    {mine: [{damage: 2}, {push: orange}], within: red},
    {gain_counters: {charge: 2}, up_to: 3}, {gain_counters: {charge: -1}}]""")
ANSWERS = read("[{prevent: true}, {prevent: 1}, {redirect: true, to: {who: friends, nearest: 1}}]")
"""Effects that only an ability which sees harm coming can have."""
COUNTERS = {"counters": {"charge": 2}}
SELECTORS = read("""[
    self, other, other, {who: enemies, nearest: 1}, {who: friends, within: presence},
    {who: everyone, of: other, within: orange}, {who: enemies, within: touching}]""")
PROVISOS = read("""[
    {attack: fight}, {self: {wounded: true}}, {other: {engaged: true}}, {from_round: 2},
    {unless: {quick: true}}, {other_within: yellow}, {damage_type: radiation}, {critical: false},
    {other: {health: {at_most: 2}}}, {other: {unique: false, base: {at_most: 40}}},
    {same_target: true}, {self: {counters: {charge: {at_least: 1}}}}, {rolled: [star, blank]},
    {other: {spent_actions: {move: {at_least: 1}}}}, {self: {last_action: move}},
    {gaining: burning},
    {self: {engaged: true}}, {other: {activated: true}}, {other_has_less: health},
    {outnumbered: true}, {other: {unless: {gear_kind: power_armour}}}, {self: {radiation: 0}},
    {other: {half_health: true}}, {self: {near: {who: friends, within: yellow}}}]""")
SUIT = card(
    kind="power_armour", durability=2, armour="{physical: 2+1}", abilities="{modify: {health: 1}}"
)
CARDS = {
    "gear": {"suit": SUIT},
    "units": {"pup": {"end": 1}},
    "events": {
        "gust": {"do": {"to": {"who": "everyone", "where": {"engaged": True}}, "damage": 1}}
    },
}
"""Those that the effects name."""
TRIGGERS = get_args(Trigger)
CHANCES = read("""[
    {test: agi}, {flip: true}, {roll: special, each: bottle}, {oppose: computers, against: int}]""")


def perhaps(rng, chance, **keys):
    return keys if rng.random() < chance else {}


def effect(rng):
    match rng.randrange(12):
        case 0 | 1:
            lasts = {rng.choice(["actions", "activations", "rounds"]): 1}
            until = perhaps(rng, 0.3, until=rng.choice(TRIGGERS))
            deed = {
                "boost": rng.choice(CHANGES),
                "lasts": lasts,
                "then": rng.choice(DEEDS),
                **until,
                **perhaps(rng, 0.3, fades=rng.choice(CHANGES)),
            }
        case 2 | 3:
            deed = {**rng.choice(CHANCES), "success": effect(rng), "failure": effect(rng)}
        case 4:
            options = [{"name": name, "do": rng.choice(DEEDS)} for name in ("This", "That")]
            deed = {rng.choice(["choose", "draw"]): options}
        case _:
            deed = rng.choice(DEEDS)
    return {**deed, **perhaps(rng, 0.5, to=rng.choice(SELECTORS))}


def ability(rng, triggers=TRIGGERS):
    while True:
        doing = {
            "do": [effect(rng), effect(rng)],
            "limit": {"per": rng.choice(["round", "battle"])},
            **perhaps(rng, 0.15, aura=rng.choice(SELECTORS)),
            **perhaps(rng, 0.1, cost=rng.choice([{"counters": {"charge": 1}}, {"health": 1}])),
            **perhaps(rng, 0.1, may=True),
        }
        written = rng.choice(
            [
                {
                    "modify": rng.choice([*CHANGES, *ICON_EFFECTS, *[COUNTERS] * 4]),
                    **perhaps(rng, 0.3, limit={"per": "round", "each": rng.random() < 0.3}),
                    **perhaps(rng, 0.1, for_each="charge"),
                    **perhaps(rng, 0.3, aura=rng.choice(SELECTORS)),
                },
                {"use": rng.choice(["action", "free"]), "target": rng.choice(SELECTORS), **doing},
                *[{"when": rng.choice(triggers), **doing}] * 3,
            ]
        )
        if written.get("when") in BEFORE_HARM:
            written["do"] = [rng.choice(ANSWERS), effect(rng)]
        written |= perhaps(rng, 0.25, **{"if": rng.choice(PROVISOS)})
        try:
            Ability.model_validate(written)
        except ValidationError:
            continue
        return written
