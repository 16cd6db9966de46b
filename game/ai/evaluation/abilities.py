"""What using an ability, a chem or food would be worth just now, read from its effects."""

from collections.abc import Callable, Iterable
from itertools import chain
from statistics import fmean

from game.ai.analysis.cards import card_of
from game.ai.analysis.hazards import rads_share
from game.ai.evaluation.outlook import Outlook
from game.ai.evaluation.word_worth import (
    FINISH,
    LONG,
    SOMETIMES,
    boost_length,
    condition_worth,
    effect_worth,
    effects_worth,
    harm_share,
    judgement,
    modify_worth,
    passive_worth,
)
from game.content.schema.abilities import ROLL_WORDS, Effect, Selector, verbs
from game.content.schema.words import UseIcon
from game.geometry.shapes import Base, gap
from game.memo import Memo
from game.rules.abilities.activated import UseAbility, why_not_pay
from game.rules.abilities.choices import ChooseOption, NamedChoice
from game.rules.abilities.conditions import ImpendingCondition
from game.rules.abilities.counters import change_counters
from game.rules.abilities.effects import damage_source_from
from game.rules.abilities.impending import impending
from game.rules.abilities.modifiers import modifier_list, reaction_room
from game.rules.abilities.opposed import opposed_rolls
from game.rules.abilities.selectors import proviso_holds, reach_inches, select, subjects_of
from game.rules.abilities.triggers import Cause, OfferAbility
from game.rules.attacks import Fight, Shoot
from game.rules.attacks.damage import ImpendingDamage, defence_of, lethal_damage
from game.rules.core.attack_math import AttackStats, Defence
from game.rules.core.dice import NO_ICONS, SkillTerm
from game.rules.core.luck import luck_left
from game.rules.core.measuring import nearest_first, touching
from game.rules.core.profile import CardAbility
from game.rules.core.roster import revivable
from game.rules.core.situation import Situation
from game.rules.core.skill_rolls import attribute_test
from game.rules.core.state import Model
from game.rules.odds import attack_odds, opposed_chances, success_chance
from game.rules.optional.verbs import ChooseRevive, ChooseSuppress
from game.rules.turn.activation import use_icons

_KEEPING = 0.035  # for each round left, the price of using up something that would keep
_IDLE = 0.15  # a boost, for a model that has no enemy to deal with
_MOST_TARGETS = 4
_SURELY, _MAY = 0.6, 0.4  # that an enemy beside a mine sets it off, and one that has to come by
_HOT = 0.03
_ANYWHERE = Base(0.0, 0.0, 1e6)

OrderWorth = Callable[[Outlook, Model, tuple[UseIcon, ...]], float]


class Appraiser:
    """`order_worth` says what a model would gain from one quick action now."""

    def __init__(self, outlook: Outlook, order_worth: OrderWorth) -> None:
        self.outlook, self.state, self.order_worth = outlook, outlook.state, order_worth
        self.cards = outlook.state.battlefield.cards

    def best(self, offers: Iterable[UseAbility]) -> UseAbility | None:
        """The use that does most good, if any does."""
        best, most = None, 0.0
        tried: dict[str, int] = {}
        for use in offers:
            tried[use.ability] = tried.get(use.ability, 0) + 1
            if tried[use.ability] <= _MOST_TARGETS and (worth := self.use(use)) > most:
                best, most = use, worth
        return best

    def spheres(
        self, model: Model, actions: int
    ) -> list[tuple[UseAbility, list[tuple[Base, float]]]]:
        """The uses that take an action, each with its worth by where the model's centre is."""
        state, found = self.state, []
        stride = (actions - 1) * self.outlook.position.cards[model.id].speed.easy
        for power in model.profile.activated:
            ability = power.ability
            if ability.use != "action" or why_not_pay(state, model, power):
                continue
            near = self._near(model, ability.target, stride) if ability.target else [None]
            for target in near[:_MOST_TARGETS]:
                number = target[0].id if target else None
                if proviso_holds(
                    state, model, ability.only_if, Situation(other=number), ability.do
                ):
                    use = UseAbility(model=model.id, ability=power.key, target=number)
                    discs = [(target[1], self.use(use))] if target else self._around(use, stride)
                    found.append((use, discs))
        return found

    def _near(self, model: Model, selector: Selector, stride: float) -> list[tuple[Model, Base]]:
        """Whom a selector could find after a walk, nearest first, and from inside what disc."""
        state, base = self.state, model.base
        if not selector.within or selector.of != "self" or selector.who in ("self", "other"):
            return [(each, _ANYWHERE) for each in select(state, model, selector)]
        inches = max(reach_inches(state, model, selector.within), state.battlefield.rules.touch)
        found = select(state, model, _from_anywhere(selector))
        return [
            (each, each.base._replace(radius=each.base.radius + base.radius + inches))
            if each is not model
            else (each, _ANYWHERE)
            for each in sorted(found, key=lambda each: gap(base, each.base))
            if gap(base, each.base) <= inches + stride
        ]

    def _around(self, use: UseAbility, stride: float) -> list[tuple[Base, float]]:
        """For a use with no target: its worth anywhere, and what each model near it adds."""
        model = self.state.models[use.model]
        power = model.profile.powers[use.ability]
        cause, discs, anywhere = Cause(power.name, model.id, model.id), [], 0.0
        for effect in power.ability.do:
            if effect.to and effect.to.within and not effect.only_if:
                near = self._near(model, effect.to, stride)
                discs += [(disc, self._effect(effect, model, each, cause)) for each, disc in near]
            elif isinstance(effect, verbs.LayMine) and not (effect.to or effect.only_if):
                discs += self._mine_sites(effect, model)
            else:
                anywhere += self._effects([effect], model, cause)
        return [(_ANYWHERE, anywhere - self._price(model, power)), *discs]

    def _mine_sites(self, effect: verbs.LayMine, layer: Model) -> list[tuple[Base, float]]:
        """What a mine is worth by where it lies: near an enemy, or where one has to come."""
        state, outlook = self.state, self.outlook
        reach, cause = state.battlefield.sticks[effect.within], Cause("", layer.id, None)
        enemies = nearest_first(state.enemies(layer), layer.base)[:_MOST_TARGETS]
        harms = [
            sum(self._effect(each, layer, enemy, cause) for each in effect.mine if not each.to)
            - SOMETIMES * effects_worth(self.cards, [each for each in effect.mine if each.to])
            for enemy in enemies
        ]
        usual = fmean(harms) if harms and outlook.rounds_left else 0.0
        sites = []
        for enemy, harm in zip(enemies[:1], harms, strict=False):
            stride = outlook.position.cards[enemy.id].speed.charge_easy
            sites += [
                (enemy.base, reach, _SURELY * harm),
                (enemy.base, reach + stride, _MAY * harm),
            ]
        places = [task.place for task in outlook.position.mission.task_list]
        sites += [
            (at._replace(radius=0.0), reach, _MAY * usual) for at in places if isinstance(at, Base)
        ]
        own = [m for m in state.mines if state.models[m.layer].side == layer.side]
        sites += [(mine.circle, 0.0, -_MAY * usual) for mine in own]
        return [(at._replace(radius=at.radius + more), worth) for at, more, worth in sites]

    def use(self, use: UseAbility) -> float:
        model = self.state.models[use.model]
        power = model.profile.powers[use.ability]
        subject = model.id if use.target is None else use.target
        cause = Cause(power.name, model.id, subject, Situation(other=use.target))
        return self._effects(power.ability.do, model, cause) - self._price(model, power)

    def offer(self, offer: OfferAbility) -> float:
        """What accepting a triggered ability would gain."""
        model, power = self.state.models[offer.model], offer.power(self.state)
        cause = Cause(power.name, model.id, model.id, offer.situation)
        return self._effects(power.ability.do, model, cause) - self._price(model, power)

    def pick(self, menu: NamedChoice) -> int:
        """The position of the best thing on the menu."""
        state, cause = self.state, menu.cause
        worths = [0.0]
        if isinstance(menu, ChooseOption):
            chooser = cause.subject if cause.holder is None else cause.holder
            holder = state.models[chooser or 0]
            worths = [self._effects(option.do, holder, cause) for option in menu.options]
        elif isinstance(menu, ChooseRevive):
            worths = [
                self.outlook.position.cards[m.id].strength for m in revivable(state, menu.side)
            ]
        elif isinstance(menu, ChooseSuppress):
            abilities = [power.ability for power in menu.powers(state)]
            worths = [abs(passive_worth(a) + effects_worth(self.cards, a.do)) for a in abilities]
        return worths.index(max(worths))

    def _price(self, model: Model, power: CardAbility) -> float:
        outlook, cost, limit = self.outlook, power.ability.cost, power.ability.limit
        price, worths = 0.0, judgement().verbs
        if power.consumes or (limit and limit.per == "battle"):
            # What a model is still carrying when it falls is wasted.
            health = model.health_left / model.profile.health
            price += _KEEPING * min(outlook.rounds_left, 3) * health
        if cost:
            share = cost.ap * worths["gain_ap"] * SOMETIMES + cost.luck * worths["gain_luck"]
            share += SOMETIMES * cost.health / model.health_left
            share += sum(cost.counters.values()) * worths["gain_counters"] * SOMETIMES
            price += share * outlook.stake(model)
            tokens = cost.good + cost.bad + cost.karma + cost.overseer
            price += tokens * worths["karma"] * min(outlook.rounds_left, 3) / 3
        return price

    def _effects(self, effects: Iterable[Effect], holder: Model, cause: Cause) -> float:
        state, worth = self.state, 0.0
        for effect in effects:
            if not proviso_holds(state, holder, effect.only_if, cause.situation, (effect,)):
                continue
            subjects = [holder if cause.subject is None else state.models[cause.subject]]
            if effect.to:
                subjects = subjects_of(state, holder, effect, cause.situation)
            for subject in subjects:
                worth += self._effect(effect, holder, subject, cause)
        return worth

    def _effect(self, effect: Effect, holder: Model, subject: Model, cause: Cause) -> float:
        """To the holder's side."""
        outlook, state = self.outlook, self.state
        if isinstance(effect, verbs.Gamble):
            cause = Cause(cause.source, holder.id, subject.id, cause.situation)
            passes, times = self._chance(effect, subject, cause)
            good, bad = (self._effects(e, holder, cause) for e in (effect.success, effect.failure))
            return times * good + (1 - passes) * bad
        if isinstance(effect, verbs.Menu):
            cause = Cause(cause.source, holder.id, subject.id, cause.situation)
            worths = [self._effects(option.do, holder, cause) for option in effect.options]
            return max(worths) if isinstance(effect, verbs.Choose) else fmean(worths)
        if isinstance(effect, verbs.PlayEvent):
            return self._event(effect, holder)
        if isinstance(effect, verbs.LayMine):
            sites, at = self._mine_sites(effect, holder), subject.base._replace(radius=0.0)
            return sum(worth for disc, worth in sites if gap(disc, at) <= 0)
        if isinstance(effect, verbs.Score):
            return effect.score * outlook.point
        friendly = subject.side == holder.side
        if isinstance(effect, verbs.Prevent | verbs.Redirect) and (harm := impending(state)):
            whole = self._loss(state.models[harm.model])
            if isinstance(effect, verbs.Redirect):
                return whole + self._loss(subject) * (-1 if friendly else 1)
            stopped = effect.amount
            return whole - (self._loss(state.models[harm.model], stopped) if stopped else 0.0)
        if isinstance(effect, verbs.Spawn):
            joins = 0.0 if effect.at == "site" else 1.0 if friendly else -1.0
            return joins * judgement().verbs["spawn"] * min(outlook.rounds_left, 3) / 3
        if isinstance(effect, verbs.PassRads):
            given, rid = (rads_share(state, each, holder.rads) for each in (subject, holder))
            return (given if friendly else -given) * outlook.stake(subject) - rid
        if isinstance(effect, verbs.Act) and friendly and subject.place == "table":
            return self.order_worth(outlook, subject, effect.act)
        share = self._share(effect, subject, cause)
        return (share if friendly else -share) * outlook.stake(subject)

    def _event(self, effect: verbs.PlayEvent, holder: Model) -> float:
        """What an event would do to every model that it falls on, on paper."""
        state, worth = self.state, 0.0
        for each in self.cards.events[effect.event].do:
            subjects = subjects_of(state, None, each, Situation()) if each.to else state.on_table()
            stakes = (
                self.outlook.stake(m) * (1 if m.side == holder.side else -1) for m in subjects
            )
            worth += effect_worth(self.cards, each) * sum(stakes)
        return worth

    def _loss(self, model: Model, less: int = 0) -> float:
        """What the impending harm, with so much less damage, would cost if it fell on the model."""
        harm, share = impending(self.state), 1.0
        if isinstance(harm, ImpendingCondition):
            share = -condition_worth(self.cards, harm.status.card, harm.lasts)
        elif isinstance(harm, ImpendingDamage):
            amount = max(harm.amount - less, 0)
            share = min(amount / max(lethal_damage(model, harm.source.type), 1), 1.0)
        return share * self.outlook.stake(model)

    def _counters_share(self, effect: verbs.GainCounters, subject: Model) -> float:
        """How much stronger the counters make the model, and what it could spend them on."""
        twin = self.state.copy()
        for name, change in effect.gain_counters.items():
            change_counters(twin, twin.models[subject.id], name, change, effect.up_to)
        before, after = subject.profile, twin.models[subject.id].profile
        old, new = (card_of(twin.battlefield, each).strength for each in (before, after))
        costs = (power.ability.cost for power in before.powers.values())
        spendable = {name for cost in costs if cost for name in cost.counters}
        gained = sum(
            after.counters.get(n, 0) - before.counters.get(n, 0) for n in sorted(spendable)
        )
        return (new - old) / max(new, old) + gained * judgement().verbs["gain_counters"]

    def _chance(self, effect: verbs.Gamble, subject: Model, cause: Cause) -> tuple[float, float]:
        """Of success, and how many successes there are on average."""
        if isinstance(effect, verbs.Oppose):
            chance, _ = opposed_chances(self.state, *opposed_rolls(self.state, effect, cause))
            return chance, chance
        if isinstance(effect, verbs.AttributeTest):
            hard = self.state.battlefield.rules.modifiers.hard_test * effect.hard
            test = attribute_test(
                self.state, subject, effect.test, SkillTerm("", hard + effect.modifier)
            )
            chance = success_chance(self.state, test)
            return chance, chance
        if isinstance(effect, verbs.RollDie):
            faces = self.state.battlefield.dice.effect[effect.roll]
            counts = [getattr(face, effect.each) for face in faces]
            return sum(map(bool, counts)) / len(faces), sum(counts) / len(faces)
        return SOMETIMES, SOMETIMES

    def _share(self, effect: Effect, subject: Model, cause: Cause) -> float:
        """To the subject, as a share of its worth."""
        state, outlook, profile = self.state, self.outlook, subject.profile
        whole = profile.health + profile.durability
        activation = state.activation_of(subject)
        match effect:
            case verbs.Damage():
                defence = defence_of(state, damage_source_from(subject, effect, cause))
                strike = AttackStats(None, (), NO_ICONS, effect.damage, effect.type)
                box = state.battlefield.dice
                odds = attack_odds(box, strike, Defence(0) if effect.ignores_armour else defence)
                return -harm_share(odds, subject, effect.type)
            case verbs.Remove():
                return -FINISH - (1 - FINISH) * subject.health_left / whole
            case verbs.Heal() | verbs.HealRadiation() | verbs.Repair():
                amount: int = effect.value
                lost = {"heal": subject.damage, "repair": subject.durability_lost}
                healed = min(amount, lost.get(effect.verb, subject.radiation))
                # Healing that would be partly wasted can wait, unless the model is near its end.
                thrift = 1.0 if 2 * subject.health_left <= whole else healed / max(amount, 1)
                share = thrift * healed / whole
                if isinstance(effect, verbs.HealRadiation) and (
                    rules := state.battlefield.radiation
                ):
                    share -= rads_share(state, subject, min(subject.rads, amount * rules.step))
                return share
            case verbs.Cure():
                cured = [s.card for s in profile.loadout.statuses if s.id in effect.cure]
                return -sum(condition_worth(self.cards, card) for card in cured)
            case verbs.Inflict() if effect.inflict in (
                *profile.conditions,
                *modifier_list(state, subject, "immune"),
            ):
                return 0.0
            case verbs.Boost():
                if state.battlefield.boost(cause.source, effect).id in profile.conditions:
                    return 0.0
                stages = (effect.boost, *effect.fades)[: outlook.rounds_left + 1]
                worth = sum(map(modify_worth, stages))
                worth *= boost_length(effect, min(outlook.rounds_left + 1, LONG))
                after = SOMETIMES * effects_worth(self.cards, effect.then)
                return worth * self._usefulness(effect, subject) + min(after, 0) * (
                    outlook.rounds_left > 2
                )
            case verbs.GainAp() if not activation or set(use_icons(state, subject)) <= {
                "prepare",
                *activation.icons_used,
            }:
                return judgement().verbs["gain_ap"] * SOMETIMES if activation else 0.0
            case verbs.GainActions() if not activation:
                return 0.0
            case verbs.GainLuck() if "luck" not in profile.has or (
                effect.gain_luck < 0 and not luck_left(state, subject)
            ):
                return 0.0
            case verbs.GainCounters():
                return self._counters_share(effect, subject)
            case verbs.Prepare() if not (
                reaction_room(state, subject) if effect.prepare else subject.prepared
            ):
                return 0.0
            case verbs.Reveal() if not any(marker.face_down for marker in state.markers):
                return 0.0
        return effect_worth(self.cards, effect)

    def _usefulness(self, boost: verbs.Boost, subject: Model) -> float:
        """How likely the subject is to have any use for the boost soon."""
        state, activation = self.state, self.state.activation_of(subject)
        if activation and not activation.actions:
            return 0.0
        if set(boost.boost.words) == {"rad_resistance"}:
            return float(state.battlefield.radiation is not None)
        lasts = boost.lasts
        fleeting = activation and lasts and (lasts.activations == 1 or lasts.actions)
        if fleeting and set(boost.boost.words) <= set(ROLL_WORDS):
            # It is asked again after moving, so it can wait until there is an attack to make.
            attacks = (kind.offers(state, subject, "action") for kind in (Fight, Shoot))
            if not any(chain(*attacks)):
                return 0.0
        foe = self._victim(subject)
        if boost.only is None:
            return 1.0 if foe else _IDLE
        if foe:
            attack = Situation(other=foe.id, attack_kind="fight" if subject.engaged else "shoot")
            if proviso_holds(state, subject, boost.only, attack):
                return 1.0
        works = any(m.on_table and touching(state, subject.base, m.base) for m in state.markers)
        return float(works and proviso_holds(state, subject, boost.only, Situation(skill="search")))

    def _victim(self, model: Model) -> Model | None:
        """Someone whom it could attack in its next activation."""
        return self.outlook.prey(model) if self.outlook.gain(model) > _HOT else None


_anywhere: Memo[Selector] = Memo(256)


def _from_anywhere(selector: Selector) -> Selector:
    key, loose = selector.content_key(), {"within": None, "in_sight": False, "nearest": None}
    return _anywhere.get(key) or _anywhere.keep(key, selector.model_copy(update=loose))
