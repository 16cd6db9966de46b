"""Questions that interrupt play: Luck, reactions, free attacks, orders, and who starts."""

from typing import NamedTuple

from msgspec.structs import replace

from game.art.charts import conditions_text, percent
from game.battle.automatic_answers import risk_of
from game.battle.narration import name_of
from game.content.text.phrases import joined
from game.content.text.rules_text import ability_text, effects_text
from game.rules import engine
from game.rules.abilities.choices import ChooseOption, NamedChoice, PickOption
from game.rules.abilities.impending import impending
from game.rules.abilities.triggers import AcceptAbility, OfferAbility
from game.rules.attacks import Fight, Shoot
from game.rules.attacks.aim import weapon_of
from game.rules.attacks.damage import OfferTough, is_falling
from game.rules.attacks.hits import (
    OfferAttackAccuracy,
    OfferBoost,
    OfferDodge,
    cp_capacity,
    dodge_shift,
)
from game.rules.core.luck import LuckOffer, UseLuck, luck_left
from game.rules.core.skill_rolls import OfferReroll, Reroll, last_roll
from game.rules.core.state import Action, Decline, State
from game.rules.movement import FreeAttack
from game.rules.movement.charge import Charge, OfferPush, Push
from game.rules.odds import Risk, risk_if_hit, success_chance
from game.rules.turn.reactions import GrantedAction, Reaction
from game.rules.turn.rounds import ChooseFirstTurn, GiveFirstTurn


class Reply(NamedTuple):
    """One answer to a prompt."""

    label: str
    action: Action
    key: str
    tip: str = ""


class Prompt(NamedTuple):
    """A question for the player, with its answers."""

    title: str
    text: str
    replies: tuple[Reply, ...]
    about: tuple[int, ...] = ()
    """The models concerned: it is asked beside the first, and hides none."""


_DECLINE = Reply("Decline", Decline(), "n")


def prompt_for(state: State, attack: Action | None = None) -> Prompt | None:
    """The question that the state waits at, if it is one. `attack` is the one to offer."""
    match state.waiting:
        case ChooseFirstTurn(side):
            text = f"You have the advantage in round {state.round}. Who takes the first turn?"
            ours, theirs = GiveFirstTurn(side), GiveFirstTurn(1 - side)
            # Not N: a run of declined questions often ends just here.
            replies = Reply("We start", ours, "y"), Reply("They start", theirs, "o")
            return Prompt("Who starts?", text, replies)
        case LuckOffer() as offer:
            return _luck(state, offer)
        case OfferReroll(_, roll):
            roller = state.models[roll.model]
            weapon = roller.profile.weapons[roll.situation.slot or 0]
            text = (
                f"{roller.name} rolled an X. A reroll is {percent(success_chance(state, roll))} "
                f"to hit, and wrecks {weapon.name} whatever it shows."
            )
            return Prompt("Reroll?", text, (Reply("Reroll", Reroll(), "y"), _DECLINE), (roller.id,))
        case OfferAbility() as offer:
            return _ability(state, offer)
        case NamedChoice() as menu:
            return _menu(state, menu)
        case OfferPush(_, model, target):
            stick = state.battlefield.rules.battle_cry_push
            text = (
                f"{name_of(state, model)} won the Battle Cry, and may push "
                f"{name_of(state, target)} back by {stick} and follow up."
            )
            return Prompt("Push?", text, (Reply("Push", Push(), "y"), _DECLINE), (model, target))
        case Reaction(_, enemy) as reaction:
            models = [model.id for model in reaction.models(state)]
            names = joined([name_of(state, model) for model in models[:3]], "or")
            text = f"{names} may spend a marker on a quick action against {name_of(state, enemy)}."
            return _with_attack(state, Prompt("React?", text, (), (*models, enemy)), attack)
        case FreeAttack(_, model, enemy):
            text = f"{name_of(state, enemy)} is leaving the fight with {name_of(state, model)}."
            return _with_attack(state, Prompt("Free attack?", text, (), (model, enemy)), attack)
        case GrantedAction(_, model, icons, source):
            text = f"{name_of(state, model)} may take one quick action: {joined(icons, 'or')}."
            text += " Then it falls." * is_falling(state, state.models[model])
            return _with_attack(state, Prompt(source, text, (), (model,)), attack)
    return None


def odds_text(risk: Risk) -> str:
    conditions = f", {conditions_text(risk)}" * bool(risk.conditions)
    return f"{percent(risk.odds.hit)} to hit, {percent(risk.kill)} to kill{conditions}"


def _with_attack(state: State, prompt: Prompt, attack: Action | None) -> Prompt:
    if not isinstance(attack, Shoot | Fight | Charge) or engine.why_not(state, attack):
        free = isinstance(state.waiting, FreeAttack)
        other = "" if free else " Give it one on the table, or with the buttons below."
        return prompt._replace(text=prompt.text + other, replies=(_DECLINE,))
    if isinstance(attack, Charge):
        text = f"{prompt.text} It can charge {name_of(state, attack.target)}."
        return prompt._replace(text=text, replies=(Reply("Charge in", attack, "y"), _DECLINE))
    weapon = state.models[attack.model].profile.weapons[attack.weapon]
    text = f"{prompt.text} {weapon.name}: {odds_text(risk_of(state, attack))}."
    label = "Open fire" if isinstance(attack, Shoot) else "Strike"
    return prompt._replace(text=text, replies=(Reply(label, attack, "y"), _DECLINE))


def _ability(state: State, offer: OfferAbility) -> Prompt:
    power, harm = offer.power(state), impending(state)
    own = power.ability.model_copy(update={"aura": None})
    text = f"{name_of(state, offer.model)}: {ability_text(own, state.battlefield.cards)}"
    if harm:
        text = f"{name_of(state, harm.model)} faces {harm.describe()}. {text}"
    replies = Reply("Use it", AcceptAbility(), "y"), _DECLINE
    return Prompt(f"{power.name}?", text, replies, (offer.model,))


def _menu(state: State, menu: NamedChoice) -> Prompt:
    cards, replies = state.battlefield.cards, []
    for place, name in enumerate(menu.names(state)):
        tip = effects_text(menu.options[place].do, cards) if isinstance(menu, ChooseOption) else ""
        replies.append(
            Reply(f"{place + 1}. {name}", PickOption(place), str(place + 1) * (place < 9), tip)
        )
    about = () if menu.cause.holder is None else (menu.cause.holder,)
    return Prompt(menu.cause.source, "Choose one.", tuple(replies), about)


def _luck(state: State, offer: LuckOffer) -> Prompt:
    model = state.models[offer.model]
    about: tuple[int, ...] = (model.id,)
    if isinstance(offer, OfferTough):
        less = max(offer.amount - state.battlefield.rules.modifiers.tough, 0)
        stakes = f"{model.name} would take {less or 'no'} damage instead of {offer.amount}"
        stakes += ", and survive." if offer.is_lethal(state, offer.amount) else "."
    elif isinstance(offer, OfferBoost):
        weapon, wanted = model.profile.weapons[offer.slot], cp_capacity(model, offer.slot)
        stakes = f"{weapon.name} would gain 1 CP; it needs {wanted} more for a critical."
    elif isinstance(offer, OfferAttackAccuracy | OfferDodge):
        stakes, attack = _attack_stakes(state, offer), offer.attack
        about += tuple(each for each in (attack.attacker, attack.target) if each is not None)
    else:
        stakes = f"{model.name} would pass the roll that it failed."
    text = f"{stakes} It works on a 50:50 flip. Tokens left: {luck_left(state, model)}."
    replies = Reply("Spend Luck", UseLuck(), "y"), _DECLINE
    return Prompt(f"Luck: {offer.use.title()}?", text, replies, about)


def _attack_stakes(state: State, offer: OfferAttackAccuracy | OfferDodge) -> str:
    attack, result, shift = offer.attack, last_roll(state), state.battlefield.rules.modifiers.luck
    if isinstance(offer, OfferDodge):
        shift = -dodge_shift(state, attack)
    hits, would_hit = result.success, replace(result, luck=result.luck + shift).success
    if not hits and not would_hit:
        return "The blast would scatter less far."
    if hits and would_hit:
        change = "The hit would be too good to Dodge."
    else:
        change = "The miss would become a hit." if would_hit else "The hit would become a miss."
    if attack.target is None or weapon_of(state, attack).blast:
        return change
    risk = risk_if_hit(state, attack, last_roll(state).icons)
    kills = f"has a chance of {percent(risk.kill)} to kill" if risk.kill else "cannot kill"
    average = f"{risk.odds.mean:.1f} damage on average"
    return f"{change} A hit does {average}, and {kills} {name_of(state, attack.target)}."
