"""Whether a force built round the card wins far too often at the price that the lab advises.

Each build plays a pair of battles on every table, and is judged by fresh ones on its best.
A unit's force meets the ready forces. Another card's must first beat the same models without it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from statistics import fmean

from game.content.checks.forces import force_faults
from game.content.equipment import force_cost, model_cost
from game.content.schema.cards import Cards, ForceEntry
from game.lab.abuse.builds import Build, builds_for
from game.lab.abuse.results import Abuse, AbuseCheck, Runner
from game.lab.batches import BattleResult, BattleSpec, seed_for
from game.lab.experiments.forces import as_units, bought, roster_text
from game.lab.experiments.scenarios import LabScenario, shuffled_item
from game.lab.experiments.series import points_for
from game.lab.experiments.standing import StandingWatcher, standing_for
from game.lab.findings import Findings

_HORDE, _MOST_MODELS = 25, 50
_TABLES, _SECOND_LOOKS = 8, 2
_PROMISING = 0.7  # the standing on a table that earns it a second look
_PAIRS_A_LOOK, _LOOKS = 4, 3
_ABUSE, _PLAIN_ABUSE = 0.8, 0.93  # the share of wins after the last look, and after an earlier one
_SAME_CAPS = 0.03

Played = list[tuple[BattleSpec, BattleResult]]


@dataclass(frozen=True)
class _Bench:
    """Makes the battles of one card's builds."""

    findings: Findings
    price: int
    meets_field: bool = False
    """Whether every build meets other forces, and not its own models without the card."""

    @cached_property
    def cards(self) -> Cards:
        return self.findings.subject.priced_at(self.price, self.findings.subject.cards)

    def pair(self, build: Build, ground: LabScenario, number: int) -> list[BattleSpec]:
        """Two battles, labelled with the build's side."""
        trial = self.findings.trial
        seed = seed_for(trial.seed, "spam", ground.key, number)
        own = self._army(build.model, build.without, ground, Random(seed))
        if build.without and not self.meets_field:
            other = self._army(build.without, build.without, ground, Random(seed))
        else:
            other = self._opponents(number + trial.grounds.index(ground), Random(seed))
        setups = (ground.battle(self.cards, forces) for forces in ((own, other), (other, own)))
        players = trial.player, trial.player
        return [BattleSpec(s, seed, players, StandingWatcher, n) for n, s in enumerate(setups)]

    def _army(
        self, model: ForceEntry, plain: ForceEntry | None, ground: LabScenario, rng: Random
    ) -> list[ForceEntry]:
        """As many of the model as fit, or else one and then as many without the card."""
        subject, entrant, cards = self.findings.subject, self.findings.entrant, self.cards
        rules, spare = subject.rules, self.findings.force_caps
        models, room = [model], ground.room_for_unit(cards, model.unit, _MOST_MODELS)
        spare -= model_cost(model, cards, rules)
        for more in filter(None, (model, plain)):
            cost = model_cost(more, cards, rules)
            if not force_faults([*models, more], cards, rules):
                copies = min(max(spare, 0) // max(cost, 1), room - len(models))
                models, spare = models + [more] * copies, spare - copies * cost
        faction = cards.units[model.unit].faction
        if faction not in (*entrant.allies, *entrant.hosts):
            faction = rng.choice(entrant.allies)
        return entrant.force_builder.fill(as_units(models), faction, spare, rng)

    def _opponents(self, number: int, rng: Random) -> list[ForceEntry]:
        """A faction's ready force if it is the right size and lacks the card, or else a muster."""
        subject, entrant, caps = (
            self.findings.subject,
            self.findings.entrant,
            self.findings.force_caps,
        )
        faction = shuffled_item(entrant.opponents, number, self.findings.trial.seed, "spam")
        if ready := subject.cards.forces.get(faction):
            force = [entry.model_copy(update={"at": None}) for entry in ready.force]
            is_even = (
                abs(force_cost(force, subject.cards, subject.rules) - caps) < _SAME_CAPS * caps
            )
            if is_even and not bought(force, subject.cards)[subject.key]:
                return force
        return entrant.force_builder.fill([], faction, caps, rng)


def check_spam(findings: Findings, runner: Runner, check: AbuseCheck) -> None:
    subject = findings.subject
    fair = max(round(findings.estimate.cost), subject.kit_cost)
    bench = _Bench(findings, subject.cost if findings.verdict == "fair" else fair)
    builds = list(builds_for(findings.entrant.force_builder, bench.cards))
    # The box's scenarios come first, as they are what people will play.
    grounds = sorted(findings.trial.grounds, key=lambda ground: ground.is_generated)[:_TABLES]
    first_looks: dict[Build, dict[str, Played]] = {build: {} for build in builds}
    for ground in grounds:
        for build in builds:
            first_looks[build][ground.key] = runner.play(bench.pair(build, ground, 0))

    for build, looks in first_looks.items():
        ranked = sorted(grounds, key=lambda ground: -_promise(looks[ground.key]))
        for ground in ranked[:_SECOND_LOOKS]:
            is_promising = _promise(looks[ground.key]) >= _PROMISING
            played = _confirm(bench, build, ground, runner) if is_promising else []
            if played and build.without:
                # Armour, say, may beat its own bearers and nothing else.
                played = _confirm(replace(bench, meets_field=True), build, ground, runner)
            if played:
                check.found.append(_abuse(bench, build, ground, played))
                return
        if played := [each for look in looks.values() for each in look]:
            check.tried.append(
                f"{build.idea}: won {_wins(played):g} of {len(played)} at {bench.price} caps, "
                "and no table gave it four wins in five."
            )
    if subject.is_unit and builds and subject.cost < bench.price:
        _check_horde(
            _Bench(findings, subject.cost), builds[0], first_looks[builds[0]], runner, check
        )


def _check_horde(
    bench: _Bench, build: Build, looks: dict[str, Played], runner: Runner, check: AbuseCheck
) -> None:
    """A printed cost that buys a horde is a fault of its own, whatever the fair cost is."""
    if bench.findings.force_caps >= _HORDE * bench.price:
        ground = bench.findings.trial.ground(max(looks, key=lambda key: _promise(looks[key])))
        if played := _confirm(bench, build, ground, runner):
            check.found.append(_abuse(bench, build, ground, played))


def _confirm(bench: _Bench, build: Build, ground: LabScenario, runner: Runner) -> Played:
    """Fresh battles that show the abuse, or none."""
    played: Played = []
    most = 2 * _PAIRS_A_LOOK * _LOOKS
    for look in range(_LOOKS):
        numbers = range(1 + look * _PAIRS_A_LOOK, 1 + (look + 1) * _PAIRS_A_LOOK)
        played += runner.play([s for n in numbers for s in bench.pair(build, ground, n)])
        if len(played) - _wins(played) > (1 - _ABUSE) * most * (look + 2) / (_LOOKS + 1):
            return []
        if look and played and _wins(played) >= _PLAIN_ABUSE * len(played):
            break
    return played if len(played) > most / 2 else []


def _abuse(bench: _Bench, build: Build, ground: LabScenario, played: Played) -> Abuse:
    spec, _ = max(played, key=lambda each: (_wins([each]), _standing([each])))
    force, name = spec.setup.scenario.sides[spec.label].force, bench.findings.subject.card.name
    also = ", and it beats the same models without it" * bool(build.without)
    text = (
        f"Spam of {name} breaks it at {bench.price} caps. {build.idea}, it won "
        f"{_wins(played):g} of {len(played)} battles in {ground.name} against other forces of its "
        f"size{also}. Charge more, or limit how many a force may take."
    )
    return Abuse("spam", text, roster_text(force), ground.key, spec)


def _wins(played: Sequence[tuple[BattleSpec, BattleResult]]) -> float:
    return sum(points_for(result.label, result.winner) for _, result in played)


def _promise(played: Played) -> float:
    """The AI's estimate may not know what to make of an odd force, so clean wins count too."""
    return max(_standing(played), _PROMISING * _wins(played) / 2)


def _standing(played: Sequence[tuple[BattleSpec, BattleResult]]) -> float:
    return fmean([standing_for(result.label, result.notes) for _, result in played] or [0])
