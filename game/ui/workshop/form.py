"""The form for a card. Each control hands `change` the whole card, with its own part changed."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from itertools import combinations
from typing import Any, get_args

from game.art.dice import die_tip, effect_die
from game.art.palette import MUTED
from game.content.editing.rewrite import Plain, plain
from game.content.schema import words
from game.content.schema.cards import Cards, Fitting, Gear, PricedCard, Unit, Weapon
from game.content.schema.ruleset import Ruleset
from game.content.text.phrases import capital
from game.content.text.rules_text import is_on_weapon
from game.ui.kit import Box, Ui, px
from game.ui.workshop.rule_dialog import Rule, RuleDialog, rule_text

RATINGS = ("0", "1", "2", "3", "4", "1+1", "2+1", "3+1", "4+1", "immune")
_CAPTION = 88


def tabs_of(card: PricedCard) -> tuple[str, ...]:
    middle = {Unit: ("Profile", "Kit"), Weapon: ("Attack",), Gear: ("Use",)}.get(type(card), ())
    return "Card", *middle, "Rules"


def _said(word: str) -> str:
    return "V.A.T.S." if word == "vats" else capital(word.replace("_", " "))


def _options(choices: Any) -> dict[Any, str]:
    return {word: _said(word) for word in get_args(choices)}


class CardForm:
    """The controls for a card. A place is the keys that lead to a value, as in `short.stick`."""

    def __init__(
        self,
        ui: Ui,
        column: Box,
        card: PricedCard,
        cards: Cards,
        rules: Ruleset,
        change: Callable[[Plain], object],
        locked: str,
    ) -> None:
        self.ui, self.column, self.card, self.cards, self.rules = ui, column, card, cards, rules
        self.data, self.change, self.locked = plain(card), change, locked
        self.sticks: dict[Any, str] = {s: f'{_said(s)} {rules.sticks[s]:g}"' for s in words.STICKS}

    def build(self, tab: str) -> None:
        {
            "Card": self._card,
            "Profile": self._profile,
            "Kit": self._kit,
            "Attack": self._attack,
            "Use": self._use,
            "Rules": self._rules,
        }[tab]()

    def _card(self) -> None:
        self._text(self._row("Name"), "Name", "name", 80)
        self._text(self._row("Flavour", 72), "Flavour", "text", 2000, multiline=True)
        between = self._number(self._row("Cost"), "Cost", "cost", 0, 100_000, text="")
        self._text(between, "Exact cost", "cost", 6)
        factions = {unit.faction: _said(unit.faction) for unit in self.cards.units.values()}
        if isinstance(self.card, Unit):
            self._text(self._row("Faction"), "Faction", "faction", 80)
            self._pick(self._row("Body"), "Body", "body", _options(words.Body))
            self._pick(self._row("Rank"), "Rank", "rank", _options(words.Rank))
            self._number(self._row("Level"), "Level", "level", 1, 50)
            sizes = {size: f"{size:g} mm" for size in sorted({25, 32, 40, 50, 60, self.card.base})}
            self._pick(self._row("Base"), "Base", "base", sizes)
        else:
            known = {self.card.faction: _said(self.card.faction)} if self.card.faction else {}
            self._pick(
                self._row("Only for"), "Only for", "faction", {None: "Anyone"} | factions | known
            )
        unique = self._row("")
        put = partial(self._put, "unique")
        self.ui.toggle(
            unique, "Unique", self.card.unique, put, tip="One to a force.", disabled=self.locked
        )

    def _profile(self) -> None:
        self.ui.heading(self.column, "S.P.E.C.I.A.L.")
        for name, cell in self._pairs(words.ATTRIBUTES, 40, str.upper):
            self._number(cell, name.upper(), f"special.{name}", 0, 12)
        self.ui.heading(self.column, "Skills, and the attribute that each uses")
        attributes: dict[str | None, str] = {name: name.upper() for name in words.ATTRIBUTES}
        for name, cell in self._pairs(("health", *words.SKILLS), 72):
            options = attributes if name == "health" else {None: "None"} | attributes
            fixed = self._get(f"skills.{name}")
            own: dict[Any, str] = {fixed: str(fixed)} if isinstance(fixed, int) else {}
            self._pick(cell, _said(name), f"skills.{name}", options | own)
        self.ui.heading(self.column, "Sticks")
        for name, cell in self._pairs(get_args(words.CardStick), 68):
            lacking = {"none": "None"} if name in ("move", "charge") else {}
            self._pick(cell, f"{_said(name)} stick", name, self.sticks | lacking)

    def _kit(self) -> None:
        self._armour("Armour", "0")
        self._ticks("An AP can buy", "ap_icons", words.UseIcon)
        self._ticks("It has", "has", words.Talent)
        self._carried("Weapons", "weapons")
        self._carried("Gear", "gear")

    def _attack(self) -> None:
        skills = _options(words.WeaponSkill)
        self._pick(self._row("Skill"), "Skill", "skill", skills, self._set_skill)
        amount, kind = self._row("Damage").columns(2)
        self._number(amount, "Damage", "damage", 0, 50)
        self._damage_types(kind)
        if self._get("short"):
            self._pick(self._row("Short range"), "Short range", "short.stick", self.sticks)
            self._dice("Short", "short.dice")
            options = {None: "None"} | self.sticks
            self._pick(self._row("Long range"), "Long range", "long.stick", options, self._set_long)
            if self._get("long"):
                self._dice("Long", "long.dice")
        else:
            self._dice("Its", "dice")
        points = self._get("critical.points")
        text = f"{points} CP" if points else "None"
        self._number(
            self._row("Critical"), "Critical", "critical.points", 0, 12, text, self._set_critical
        )
        if points:
            text = f"+{self._get('critical.damage') or 0} damage"
            self._number(self._row(""), "Critical damage", "critical.damage", 0, 50, text)
            self._dice("Critical", "critical.dice")
        self._pick(self._row("Blast"), "Blast", "blast", {None: "None"} | self.sticks)
        shots = self._get("burst.shots")
        text = f"{shots} shots" if shots else "None"
        self._number(self._row("Burst"), "Burst", "burst.shots", 0, 6, text, self._set_burst)
        text = f"{self._get('uses')} a battle" if self._get("uses") else "Unlimited"
        self._number(
            self._row("Uses"), "Uses", "uses", 0, 200, text, lambda n: self._put("uses", n or None)
        )
        ammo = {None: "None", "light": "Light", "heavy": "Heavy"}
        self._pick(self._row("Ammo"), "Ammo", "ammo", ammo)

    def _damage_types(self, spot: Box) -> None:
        assert isinstance(self.card, Weapon)
        kinds, now = words.DAMAGE_TYPES, self.card.types
        choices = *combinations(kinds, 1), *combinations(kinds, 2), now
        options = {types: _said(" or ".join(types)) for types in choices}
        put = partial(self._put, "type")
        self.ui.dropdown(
            spot, "Damage type", options, now, lambda types: put(list(types)), disabled=self.locked
        )

    def _use(self) -> None:
        self._pick(self._row("Kind"), "Kind", "kind", _options(words.GearKind))
        self._ticks("Only for (none ticked is anyone)", "bodies", words.Body)
        if self._get("kind") == "mod":
            self._ticks("Fits (none ticked is any weapon)", "fits", Fitting)
        self._armour("Armour, instead of the unit's", None)
        self._number(self._row("Durability"), "Durability", "durability", 0, 50)

    def _rules(self) -> None:
        if isinstance(self.card, Weapon):
            self._rule_list("What its special icons buy", "effects", "effect", self.card.effects)
        self._rule_list("Abilities", "abilities", "ability", self.card.abilities)

    def _get(self, place: str) -> Any:
        found: Any = self.data
        for key in place.split("."):
            found = (found or {}).get(key)
        return found

    def _put(self, place: str, value: Any) -> None:
        after = inner = deepcopy(self.data)
        *steps, last = place.split(".")
        for key in steps:
            inner = inner.setdefault(key, {})
        inner[last] = value
        if value is None:
            del inner[last]
        self.change(after)

    def _set_skill(self, skill: str) -> None:
        """A gun has ranges where other weapons have dice, so those change with the skill."""
        after = {**self.data, "skill": skill}
        is_gun = skill not in ("melee", "throw")
        if is_gun and "short" not in after:
            after |= {"short": {"stick": "red", "dice": after["dice"]}, "dice": []}
        elif not is_gun and "short" in after:
            after |= {"dice": after["short"].get("dice", []), "short": None, "long": None}
        self.change(after | {"blast": None} if skill == "melee" else after)

    def _set_long(self, stick: str | None) -> None:
        self._put("long", stick and {**(self._get("long") or {"dice": []}), "stick": stick})

    def _set_burst(self, shots: int) -> None:
        """There is no burst of one shot, so the count steps between none and two."""
        burst = self._get("burst")
        if shots == 1:
            shots = 0 if burst else 2
        self._put("burst", {**(burst or {}), "shots": shots} if shots else None)

    def _set_critical(self, points: int) -> None:
        self._put(
            "critical", {**(self._get("critical") or {}), "points": points} if points else None
        )

    def _row(self, caption: str, height: float = 30) -> Box:
        return self.ui.field(self.column, caption, width=_CAPTION, height=height)

    def _pairs(
        self, names: Sequence[str], width: float, say: Callable[[str], str] = _said
    ) -> list[tuple[str, Box]]:
        cells = self.column.grid(len(names), 2, 28, gap=5)
        for name, cell in zip(names, cells, strict=True):
            self.ui.text(cell.cut_left(width, 2), say(name), 14, MUTED)
        self.column.cut_top(2)
        return list(zip(names, cells, strict=True))

    def _text(self, spot: Box, label: str, place: str, limit: int, multiline: bool = False) -> None:
        self.ui.entry(
            spot,
            label,
            str(self._get(place)),
            done=lambda text: self._put(place, text.strip()),
            limit=limit,
            multiline=multiline,
            disabled=self.locked,
        )

    def _number(
        self,
        spot: Box,
        label: str,
        place: str,
        low: int,
        high: int,
        text: str | None = None,
        put: Callable[[int], object] | None = None,
    ) -> Box:
        put, value = put or partial(self._put, place), self._get(place) or 0
        return self.ui.stepper(spot, label, value, put, low, high, text=text, disabled=self.locked)

    def _pick(
        self,
        spot: Box,
        label: str,
        place: str,
        options: dict[Any, str],
        put: Callable[[Any], object] | None = None,
    ) -> None:
        put = put or partial(self._put, place)
        self.ui.dropdown(spot, label, options, self._get(place), put, disabled=self.locked)

    def _armour(self, title: str, missing: str | None) -> None:
        self.ui.heading(self.column, title)
        captions, cells = (
            self.column.cut_top(16, 2).columns(3),
            self.column.cut_top(30, 10).columns(3),
        )
        for kind, caption, cell in zip(words.DAMAGE_TYPES, captions, cells, strict=True):
            self.ui.text(caption, _said(kind), 14, MUTED)
            value = self._get(f"armour.{kind}") or missing
            options = {rating: _said(rating or "same") for rating in (missing, *RATINGS, value)}
            put = partial(self._put, f"armour.{kind}")
            self.ui.dropdown(
                cell, f"{_said(kind)} armour", options, value, put, disabled=self.locked
            )

    def _ticks(self, title: str, place: str, choices: Any) -> None:
        self.ui.heading(self.column, title)
        names, chosen = get_args(choices), self._get(place)
        for name, cell in zip(names, self.column.grid(len(names), 3, 26, gap=2), strict=True):
            flipped = [n for n in chosen if n != name] if name in chosen else [*chosen, name]
            self.ui.toggle(
                cell,
                f"{place}: {_said(name)}",
                name in chosen,
                partial(lambda value, _: self._put(place, value), flipped),
                text=_said(name),
                disabled=self.locked,
            )
        self.column.cut_top(0)

    def _dice(self, title: str, place: str) -> None:
        dice: list[str] = self._get(place) or []

        def put(die: str, count: int) -> None:
            others = [other for other in dice if other != die]
            self._put(place, sorted([*others, *[die] * count], key=words.EFFECT_DICE.index))

        row = self.ui.field(self.column, "Dice", width=_CAPTION, height=60)
        for die, cell in zip(words.EFFECT_DICE, row.grid(4, 2, 28, gap=4), strict=True):
            self.ui.image(
                cell.cut_left(26, 3), effect_die(die, None, px(26)), tip=die_tip(die, self.rules)
            )
            label, most = f"{title} {die} dice", self.rules.dice.most_of_a_kind
            change = partial(put, die)
            self.ui.stepper(cell, label, dice.count(die), change, 0, most, disabled=self.locked)

    def _carried(self, title: str, section: str) -> None:
        self.ui.heading(self.column, title)
        known, carried = getattr(self.cards, section), self._get(section)
        for place, name in enumerate(carried):
            row = self.column.cut_top(28, 4)
            self._remove_button(row.cut_right(28), f"Remove {section} {place + 1}", section, place)
            self.ui.text(row, f"{known[name].name}, {known[name].cost} caps", 15)
        self.ui.dropdown(
            self.column.cut_top(30, 10),
            f"Add {section}",
            {name: known[name].name for name in sorted(known, key=lambda name: known[name].name)},
            None,
            lambda name: self._put(section, [*carried, name]),
            placeholder="Add…",
            disabled=self.locked,
        )

    def _remove_button(self, spot: Box, label: str, key: str, place: int) -> None:
        rest = [item for number, item in enumerate(self._get(key)) if number != place]
        remove = partial(self._put, key, rest)
        self.ui.button(
            spot, label, remove, text="", icon="cross", tip="Remove", disabled=self.locked
        )

    def _rule_list(self, title: str, key: str, noun: str, rules: Sequence[Rule]) -> None:
        ui, written = self.ui, self._get(key)

        def write(place: int) -> None:
            def keep(rule: Plain) -> None:
                self._put(key, [*written[:place], rule, *written[place + 1 :]])

            rule = rules[place] if place < len(rules) else None
            ui.app.push(RuleDialog(self.cards, self.card, key, rule, keep))

        ui.heading(self.column, title)
        for place, rule in enumerate(rules):
            row = self.column.copy()
            edit, remove = row.cut_right(60).cut_top(28).columns(2, gap=4)
            name, change = f"{noun} {place + 1}", partial(write, place)
            ui.button(edit, f"Change {name}", change, text="", icon="edit", disabled=self.locked)
            self._remove_button(remove, f"Remove {name}", key, place)
            text = ui.paragraph(row, rule_text(rule, self.cards, is_on_weapon(self.card)), 15)
            self.column.cut_top(max(text.units[1], 28), 10)
        spot, add = self.column.cut_top(32, 14), partial(write, len(rules))
        ui.button(spot, f"Add an {noun}", add, icon="plus", size=15, disabled=self.locked)
