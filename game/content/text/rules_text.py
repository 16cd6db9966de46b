"""Rules text, generated from the vocabulary so that a card always says what it does."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import BaseModel

from game.content.rules_needed import NEEDS, rules_needed
from game.content.schema.abilities import ROLL_WORDS, Ability, Cost, Effect, Limit, Proviso
from game.content.schema.abilities.icon_effects import IconEffect
from game.content.schema.cards import (
    Cards,
    Condition,
    Critical,
    EventCard,
    Faction,
    Gear,
    PricedCard,
    Unit,
    Weapon,
)
from game.content.text.effects import effect_sentences
from game.content.text.modifiers import modify_text
from game.content.text.phrases import (
    Referents,
    article,
    as_words,
    capital,
    counted,
    counters_text,
    dice_text,
    duration_text,
    if_text,
    joined,
    proviso_text,
    selector_text,
    signed,
    skill_name,
    split_roll,
    times,
)
from game.content.text.requirements import requirement_text
from game.content.text.rolls import burst_text, change_text

Line = tuple[str, str]
"""A title, which may be empty, and its text."""

# The opening of a trigger's sentence, and what to call the other model after it.
_TRIGGERS = {
    "battle_starts": ("at the start of the battle", ""),
    "round_starts": ("at the start of each round", ""),
    "round_ends": ("at the end of each round", ""),
    "activates": ("when this model activates", ""),
    "is_about_to_act": ("when this model is about to act", ""),
    "activation_ends": ("when this model's activation ends", ""),
    "moves": ("after this model moves", ""),
    "charges": ("when this model charges", "the target"),
    "is_charged": ("when this model is charged", "the charger"),
    "prepares": ("when this model Prepares", ""),
    "hits": ("when this model hits{using}", "the target"),
    "misses": ("when this model misses{using}", "the target"),
    "is_hit": ("when this model is hit{by}", "the attacker"),
    "is_missed": ("when this model is missed{by}", "the attacker"),
    "wounds": ("when this model wounds an enemy{using}", "the target"),
    "is_wounded": ("when this model is wounded{by}", "the attacker"),
    "kills": ("when this model removes an enemy{using}", "the victim"),
    "is_removed": ("when this model is removed", "the attacker"),
    "friend_is_removed": ("when a friend is removed", "that friend"),
    "enemy_is_removed": ("when an enemy is removed", "that enemy"),
    "is_healed": ("when this model is healed", "the healer"),
    "passes_expertise": ("when this model succeeds at picking a lock, hacking or searching", ""),
    "heals": ("when this model heals a friend", "that friend"),
    "passes_test": ("when this model passes a roll that is not an attack", ""),
    "fails_test": ("when this model fails a roll that is not an attack", ""),
    "rerolls": ("when this model rerolls", "the target"),
    "dodges": ("when this model's Dodge works", "the attacker"),
    "takes_objective": ("when this model takes an objective", ""),
    "catches_friend": ("when this model catches a friend in a blast", "that friend"),
    "rolls_vats": ("after this model rolls for V.A.T.S.", ""),
    "acts": ("after each of this model's actions", ""),
    "attacks": ("after this model attacks{using}", "the target"),
    "would_gain_condition": ("when this model is about to gain a harmful condition", "its source"),
    "would_take_damage": ("when this model is about to be wounded{by}", "the attacker"),
    "would_be_removed": ("when this model is about to be removed", "the attacker"),
    "friend_would_gain_condition": (
        "when a friend is about to gain a harmful condition",
        "that friend",
    ),
    "friend_would_take_damage": ("when a friend is about to be wounded{by}", "that friend"),
    "friend_would_be_removed": ("when a friend is about to be removed", "that friend"),
}
_DEFENSIVE = {"armour", "cover", "enemy_skill", "enemy_roll", "damage_taken"}
_FOR_A_MODEL = "Only for a model that", "Not for a model that"
_TALENTS = {
    "luck": ("Luck", "This unit has Luck tokens equal to its LUC."),
    "criticals": ("Criticals", "This model's hits build Critical Points on its weapons."),
    "vats": ("V.A.T.S.", "This model may gain AP when it activates."),
    "geiger": ("Geiger counter", "This model senses secret radiation within its awareness."),
}


def ability_text(ability: Ability, cards: Cards, on_weapon: bool = False) -> str:
    """`on_weapon` is for a weapon's or a mod's ability, which is about that weapon alone."""
    return ability.text or generated_text(ability, cards, on_weapon)


def generated_text(ability: Ability, cards: Cards, on_weapon: bool = False) -> str:
    """What the ability does in a battle, whatever its own wording says."""
    if ability.is_words_only:
        return ""
    voice = Referents(cards, on_weapon=on_weapon)
    if ability.modify:
        return _passive_text(ability, voice)
    if ability.aura:
        return _lent_text(ability, voice)
    return _triggered_text(ability, voice) if ability.when else _activated_text(ability, voice)


def effects_text(effects: Sequence[Effect], cards: Cards, subject: str = "this model") -> str:
    """`subject` is whom an effect with no `to` falls on, such as "the target"."""
    return _sentences(effect_sentences(effects, Referents(cards, subject=subject)))


def event_text(event: EventCard, cards: Cards) -> str:
    return effects_text(event.do, cards, "each model")


def special_text(special: IconEffect, cards: Cards) -> str:
    """What the icons buy, without their cost: that is `special_title`."""
    gains = [f"+{special.damage} damage"] * bool(special.damage)
    gains += [f"−{special.reduction} to the target's armour"] * bool(special.reduction)
    sentences = [joined(gains)] * bool(gains)
    sentences += effect_sentences(special.do, Referents(cards, subject="the target"))
    sentences += ["repeat as often as the icons allow"] * special.repeat
    sentences += [f"at most {times(special.times)}"] * (special.times > 1)
    return _sentences(sentences)


def special_title(special: IconEffect) -> str:
    return capital(" + ".join(special.cost))


def _offers(effects: Sequence[IconEffect], cards: Cards) -> str:
    return " ".join(f"{special_title(each)}: {special_text(each, cards)}" for each in effects)


def critical_condition(proviso: Proviso, cards: Cards) -> str:
    """What follows "only", such as "on long-range attacks"."""
    return proviso_text(proviso, Referents(cards), passive=True)


def critical_text(critical: Critical, cards: Cards) -> str:
    gains = [f"+{critical.damage} damage"] * bool(critical.damage)
    gains += [dice_text(critical.dice)] * bool(critical.dice)
    hit = f"a sure hit with {joined(gains)}" if gains else "a sure hit"
    sentences = [hit, *effect_sentences(critical.do, Referents(cards, subject="the target"))]
    if critical.only_if:
        sentences.insert(0, f"only {critical_condition(critical.only_if, cards)}")
    more = f" Its icons can also buy this. {_offers(critical.effects, cards)}"
    return _sentences(sentences) + more * bool(critical.effects)


def card_lines(card: BaseModel, cards: Cards) -> list[Line]:
    """All the rules text of a card of any kind. Its numbers and flavour text are not included."""
    needs = [("", sentence) for sentence in needs_text(card)]
    if isinstance(card, EventCard):
        return [("", event_text(card, cards)), *needs]
    on_weapon = is_on_weapon(card)
    lines = [*_requirement_lines(card, cards), *_printed_lines(card, cards)]
    for ability in getattr(card, "abilities", ()):
        title, text = ability.name or "", ability_text(ability, cards, on_weapon)
        if lines and title and lines[-1][0] == title:
            text = f"{lines.pop()[1]} {text}"
        lines.append((title, text))
    if isinstance(card, Gear) and card.is_consumed:
        lines.append(("", "One use."))
    if isinstance(card, Condition) and (lasts := duration_text(card.lasts)):
        then = effect_sentences(card.then, Referents(cards))
        ending = _sentences(then, "when it runs out, ")
        lines.append(("", f"Lasts {lasts}. {ending}".strip()))
    return lines + needs


def faction_lines(faction: str | None, cards: Cards) -> list[Line]:
    """A faction's abilities, each with a title, to show beside a force or model that has them."""
    card = cards.factions.get(faction or "")
    if card is None:
        return []
    return [(each.name or card.name, ability_text(each, cards)) for each in card.abilities]


def is_on_weapon(card: object) -> bool:
    """Whether the card's abilities are about one weapon."""
    return isinstance(card, Weapon) or (isinstance(card, Gear) and card.is_weapon_mod)


def needs_text(card: BaseModel) -> list[str]:
    """A sentence for each optional rule without which some words of the card do nothing."""
    return [f"Needs {NEEDS[rule]} for its full effect." for rule in rules_needed(card)]


def _requirement_lines(card: BaseModel, cards: Cards) -> Iterator[Line]:
    if isinstance(card, PricedCard):
        own = isinstance(card, Unit)
        openings = ("Legal only if it", "Not legal if it") if own else _FOR_A_MODEL
        for opening, wanted in zip(openings, (card.requires, card.excludes), strict=True):
            yield from (("", f"{opening} {requirement_text(each, cards)}.") for each in wanted)


def _printed_lines(card: BaseModel, cards: Cards) -> Iterator[Line]:
    if isinstance(card, Unit):
        yield from (_TALENTS[talent] for talent in card.has)
        links = [(skill, link) for skill, link in card.skills.items() if skill != "health"]
        if fixed := [f"{skill_name(skill)} {n}" for skill, n in links if isinstance(n, int)]:
            yield "Fixed skills", f"{capital(', '.join(fixed))}."
        yield from ((rule.name or "", ability_text(rule, cards)) for rule in card.stick_rules)
    elif isinstance(card, Faction) and card.abilities:
        yield "", "If a force has no units of another faction, each of its models has these rules."
    elif isinstance(card, Weapon):
        if len(card.types) > 1:
            kinds = capital(joined(card.types, "or"))
            yield kinds, "Deals the type that the target has the least armour against."
        if card.burst:
            yield "Burst", _sentences([burst_text(card.burst)])
        if card.blast:
            yield f"Blast ({card.blast})", "Hits every model, friend or foe, in a circle that wide."
        if centre := card.centre:
            where = f"in a circle {centre.width} wide at" if centre.width else "standing on"
            yield "Centre", f"+{centre.damage} damage to a model {where} the blast's centre."
        if card.uses:
            yield "Limited", f"{capital(times(card.uses))} per battle."
        for special in card.effects:
            yield special_title(special), special_text(special, cards)
        if card.critical:
            yield f"Critical ({card.critical.points} CP)", critical_text(card.critical, cards)
    elif isinstance(card, Gear):
        if card.bodies:
            yield "", f"{capital(joined(card.bodies, 'or'))} models only."
        if card.is_armour_mod:
            yield "", f"Fits {joined([as_words(kind) for kind in card.fits], 'or')}."
        elif card.kind == "mod":
            fits = joined([as_words(skill) for skill in card.fits], "or")
            yield "", f"Fits one {fits} weapon." if fits else "Fits any one weapon."
        if card.armour:
            ratings = ", ".join(f"{kind} {rating}" for kind, rating in card.armour.items())
            yield "Armour", f"Ratings become {ratings}."
        if card.durability:
            wear = f"Takes the first {card.durability} damage, then loses its +1 and bonuses."
            yield "Durability", wear


def _passive_text(ability: Ability, voice: Referents) -> str:
    assert ability.modify
    words, proviso = ability.modify.words.keys(), ability.only_if
    who = selector_text(ability.aura, voice, "each") if ability.aura else voice.me
    if words <= _DEFENSIVE:
        voice = replace(voice, other="the attacker")
    if voice.on_weapon and words <= set(ROLL_WORDS) and not ability.aura:
        who, voice = "this weapon", replace(voice, on_weapon=False)
    offers = _offers(ability.modify.effects, voice.cards)
    if words == {"effects"}:
        text = f"{who} gains this use for special icons"
    elif words == {"enemy_roll"}:
        roll, proviso = split_roll(proviso)
        changes = joined([change_text(each, hostile=True) for each in ability.modify.enemy_roll])
        text = f"{who} {changes} in each {roll or 'attack'} against it"
    elif words == {"enemy_skill"}:
        roll, proviso = split_roll(proviso)
        text = (
            f"{roll or 'attack'}s against {who} are at {signed(ability.modify.enemy_skill)} skill"
        )
    else:
        text = f"{who} {modify_text(ability.modify, voice)}"
    if proviso:
        voice = replace(voice, me="it" if who == voice.me else voice.me)
        text += f"{',' * (' and ' in text)} {proviso_text(proviso, voice, passive=True)}"
    if ability.for_each:
        holder = "this model has" if ability.aura or voice.on_weapon else "it has"
        text += f" for each {as_words(ability.for_each)} counter that {holder}"
    if offers and len(words) > 1:
        offers = f"Its special icons can also buy this. {offers}"
    return " ".join(filter(None, [_sentences([text]), offers, _passive_limit_text(ability)]))


def _passive_limit_text(ability: Ability) -> str:
    if not (limit := ability.limit):
        return ""
    rolls = "roll" if limit.times == 1 else counted(limit.times, "roll")
    span = "the battle" if limit.per == "battle" else f"each {limit.per}"
    shared = (", for each model" if limit.each else ", among them all") * bool(ability.aura)
    return f"This counts only on the first such {rolls} of {span}{shared}."


def _lent_text(ability: Ability, voice: Referents) -> str:
    """For a triggered or activated ability that an aura gives."""
    assert ability.aura
    shared = ability.limit if ability.limit and not ability.limit.each else None
    own = ability.model_copy(update={"aura": None, "limit": None if shared else ability.limit})
    who = capital(selector_text(ability.aura, voice, "each"))
    text = f"{who} has this ability. {generated_text(own, voice.cards)}"
    return f"{text} It works {_limit_text(shared)}, among them all." if shared else text


def _triggered_text(ability: Ability, voice: Referents) -> str:
    assert ability.when
    opening, other = _TRIGGERS[ability.when]
    proviso = ability.only_if
    if "{" in opening:
        roll, proviso = split_roll(proviso)
        using = " with this weapon" if voice.on_weapon else ""
        if roll:
            using += f" {'in' if voice.on_weapon else 'with'} {article(roll)}"
        opening = opening.format(using=using, by=f" by {article(roll)}" if roll else "")
    voice = replace(voice, other=other or voice.other, trigger=ability.when)
    if "this model" in opening and "an enemy" not in opening:
        voice = replace(voice, me="it")
    if proviso:
        opening += f", {if_text(proviso, voice)}"
        if proviso.asks_of_other:
            voice = replace(voice, me="this model")
    if ability.limit:
        opening = f"{_limit_text(ability.limit)}, {opening}"
    if ability.cost and (paid := _cost_terms(ability.cost)):
        opening += f", {'you may ' * ability.may}{paid[0]}: "
    else:
        opening += ", you may use this: " if ability.may else ", "
    return _sentences(effect_sentences(ability.do, voice), opening)


def _activated_text(ability: Ability, voice: Referents) -> str:
    terms = ["action" if ability.use == "action" else "no action"]
    terms += _cost_terms(ability.cost) if ability.cost else []
    terms += [_limit_text(ability.limit)] if ability.limit else []
    terms += [if_text(ability.only_if, voice)] if ability.only_if else []
    sentences = []
    if ability.target:
        sentences.append(f"choose {selector_text(ability.target, voice, 'a')}")
        voice = replace(voice, other="that model", subject="that model")
    sentences += effect_sentences(ability.do, voice)
    return f"{capital(', '.join(terms))}: {_sentences(sentences)}"


def _limit_text(limit: Limit) -> str:
    return f"{times(limit.times)} per {limit.per}"


def _cost_terms(cost: Cost) -> list[str]:
    prices = (
        (cost.ap, "AP"),
        (cost.luck, "Luck"),
        (cost.health, "Health"),
        (cost.good, "good karma"),
        (cost.bad, "bad karma"),
        (cost.karma, "karma"),
        (cost.overseer, "of the Overseer's tokens"),
    )
    paid = [f"{amount} {what}" for amount, what in prices if amount]
    paid += [counters_text(*each) for each in cost.counters.items()]
    return [f"spend {joined(paid)}"] if paid else []


def _sentences(sentences: Sequence[str], opening: str = "") -> str:
    opened = [opening * (index == 0) + sentence for index, sentence in enumerate(sentences)]
    return " ".join(f"{capital(sentence).removesuffix('.')}." for sentence in opened)
