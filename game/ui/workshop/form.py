"""The form for a card, tab by tab."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import Any, get_args

from game.art.dice import die_tip, effect_die
from game.art.palette import BAD, MUTED, TEXT
from game.art.picture import plate
from game.content.editing.rewrite import Plain, plain
from game.content.factions import faction_name
from game.content.library import Library
from game.content.pictures import EMBEDDED, picture_fault
from game.content.schema import words
from game.content.schema.cards import Card, Emblem, Faction, Fitting, Gear, PricedCard, Unit, Weapon
from game.content.text.phrases import article
from game.content.text.rules_text import is_on_weapon
from game.ui.kit import Box, Ui, px
from game.ui.kit.widgets import Action
from game.ui.workshop.controls import CAPTION, Controls, options_of, said
from game.ui.workshop.rule_dialog import KINDS, Rule, RuleDialog, rule_text

RATINGS = ("0", "1", "2", "3", "4", "1+1", "2+1", "3+1", "4+1", "immune")
_SWATCHES = (
    *("#b5483a", "#c98a3c", "#b8a648", "#3a7d44"),
    *("#3f9c94", "#4a74b8", "#8a5cae", "#8a8a86"),
)


def tabs_of(card: Card) -> tuple[str, ...]:
    middle = {Unit: ("Profile", "Kit"), Weapon: ("Attack",), Gear: ("Use",)}.get(type(card), ())
    return "Card", *middle, "Rules"


class CardForm(Controls):
    def __init__(
        self,
        ui: Ui,
        column: Box,
        card: Card,
        library: Library,
        change: Callable[[Plain], object],
        ask_picture: Action,
        locked: str,
    ) -> None:
        super().__init__(ui, column, plain(card), change, locked)
        self.card, self.cards, self.rules = card, library.cards, library.rules
        self.ask_picture, rules = ask_picture, library.rules
        self.sticks: dict[Any, str] = {s: f'{said(s)} {rules.sticks[s]:g}"' for s in words.STICKS}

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
        self._picture()
        if isinstance(self.card, Faction):
            self._livery()
            return
        assert isinstance(self.card, PricedCard)
        between = self._number(self._row("Cost"), "Cost", "cost", 0, 100_000, text="")
        self._text(between, "Exact cost", "cost", 6)
        known = {*self.cards.factions, *(unit.faction for unit in self.cards.units.values())}
        known |= {self.card.faction} if self.card.faction else set()
        factions = {name: faction_name(name, self.cards) for name in sorted(known)}
        if isinstance(self.card, Unit):
            listed, typed = self._row("Faction").columns(3, 2, gap=4)
            self._pick(listed, "Known faction", "faction", factions)
            self._text(typed, "Faction", "faction", 80)
            self._pick(self._row("Body"), "Body", "body", options_of(words.Body))
            self._pick(self._row("Rank"), "Rank", "rank", options_of(words.Rank))
            self._number(self._row("Level"), "Level", "level", 1, 50)
            sizes = {size: f"{size:g} mm" for size in sorted({25, 32, 40, 50, 60, self.card.base})}
            self._pick(self._row("Base"), "Base", "base", sizes)
        else:
            self._pick(self._row("Only for"), "Only for", "faction", {None: "Anyone"} | factions)
        unique = self._row("")
        put = partial(self._put, "unique")
        self.ui.toggle(
            unique, "Unique", self.card.unique, put, tip="One to a force.", disabled=self.locked
        )

    def _picture(self) -> None:
        ui, row, picture = self.ui, self._row("Picture"), self.card.picture
        name = "Choose a picture"
        if picture:
            name = "Held in the card's file" if picture.startswith(EMBEDDED) else Path(picture).name
            drop, spot = partial(self._put, "picture", None), row.cut_right(30, 4)
            ui.button(spot, "Remove the picture", drop, text="", icon="cross", disabled=self.locked)
        tip = "A PNG or a JPEG. One from another folder is copied beside the card's file."
        ui.button(
            row,
            "Picture",
            self.ask_picture,
            text=name,
            icon="folder",
            tip=tip,
            size=15,
            disabled=self.locked,
        )
        if picture and (fault := picture_fault(picture)):
            ui.paragraph(self.column, f"The picture {fault}.", 14, BAD)

    def _livery(self) -> None:
        ui, colour = self.ui, self._get("colour") or ""
        ui.entry(
            self._row("Colour"),
            "Colour",
            colour,
            done=lambda text: self._put("colour", text.strip() or None),
            placeholder="Such as #3a7d44",
            limit=7,
            disabled=self.locked,
        )
        for cell, swatch in zip(
            self._row("").columns(len(_SWATCHES), gap=3), _SWATCHES, strict=True
        ):
            red, green, blue = bytes.fromhex(swatch[1:])
            ui.image(
                cell,
                plate(
                    cell.size, (red, green, blue), TEXT if swatch == colour else None, px(4), px(2)
                ),
            )
            ui.area(
                cell,
                f"Colour: {swatch}",
                partial(self._put, "colour", swatch),
                disabled=self.locked,
            )
        emblems = get_args(Emblem)
        for cell, emblem in zip(
            self._row("Emblem", 148).grid(len(emblems), 4, 34, gap=4), emblems, strict=True
        ):
            ui.button(
                cell,
                f"Emblem: {emblem}",
                partial(self._put, "emblem", emblem),
                text="",
                icon=emblem,
                selected=emblem == self._get("emblem"),
                disabled=self.locked,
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
            self._pick(cell, said(name), f"skills.{name}", options | own)
        self.ui.heading(self.column, "Sticks")
        for name, cell in self._pairs(get_args(words.CardStick), 68):
            lacking = {"none": "None"} if name in ("move", "charge") else {}
            self._pick(cell, f"{said(name)} stick", name, self.sticks | lacking)

    def _kit(self) -> None:
        self._armour("Armour", "0")
        self._ticks("An AP can buy", "ap_icons", words.UseIcon)
        self._ticks("It has", "has", words.Talent)
        self._carried("Weapons", "weapons")
        self._carried("Gear", "gear")

    def _attack(self) -> None:
        skills = options_of(words.WeaponSkill)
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
        options = {types: said(" or ".join(types)) for types in choices}
        put = partial(self._put, "type")
        self.ui.dropdown(
            spot, "Damage type", options, now, lambda types: put(list(types)), disabled=self.locked
        )

    def _use(self) -> None:
        self._pick(self._row("Kind"), "Kind", "kind", options_of(words.GearKind))
        self._ticks("Only for (none ticked is anyone)", "bodies", words.Body)
        if self._get("kind") == "mod":
            self._ticks("Fits (none ticked is any weapon)", "fits", Fitting)
        self._armour("Armour, instead of the unit's", None)
        self._number(self._row("Durability"), "Durability", "durability", 0, 50)

    def _rules(self) -> None:
        for key in KINDS:
            if hasattr(self.card, key):
                self._rule_list(key)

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

    def _armour(self, title: str, missing: str | None) -> None:
        self.ui.heading(self.column, title)
        captions, cells = (
            self.column.cut_top(16, 2).columns(3),
            self.column.cut_top(30, 10).columns(3),
        )
        for kind, caption, cell in zip(words.DAMAGE_TYPES, captions, cells, strict=True):
            self.ui.text(caption, said(kind), 14, MUTED)
            value = self._get(f"armour.{kind}") or missing
            options = {rating: said(rating or "same") for rating in (missing, *RATINGS, value)}
            put = partial(self._put, f"armour.{kind}")
            self.ui.dropdown(
                cell, f"{said(kind)} armour", options, value, put, disabled=self.locked
            )

    def _dice(self, title: str, place: str) -> None:
        dice: list[str] = self._get(place) or []

        def put(die: str, count: int) -> None:
            others = [other for other in dice if other != die]
            self._put(place, sorted([*others, *[die] * count], key=words.EFFECT_DICE.index))

        row = self.ui.field(self.column, "Dice", width=CAPTION, height=60)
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

    def _rule_list(self, key: str) -> None:
        ui, written, (_, noun, title) = self.ui, self._get(key), KINDS[key]
        rules: Sequence[Rule] = getattr(self.card, key)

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
        ui.button(spot, f"Add {article(noun)}", add, icon="plus", size=15, disabled=self.locked)
