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
        top = {file.identity: file for layer in layers for file in layer if file.drafts}
        self._rank: dict[RawCard, int] = {}
        self._file: dict[RawCard, ContentFile] = {}
        self.drafts: dict[str, dict[str, list[RawCard]]] = {section: {} for section in SECTIONS}
        self.files: list[ContentFile] = []
        for rank, layer in enumerate(layers):
            for file in layer:
                if file in self.files or (file.drafts and top[file.identity] is not file):
                    continue
                self.files.append(file)
                for draft in file.drafts:
                    self._rank[draft], self._file[draft] = rank, file
                    self.drafts[draft.section].setdefault(draft.id, []).append(draft)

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
        """One line for each card that overrides another."""
        return [
            f"{_place(stack[-1])}: the {noun(section)} '{card_id}' overrides {_place(stack[-2])}"
            for section, stacks in self.drafts.items()
            for card_id, stack in stacks.items()
            if len(stack) > 1
        ]

    def node(self, draft: RawCard) -> Node:
        """A card's tree with `extends` applied."""
        return _merged(self._lineages.get(draft, (draft,)))

    def built(self, draft: RawCard) -> BaseModel | None:
        return self._built.get(draft)

    def check_ids(self, ids: Iterable[tuple[str, Node]], report: ProblemCollector) -> None:
        for section, node in ids:
            if (card_id := as_id(node.value)) not in self.drafts[section]:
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
            report.add(node.problem(unknown_id(section, card_id, self.drafts[section])))

    def _build_file(self, file: ContentFile, report: ProblemCollector) -> None:
        report.add(*file.problems)
        values = 0
        for draft in file.drafts:
            self.check_ids(draft.ids, report)
            if not (lineage := self._lineage(draft, report)):
                continue
            values += sum(ancestor.size for ancestor in lineage)
            if values > MOST_VALUES:
                message = f"the file is past the limit of {MOST_VALUES:,} values after 'extends'"
                raise BadInput(draft.node.problem(f"{message}; split it up"))
            self._lineages[draft] = lineage
            card, problems = _build(lineage)
            report.add(*problems)
            if card is not None:
                self._built[draft] = card

    def _lineage(self, draft: RawCard, report: ProblemCollector) -> Lineage | None:
        lineage = [draft]
        while extends := lineage[-1].extends:
            parent = self._parent(lineage[-1])
            if parent is None:
                self._unknown(draft.section, as_id(extends.value), extends, report)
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
                report.add(draft.node.problem(message))
                return None
            lineage.append(parent)
        return tuple(lineage)

    def _parent(self, draft: RawCard) -> RawCard | None:
        """The card that this one extends, as its own layer sees it, whatever overrides it above."""
        assert draft.extends
        stack = self.drafts[draft.section].get(as_id(draft.extends.value), [])
        if draft in stack:
            return stack[max(stack.index(draft) - 1, 0)]
        seen = [other for other in stack if self._rank[other] <= self._rank[draft]]
        return (seen or stack)[-1] if stack else None

    def _winners(self, section: str) -> dict[str, Any]:
        stacks = self.drafts[section].items()
        return {name: self._built[stack[-1]] for name, stack in stacks if stack[-1] in self._built}

    def _check_units(self) -> None:
        """Report units that cannot use what they carry, blaming any override that caused it."""
        for unit_id, unit in self.cards.units.items():
            carried = [("weapons", name) for name in unit.weapons]
            carried += [("gear", name) for name in unit.gear]
            if not all(name in getattr(self.cards, section) for section, name in carried):
                continue
            draft = self.drafts["units"][unit_id][-1]
            for fault in entry_faults(ForceEntry(unit=unit_id), self.cards):
                parts = [draft, *(self.drafts[section][name][-1] for section, name in carried)]
                blamed = max(parts, key=self._rank.__getitem__)
                node = self.node(draft).find(fault.steps) if blamed is draft else blamed.node
                self.problems[self._file[blamed]].append(node.problem(fault.message))


def _place(draft: RawCard) -> str:
    return f"{short_path(draft.node.file or '')}:{draft.node.line}"


def _merged(lineage: Lineage) -> Node:
    return reduce(overlay, (draft.node for draft in reversed(lineage)))


@lru_cache(maxsize=2048)
def _build(lineage: Lineage) -> tuple[BaseModel | None, list[Problem]]:
    report = ProblemCollector()
    card = validate(_merged(lineage), section_record(lineage[0].section).model, report)
    return card, report.problems
