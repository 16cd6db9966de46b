"""What each place that a model could stop at is worth to it, all at once."""

from math import sqrt

import numpy as np

from game.ai.atlas import BINS, CODES, CUT_OFF, UNSEEN, Ways, line_code
from game.ai.errands import Errand
from game.ai.ground import ground_worth
from game.ai.matchups import AGAIN
from game.ai.outlook import Outlook
from game.geometry.shapes import SLACK
from game.rules.abilities.modifiers import why_cannot
from game.rules.abilities.selectors import reach_inches
from game.rules.core.state import NEUTRAL, Model

NEAREST = 8
"""The enemies, and the friends, that are looked at."""
_INTO_FIGHT = 0.3  # a shot at an engaged enemy may hit a friend
_TIED_UP = 0.2  # the threat from an enemy that is engaged with someone else
_SHIELDED = 0.5  # the threat from others to a model in a fight
_WATCHFUL = 0.3
_HUNTING = 5.0
_GOOD_BITE = 0.1  # a model that can take less of its prey than this is slower to close
_WORTH_GOING = 0.15  # in points
_ON_THE_WAY = 0.6  # an errand's worth on arrival; the rest is for doing it
_TABLES = (np.arange(NEAREST) * 3 * CODES)[:, None]


def nearest(outlook: Outlook, models: list[Model], place: complex, most: int) -> list[Model]:
    if len(models) <= most:
        return models
    where = outlook.where
    return sorted(models, key=lambda model: abs(where[model.id].place - place))[:most]


class Survey:
    """Each array has an entry for each stop.

    `contacts` lists the (enemy's id, stop) at which the model would be engaged. If the model is on
    the table, stop 0 is where it stands.
    """

    def __init__(
        self,
        outlook: Outlook,
        model: Model,
        ways: Ways,
        errands: list[Errand],
        spots: np.ndarray,
        places: np.ndarray,
        contacts: list[tuple[int, int]],
    ) -> None:
        self.outlook, self.model, self.spots, self.places = outlook, model, spots, places
        self.errands = errands
        self._starts = slice(1 if model.place == "table" else None)
        """The stops that it may set out from."""
        self.here = complex(places[0] if model.place == "table" else places.mean())
        self.enemies = nearest(outlook, outlook.enemies, self.here, NEAREST)
        self.shots = np.zeros((1, len(spots)))
        """One attack on each enemy."""
        self.prospect = self.danger = self.shots[0]
        self.free: np.ndarray = np.ones(len(spots), dtype=bool)
        """No base is in the way of stopping there."""
        self.pulls: np.ndarray | None = None
        """Towards each objective, and then each errand."""
        self.holding: np.ndarray | None = None
        self.prey: Model | None = None
        self.value = self._mission(ways)
        """Of ending the activation there."""
        if self.enemies:
            self._enemies(contacts)
            self._approach(ways)
        self._friends()
        field = outlook.state.battlefield
        if field.zones or field.radiation:
            self.value += ground_worth(outlook, model, places)

    def _mission(self, ways: Ways) -> np.ndarray:
        outlook, model, weights = self.outlook, self.model, self.outlook.weights
        state, lore, radius = outlook.state, outlook.lore, model.base.radius
        value, stride = np.zeros(len(self.spots)), 2 * ways.easy
        fields, heights, slopes = [], [], []
        holds = state.battlefield.holds
        self.busy = False
        """The mission has something for it to do."""
        if holds and not why_cannot(state, model, "hold"):
            now, later, rounds = outlook.hold_worths(model)
            rings = [inches + radius for inches in lore.hold_inches]
            self.holding = abs(self.places - lore.hold_places) <= np.array(rings)[:, None]
            value = np.dot(now, self.holding)
            for hold, ring, worth, left in zip(holds, rings, later, rounds, strict=True):
                worth *= weights.future / sqrt(left or 1)
                fields.append(ways.to_disc(hold.at, ring))
                heights.append(worth * left)
                slopes.append(worth * weights.haste / stride)
        for errand in self.errands:
            walk = float(errand.field[self.spots[self._starts]].min()) / stride
            horizon = min(outlook.rounds_left + 0.5, max(walk + 1.5, 3.0))
            worth = weights.errand * _ON_THE_WAY * errand.worth * min(2 * errand.chance, 1.0)
            worth *= 0.0 if walk * stride >= CUT_OFF else 1.0 if outlook.rounds_left else 0.1
            fields.append(errand.field)
            heights.append(worth)
            slopes.append(worth / (horizon * stride))
        if fields:
            lines = np.array((heights, slopes))[:, :, None]
            self.pulls = lines[0] - lines[1] * np.array(fields).take(self.spots, axis=1)
            value += self.pulls.max(axis=0, initial=0.0)
            self.busy = max(heights) > _WORTH_GOING * outlook.point
        return value

    def _enemies(self, contacts: list[tuple[int, int]]) -> None:
        outlook, model, enemies = self.outlook, self.model, self.enemies
        atlas, weights, where = outlook.atlas, outlook.weights, outlook.where
        their_spots = [where[enemy.id].spot for enemy in enemies]
        others = [where[friend.id].spot for friend in outlook.friends if friend is not model]
        targets = atlas.menaces.take(their_spots, 0).take(others, 1).sum(axis=1).tolist()
        away = abs(self.places - np.array([where[enemy.id].place for enemy in enemies])[:, None])
        clear = model.base.radius + outlook.state.battlefield.rules.touch + 2 * SLACK
        codes = atlas.lines.take(their_spots, 0).take(self.spots, 2)

        tables: list[np.ndarray] = []
        factors, room = [], []
        placed, later = model.place == "table", outlook.rounds_left > 0
        self.matchups = [outlook.matchup(model, enemy) for enemy in enemies]
        self.threats = [outlook.matchup(enemy, model) for enemy in enemies]
        for row, enemy in enumerate(enemies):
            mine, stake = self.matchups[row], outlook.stake(enemy)
            tables += mine.shot, mine.threat, self.threats[row].threat
            room.append(clear + enemy.base.radius)
            fear = 1.0 if enemy.turn != "used" else weights.spent_danger * later
            if enemy.prepared:
                fear += _WATCHFUL
            if enemy.engaged and model.id not in enemy.engaged:
                fear *= _TIED_UP
                stake *= _INTO_FIGHT
            elif not enemy.engaged:
                fear /= 1 + weights.crowd * targets[row]
            factors.append((stake, stake, fear))
            if placed and abs(where[enemy.id].place - self.here) <= mine.range:
                self._look(codes, row, enemy)

        bins = (away * 2).astype(np.intp)
        np.minimum(bins, BINS - 1, out=bins)
        bins += _TABLES[: len(enemies)]
        harms = np.concatenate(tables).take(codes + bins[:, None])
        harms *= np.array(factors, np.float32)[:, :, None]
        self.free = (away > np.array(room)[:, None]).all(axis=0)
        if contacts:
            self._engage(harms, contacts)
        self.shots = harms[:, 0]
        self.prospect = harms[:, 1].max(axis=0)
        threat = harms[:, 2].sum(axis=0)
        dread = weights.danger * (weights.ahead if outlook.lead > 0 else 1.0)
        self.danger = threat / (threat + 2) * (2 * dread * outlook.stake(model))
        self.value -= self.danger
        if later:
            self.value += weights.prospect * self.prospect
        elif all(enemy.turn == "used" for enemy in outlook.enemies):
            self.prospect = self.prospect * 0

    def _look(self, codes: np.ndarray, row: int, enemy: Model) -> None:
        """Correct the line from where the model really stands to where the enemy really does."""
        atlas, code = self.outlook.atlas, codes.item(row, 0, 0)
        seen = atlas.sees(self.model.base, enemy.base)
        if seen != (code < line_code(UNSEEN, 0, False)):
            cover = int(atlas.cover[self.spots[0], self.outlook.where[enemy.id].spot])
            codes[row, 0, 0] = line_code(cover if seen else UNSEEN, 0, False)

    def _engage(self, harms: np.ndarray, contacts: list[tuple[int, int]]) -> None:
        outlook, weights = self.outlook, self.outlook.weights
        rows = {enemy.id: row for row, enemy in enumerate(self.enemies)}
        for stop in {stop for _, stop in contacts}:
            harms[:, :, stop] *= (0.0, 0.0, _SHIELDED)
        for number, stop in contacts:
            if (row := rows.get(number)) is None:
                continue
            enemy, mine, theirs = self.enemies[row], self.matchups[row], self.threats[row]
            stake = outlook.stake(enemy)
            fear = 1.0 if enemy.turn != "used" else weights.spent_danger * bool(outlook.rounds_left)
            rivals = len(enemy.engaged) - (self.model.id in enemy.engaged)
            blow = mine.charge if stop else mine.fight
            harms[row, :, stop] = (
                stake * blow,
                stake * mine.fight * (1 + AGAIN),
                fear * theirs.fight * (1 + AGAIN) / (1 + rivals),
            )
            if not rivals and enemy.side != NEUTRAL:
                silenced = max(2 * theirs.best_shot - theirs.fight, 0.0)
                self.value[stop] += weights.pin * fear * silenced * outlook.fade

    def _approach(self, ways: Ways) -> None:
        """Close on the most tempting enemy, and in earnest if nothing else will win the battle."""
        outlook, where = self.outlook, self.outlook.where
        if not outlook.rounds_left:
            return
        prey, best, keep_off, bite = self.enemies[0], -1.0, 0.0, 0.0
        for enemy, mine in zip(self.enemies, self.matchups, strict=True):
            harm = outlook.stake(enemy) * max(mine.best_shot, mine.fight)
            if (appeal := harm / (abs(where[enemy.id].place - self.here) + 8)) > best:
                prey, best, bite = enemy, appeal, max(mine.best_shot, mine.fight)
                keep_off = mine.range / 3 if mine.best_shot > mine.fight else 0.0
        slope = outlook.weights.approach * outlook.lore.strength(self.model.profile)
        slope *= min(bite / _GOOD_BITE, 1.0)
        if not outlook.lore.only_holds and outlook.lore.bounty(outlook.state, self.model):
            slope /= _HUNTING
        elif not self.busy and not outlook.is_winning:
            slope *= _HUNTING
        self.prey = prey
        way = ways.to_spot(where[prey.id].spot).take(self.spots)
        self.value -= slope * np.maximum(way, keep_off)

    def _friends(self) -> None:
        outlook, model, where = self.outlook, self.model, self.outlook.where
        friends = [friend for friend in outlook.friends if friend is not model]
        if not friends:
            return
        friends = nearest(outlook, friends, self.here, 2 * NEAREST)
        away = abs(self.places - np.array([where[friend.id].place for friend in friends])[:, None])
        room = [friend.base.radius + model.base.radius for friend in friends]
        self.free &= (away >= np.array(room)[:, None]).all(axis=0)
        if not outlook.state.aura_words:
            return
        for row, friend in enumerate(friends):
            for giver, taker in ((friend, model), (model, friend)):
                if giver.profile.auras and (inches := _aura_reach(outlook, giver)):
                    worth = outlook.lore.aura(giver.profile) * outlook.stake(taker)
                    seen = outlook.atlas.spots.sight[where[friend.id].spot].take(self.spots)
                    near = seen & (away[row] <= inches + room[row])
                    self.value += outlook.weights.aura * worth * near


def _aura_reach(outlook: Outlook, model: Model) -> float:
    """The longest of the model's auras on its friends, or 0 if it has none that has a limit."""
    auras = [each.aura for found in model.profile.auras.values() for each in found if each.aura]
    reaches = [aura.within for aura in auras if aura.within and aura.who != "enemies"]
    return max([reach_inches(outlook.state, model, reach) for reach in reaches], default=0.0)
