"""Cards like those that a designer might write: the box's, changed at random."""

from game.content.schema.abilities import Ability
from game.content.schema.cards import ArmourRating, Gear, Leader
from game.content.schema.words import step_stick
from game.lab.estimate import estimated_cost
from game.lab.experiments.subject import Subject

PREFIX = "altered-"
_COUNTS = {"units": 10, "weapons": 5, "gear": 3, "leaders": 1}
_DICE = "damage", "accuracy", "reduction"
_FRIEND = {"who": "friends", "within": "presence"}
_PASSIVES = (
    {"skill": 1},
    {"skill": 2},
    {"damage": 1},
    {"dice": ["damage"]},
    {"dice": ["accuracy"]},
    {"armour": {"physical": 1, "energy": 1}},
    {"enemy_skill": -1},
    {"cover": 1},
    {"move": 1},
    {"ignore_cover": 1},
)
_PROVISOS = (
    {"attack": "shoot"},
    {"attack": "fight"},
    {"range": "long"},
    {"self": {"moved": False}},
    {"self": {"wounded": True}},
    {"self": {"on_objective": True}},
)
_GIFTS = (
    {"modify": {"actions": 1}},
    {"modify": {"health": 2}},
    {"modify": {"range": 1}},
    {"modify": {"has": ["luck"]}},
    {"modify": {"has": ["criticals"]}},
    {"modify": {"ignores": ["difficult_ground", "climbing", "free_attacks"]}},
    {"when": "activation_ends", "do": {"act": "move"}},
    {"when": "activation_ends", "do": {"prepare": True}},
    {"when": "activates", "do": {"heal": 1}},
    {"when": "activates", "do": {"gain_ap": 1}},
    {"when": "hits", "do": {"to": "other", "inflict": "poisoned"}},
    {
        "use": "free",
        "limit": {"per": "battle"},
        "do": {"boost": {"skill": 2}, "lasts": {"rounds": 2}},
    },
    {"use": "action", "target": {"who": "enemies", "within": "red"}, "do": {"damage": 2}},
    {"use": "action", "target": _FRIEND, "do": {"heal": 2}},
    {"use": "free", "target": _FRIEND, "do": {"act": ["move", "attack"]}},
)


def with_altered_cards(cards, rules, rng):
    """The cards, with some new ones whose costs are their estimates."""
    makers = {"units": _unit, "weapons": _weapon, "gear": _perk, "leaders": _leader}
    box = cards
    for section, make in makers.items():
        for number in range(_COUNTS[section]):
            name, card = f"{PREFIX}{section}-{number}", make(box, rng)
            subject = Subject(section, name, _with(cards, section, name, card), rules)
            cost = max(round(estimated_cost(subject)) - subject.kit_cost, 1)
            cards = _with(cards, section, name, card.model_copy(update={"cost": cost}))
    return cards


def _with(cards, section, name, card):
    return cards.model_copy(update={section: getattr(cards, section) | {name: card}})


def _ability(rng, aura_share=0.15):
    passive = {"name": "Knack", "modify": rng.choice(_PASSIVES)}
    if rng.random() < aura_share:
        return Ability.model_validate(passive | {"name": "Lead", "aura": True})
    kinds = passive, passive | {"if": rng.choice(_PROVISOS)}, {"name": "Gift", **rng.choice(_GIFTS)}
    return Ability.model_validate(rng.choices(kinds, (1, 1, 3))[0])


def _unit(cards, rng):
    unit = rng.choice([each for each in cards.units.values() if not each.is_fixed])
    spread = rng.choice([1, 2, 3])
    special = {
        k: min(max(n + rng.randint(-spread, spread), 1), 10) for k, n in unit.special.items()
    }
    changes = {"special": special, "unique": False}
    if rng.random() < 0.4:
        kinds = "physical", "energy"
        ratings = {kind: ArmourRating.model_validate(rng.randint(0, 3)) for kind in kinds}
        changes["armour"] = unit.armour | ratings
    if rng.random() < 0.4:
        changes["move"] = step_stick(unit.move, rng.choice([-1, 1, 1, 2, 3]))
    if rng.random() < 0.4:
        usable = [
            name
            for name, weapon in cards.weapons.items()
            if weapon.skill in unit.skills and weapon.faction in (None, unit.faction)
        ]
        changes["weapons"] = tuple(rng.sample(usable, min(rng.choice([0, 1, 1, 1]), len(usable))))
    if rng.random() < 0.5:
        changes["abilities"] = (*unit.abilities, _ability(rng))
    return unit.model_copy(update=changes)


def _weapon(cards, rng):
    weapon = rng.choice([w for w in cards.weapons.values() if not (w.is_integral or w.faction)])

    def more(dice):
        return (*dice, *rng.choices(_DICE, k=rng.choice([0, 0, 1, 2])))

    changes = {"damage": max(weapon.damage + rng.choice([-1, 0, 0, 1, 1]), 1)}
    if rng.random() < 0.25:
        changes["types"] = (rng.choice(["physical", "energy"]),)
    for name in ("short", "long"):
        if band := getattr(weapon, name):
            stick = step_stick(band.stick, rng.randint(-1, 2))
            changes[name] = band.model_copy(update={"stick": stick, "dice": more(band.dice)})
    if not weapon.is_gun:
        changes["dice"] = more(weapon.dice)
    return weapon.model_copy(update=changes)


def _perk(cards, rng):
    return Gear(name="Perk", kind="perk", cost=0, abilities=(_ability(rng, aura_share=0),))


def _leader(cards, rng):
    return Leader(name="Leader", cost=0, abilities=(_ability(rng, aura_share=1), _ability(rng)))
