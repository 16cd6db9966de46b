"""Files stacked in order of precedence, and the cards that come out on top."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from typing import Any

from pydantic import BaseModel

from game.content.checks.forces import entry_faults
from game.content.errors import BadInput, Problem, ProblemCollector, short_path
from game.content.loading.files import ContentFile, RawCard, section_record
from game.content.loading.references import SECTIONS, cards_needed, noun, unknown_id
from game.content.loading.validation import validate
from game.content.loading.yaml_tree import MOST_DEPTH, MOST_VALUES, Node, overlay
from game.content.schema.cards import Cards, ForceEntry
from game.content.schema.fields import as_id

Lineage = tuple[RawCard, ...]
"""A card, the card that it extends, and so on."""


class Catalogue:
    """The cards of some layers of files, lowest precedence first. It never raises BadInput."""

    def __init__(self, layers: Sequence[Sequence[ContentFile]]) -> None:
        top = {file.identity: file for layer in layers for file in layer if file.raw_cards}
        self._rank: dict[RawCard, int] = {}
        self._file: dict[RawCard, ContentFile] = {}
        self.raw_cards: dict[str, dict[str, list[RawCard]]] = {section: {} for section in SECTIONS}
        self.files: list[ContentFile] = []
        for rank, layer in enumerate(layers):
            for file in layer:
                if file in self.files or (file.raw_cards and top[file.identity] is not file):
                    continue
                self.files.append(file)
                for raw_card in file.raw_cards:
                    self._rank[raw_card], self._file[raw_card] = rank, file
                    self.raw_cards[raw_card.section].setdefault(raw_card.id, []).append(raw_card)

        self.problems: dict[ContentFile, list[Problem]] = defaultdict(list)
        self._lineages: dict[RawCard, Lineage] = {}
        self._built: dict[RawCard, BaseModel] = {}
        for file in self.files:
            report = ProblemCollector()
            try:
                self._build_file(file, report)
                problems = report.problems
            except BadInput as error:
                problems = error.problems
            if problems:
                self.problems[file] = problems
        self.cards = Cards.model_validate({name: self._winners(name) for name in SECTIONS})
        self._check_units()

    @property
    def notices(self) -> list[str]:
        """One line for each card that overrides another, and for each warning."""
        warnings = [str(found.as_warning()) for file in self.files for found in file.all_warnings]
        return warnings + [
            f"{_place(stack[-1])}: the {noun(section)} '{card_id}' overrides {_place(stack[-2])}"
            for section, stacks in self.raw_cards.items()
            for card_id, stack in stacks.items()
            if len(stack) > 1
        ]

    def node(self, raw_card: RawCard) -> Node:
        """A card's tree with `extends` applied."""
        return _merged(self._lineages.get(raw_card, (raw_card,)))

    def built(self, raw_card: RawCard) -> BaseModel | None:
        return self._built.get(raw_card)

    def check_ids(self, ids: Iterable[tuple[str, Node]], report: ProblemCollector) -> None:
        for section, node in ids:
            if (card_id := as_id(node.value)) not in self.raw_cards[section]:
                self._unknown(section, card_id, node, report)

    def has_all(self, model: BaseModel) -> bool:
        """Whether every card that the model needs, however indirectly, is there and valid."""
        try:
            cards_needed(self.cards, model)
        except BadInput:
            return False
        return True

    def _unknown(self, section: str, card_id: str, node: Node, report: ProblemCollector) -> None:
        if not any(file.may_hide(card_id) for file in self.files):
            report.add(node.problem(unknown_id(section, card_id, self.raw_cards[section])))

    def _build_file(self, file: ContentFile, report: ProblemCollector) -> None:
        report.add(*file.problems)
        values = 0
        for raw_card in file.raw_cards:
            self.check_ids(raw_card.ids, report)
            if not (lineage := self._lineage(raw_card, report)):
                continue
            values += sum(ancestor.size for ancestor in lineage)
            if values > MOST_VALUES:
                message = f"the file is past the limit of {MOST_VALUES:,} values after 'extends'"
                raise BadInput(raw_card.node.problem(f"{message}; split it up"))
            self._lineages[raw_card] = lineage
            card, problems = _build(lineage)
            report.add(*problems)
            if card is not None:
                self._built[raw_card] = card

    def _lineage(self, raw_card: RawCard, report: ProblemCollector) -> Lineage | None:
        lineage = [raw_card]
        while extends := lineage[-1].extends:
            parent = self._parent(lineage[-1])
            if parent is None:
                self._unknown(raw_card.section, as_id(extends.value), extends, report)
                return None
            if parent in lineage:
                loop = lineage[lineage.index(parent) :]
                names = " -> ".join(card.id for card in (*loop, parent))
                assert parent.extends
                message = f"'extends' goes round in a loop ({names}); write one card out in full"
                report.add(parent.extends.problem(message))
                return None
            if len(lineage) > MOST_DEPTH:
                message = f"'extends' is nested past the limit of {MOST_DEPTH}; shorten the chain"
                report.add(raw_card.node.problem(message))
                return None
            lineage.append(parent)
        return tuple(lineage)

    def _parent(self, raw_card: RawCard) -> RawCard | None:
        """The card that this one extends, as its own layer sees it, whatever overrides it above."""
        assert raw_card.extends
        stack = self.raw_cards[raw_card.section].get(as_id(raw_card.extends.value), [])
        if raw_card in stack:
            return stack[max(stack.index(raw_card) - 1, 0)]
        seen = [other for other in stack if self._rank[other] <= self._rank[raw_card]]
        return (seen or stack)[-1] if stack else None

    def _winners(self, section: str) -> dict[str, Any]:
        stacks = self.raw_cards[section].items()
        return {name: self._built[stack[-1]] for name, stack in stacks if stack[-1] in self._built}

    def _check_units(self) -> None:
        """Report units that cannot use what they carry, blaming any override that caused it."""
        for unit_id, unit in self.cards.units.items():
            carried = [("weapons", name) for name in unit.weapons]
            carried += [("gear", name) for name in unit.gear]
            if not all(name in getattr(self.cards, section) for section, name in carried):
                continue
            raw_card = self.raw_cards["units"][unit_id][-1]
            for fault in entry_faults(ForceEntry(unit=unit_id), self.cards):
                parts = [
                    raw_card,
                    *(self.raw_cards[section][name][-1] for section, name in carried),
                ]
                blamed = max(parts, key=self._rank.__getitem__)
                node = self.node(raw_card).find(fault.steps) if blamed is raw_card else blamed.node
                self.problems[self._file[blamed]].append(node.problem(fault.message))


def _place(raw_card: RawCard) -> str:
    return f"{short_path(raw_card.node.file or '')}:{raw_card.node.line}"


def _merged(lineage: Lineage) -> Node:
    return reduce(overlay, (raw_card.node for raw_card in reversed(lineage)))


@lru_cache(maxsize=2048)
def _build(lineage: Lineage) -> tuple[BaseModel | None, list[Problem]]:
    report = ProblemCollector()
    card = validate(_merged(lineage), section_record(lineage[0].section).model, report)
    return card, report.problems
