"""Effects as sentences."""

from collections.abc import Sequence
from dataclasses import replace

from game.content.schema.abilities import Effect, Trigger, verbs
from game.content.text.modifiers import modify_text
from game.content.text.phrases import (
    Referents,
    article,
    as_words,
    capital,
    counted,
    counters_text,
    duration_text,
    if_text,
    joined,
    possessive,
    proviso_text,
    reach_text,
    selector_text,
    signed,
)

_UNTIL = {
    "battle_starts": "the battle starts",
    "round_starts": "the next round starts",
    "round_ends": "the round ends",
    "activation_ends": "it next ends an activation",
    "friend_is_removed": "a friend is next removed",
    "enemy_is_removed": "an enemy is next removed",
    "passes_test": "it next passes",
    "fails_test": "it next fails",
    "passes_expertise": "it next succeeds at expertise",
    "heals": "it next heals a friend",
    "takes_objective": "it next takes an objective",
    "catches_friend": "it next catches a friend in a blast",
    "rolls_vats": "it next rolls for V.A.T.S.",
    "acts": "it next finishes an action",
    "would_gain_condition": "it is next about to gain a harmful condition",
    "would_take_damage": "it is next about to be wounded",
    "would_be_removed": "it is next about to be removed",
    "friend_would_gain_condition": "a friend is next about to gain a harmful condition",
    "friend_would_take_damage": "a friend is next about to be wounded",
    "friend_would_be_removed": "a friend is next about to be removed",
}
_FATES = {
    "dies": "dies",
    "lives": "recovers",
    "ghoul": "becomes a ghoul",
    "ghoulifying": "starts to turn into a ghoul",
    "glowing": "becomes a glowing ghoul",
    "feral": "turns feral",
}
_INSTEAD = {
    "would_gain_condition": "gains the condition instead",
    "would_take_damage": "takes the damage instead",
    "would_be_removed": "is removed instead",
}
_SPARED = {
    "would_gain_condition": "does not gain it",
    "would_take_damage": "takes no damage",
    "would_be_removed": "stays on the table with at least 1 Health",
}
_GAINS = {
    "gain_ap": ("AP", "AP"),
    "gain_actions": ("action", "actions"),
    "gain_luck": ("Luck token", "Luck tokens"),
    "gain_cp": ("CP", "CP"),
}


def effect_sentences(effects: Sequence[Effect], voice: Referents) -> list[str]:
    """Sentences with no capital or full stop. Plain effects on one subject share a sentence."""
    sentences: list[str] = []
    sharing: str | None = None
    deeds: list[str] = []
    for effect in effects:
        who = selector_text(effect.to, voice, "each") if effect.to else voice.subject
        who = voice.me if who == "this model" else who
        who += " (unless a wall or height shields it)" * (
            effect.bursts and voice.subject != "each model"
        )
        deed = _deed(effect, voice)
        after = _consequences(effect, voice, who)
        if deed and who == sharing and not effect.only_if:
            deeds.append(deed)
            sentences[-1] = f"{who} {joined(deeds)}"
        else:
            deeds = [deed] if deed else []
            text = f"{who} {deed}" if deed else _happening(effect, voice, who)
            if effect.only_if:
                proviso = if_text(effect.only_if, voice)
                again = deed and proviso.partition(" ")[2].startswith(f"{who} ")
                text = f"{proviso}, {f'it {deed}' if again else text}"
            sentences.append(text)
        sharing = who if deed and not effect.only_if and not after else None
        sentences += after
        if voice.me == "it" and who != "it":
            voice = replace(voice, me="this model")
    return sentences


def _deed(effect: Effect, voice: Referents) -> str | None:
    """What the subject does or suffers, if the verb is of that sort."""
    value = effect.value
    match effect:
        case verbs.GainAp() | verbs.GainActions() | verbs.GainLuck() | verbs.GainCp():
            amount = counted(abs(value), *_GAINS[effect.verb])
            return f"{'loses' if value < 0 else 'gains'} {amount}"
        case verbs.Damage():
            if not effect.ignores_armour:
                return f"takes {value} {effect.type} damage"
            kind = "" if effect.type == "physical" else f"{effect.type} "
            return f"takes {value} {kind}damage that ignores armour"
        case verbs.Heal():
            return f"heals {value} damage"
        case verbs.HealRadiation():
            return f"heals {value} radiation damage"
        case verbs.Repair():
            return f"regains {value} durability"
        case verbs.Inflict():
            return f"gains {voice.conditions([value])} {duration_text(effect.lasts)}".strip()
        case verbs.Cure():
            return f"is cured of {voice.conditions(value)}"
        case verbs.Boost():
            change = modify_text(value, replace(voice, on_weapon=False))
            if effect.only:
                change += f" {proviso_text(effect.only, voice, passive=True)},"
            lasts = duration_text(effect.lasts)
            spans = [lasts] * bool(lasts) + _until_texts(effect)
            stages = [modify_text(stage, replace(voice, on_weapon=False)) for stage in effect.fades]
            later = "".join(f", then {stage.removeprefix('has ')} for as long" for stage in stages)
            return f"{change} {' or '.join(spans) or 'for the rest of the battle'}{later}"
        case verbs.GainCounters():
            changes = [
                f"{'loses' if change < 0 else 'gains'} {counters_text(name, abs(change))}"
                for name, change in value.items()
            ]
            return joined(changes) + f" (to at most {effect.up_to})" * bool(effect.up_to)
        case verbs.Redirect():
            return _INSTEAD[voice.trigger.removeprefix("friend_")]
        case verbs.Expose():
            return f"is exposed to {value} radiation"
        case verbs.Irradiate():
            return f"takes {value} radiation past any armour or resistance"
        case verbs.PassRads():
            return f"takes {possessive(voice.me)} whole dose of radiation"
        case verbs.Wound():
            return f"takes {counted(value, 'lasting wound')}"
        case verbs.DecideFate():
            return f"{_FATES[value]} after the battle"
        case verbs.EarnKarma():
            return f"earns 1 {value} karma"
        case verbs.Refresh():
            return "regains one use of a spent ability"
        case verbs.Suppress():
            return "loses an ability of your choice for the rest of the battle"
        case verbs.Prepare():
            return "gains a reaction marker" if value else "loses its reaction marker"
        case verbs.Act():
            return f"may take a quick {joined(value, 'or')} action at once"
        case verbs.Push():
            return f"is pushed back by {value}"
        case verbs.Give():
            return f"gains {voice.name('gear', value)}"
        case verbs.Remove():
            return "is removed"
        case verbs.AttributeTest():
            modifier = f" at {signed(effect.modifier)}" * bool(effect.modifier)
            return f"takes {article('hard ' * effect.hard + as_words(value))} test{modifier}"
        case verbs.RollDie():
            return f"rolls {article(value)} die"
    return None


def _until_texts(effect: verbs.Boost) -> list[str]:
    always = [word for word in effect.until if not effect.only_until(word)]
    rolls = [word for word in effect.until if effect.only_until(word)]
    return [
        f"until {_moments(words)}{qualifier}"
        for words, qualifier in ((rolls, " while that applies"), (always, ""))
        if words
    ]


def _moments(triggers: Sequence[Trigger]) -> str:
    """Such as "it next hits or misses, or the round ends"."""
    clauses = [_UNTIL.get(word, f"it next {as_words(word)}") for word in triggers]
    deeds = [each.removeprefix("it next ") for each in clauses if each.startswith("it next ")]
    others = [each for each in clauses if not each.startswith("it next ")]
    return joined([f"it next {joined(deeds, 'or')}"] * bool(deeds) + others, "or")


def _rolled(word: str) -> str:
    return word if word == "throw" else as_words(word)


def _happening(effect: Effect, voice: Referents, who: str) -> str:
    """A whole sentence, for a verb that is nothing that its subject does."""
    match effect:
        case verbs.Menu(options=options):
            inner = replace(voice, subject=who)
            each = [f"{o.name} ({'; '.join(effect_sentences(o.do, inner))})" for o in options]
            names = each if len(options) < 3 else [option.name for option in options]
            how = "choose one" if isinstance(effect, verbs.Choose) else "draw one at random"
            return f"{how}: {joined(names, 'or')}"
        case verbs.Prevent():
            own = voice.trigger.removeprefix("friend_")
            spared = f"takes {effect.amount} less damage" if effect.amount else _SPARED[own]
            return f"{voice.me if own == voice.trigger else voice.other} {spared}"
        case verbs.Oppose():
            mine, theirs = (capital(_rolled(word)) for word in (effect.oppose, effect.against))
            mine += f" at {signed(effect.modifier)}" * bool(effect.modifier)
            return f"{voice.me} rolls {mine} against the {theirs} of {who}"
        case verbs.PlayEvent():
            return f"the event {voice.name('events', effect.event)} happens"
        case verbs.Revive():
            return "a fallen friend returns with 1 Health and one action"
        case verbs.Arrival():
            return _arrival(effect, voice, who)
        case verbs.LayMine():
            return f"lay a mine where {who} stands, which is live from the next turn"
        case verbs.Reveal():
            reach = reach_text(effect.reveal, who)
            return f"turn over the face-down markers {reach} and disarm their traps"
        case verbs.Score(score=points):
            change = f"{'loses' if points < 0 else 'scores'} {counted(abs(points), 'point')}"
            if voice.subject == "each model":  # An event has no side of its own.
                return f"the side of {who} {change}"
            return f"this model's side {change}{f' for {who}' if who.startswith('each') else ''}"
        case verbs.Flip():
            return f"flip a coin for {who}" if who.startswith("each") else "flip a coin"
    raise NotImplementedError(f"the verb '{effect.verb}' has no wording")


def _arrival(effect: verbs.Arrival, voice: Referents, who: str) -> str:
    is_event = (who == "each model" and not effect.to) or effect.at == "site"
    near = "in its side's deployment area" if effect.at == "home" else f"beside {who}"
    place = "somewhere on the table" if is_event else near
    if isinstance(effect, verbs.Spawn):
        joins = "" if is_event else ", on the same side"
        return f"{article(voice.name('units', effect.spawn))} appears {place}{joins}"
    return f"a crate holding {voice.name('gear', effect.value)} lands {place}"


def _consequences(effect: Effect, voice: Referents, who: str) -> list[str]:
    """The sentences for what follows a roll, or a boost that runs out."""
    inner, several = replace(voice, subject="it"), who.startswith("each")
    parts: list[tuple[str, Sequence[Effect]]] = []
    if isinstance(effect, verbs.Boost):
        parts = [("afterwards", effect.then)]
    elif isinstance(effect, verbs.LayMine):
        parts = [(f"when an enemy first comes within {effect.within} of the mine", effect.mine)]
        inner = replace(voice, me="this model", subject="that enemy", other="that enemy")
    elif isinstance(effect, verbs.Gamble):
        won, lost = "if it passes", "if it fails"
        if isinstance(effect, verbs.RollDie):
            won, lost = f"for each {effect.each} icon", f"with no {effect.each} icon"
        elif isinstance(effect, verbs.Oppose):
            won, lost = "on a win", "otherwise"
            inner = replace(voice, subject="that model" if several else who)
        elif isinstance(effect, verbs.Flip):
            won, lost = "on heads", "on tails"
            inner = replace(voice, subject="it" if several else who)
        parts = [(won, effect.success), (lost, effect.failure)]
    if voice.me == "it" and who != "it":
        inner = replace(inner, me="this model")
    return [
        f"{opening}, {'; '.join(effect_sentences(effects, inner))}"
        for opening, effects in parts
        if effects
    ]
