"""Making a pack of some cards and scenarios."""

import io
import zipfile
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from game.content.editing.saving import write_file
from game.content.editing.writing import tidy_yaml
from game.content.errors import BadInput
from game.content.exporting import Data, Pictures, cards_data, data_of, with_needs
from game.content.library import Library
from game.content.loading.references import SECTIONS
from game.content.loading.schema_types import (
    ListOf,
    MapOf,
    Scalar,
    SchemaType,
    record_for,
    record_of,
)
from game.content.loading.validation import FORMAT
from game.content.packs.archive import forget, unpacked
from game.content.packs.reading import Key, is_same_card
from game.content.picks import Pick
from game.content.schema.cards import Cards
from game.content.schema.pack import PackInfo
from game.content.schema.ruleset import Ruleset
from game.content.schema.scenario import Scenario


@dataclass
class Contents:
    """What goes in a pack, as plain data."""

    cards: dict[str, dict[str, Data]]
    """By section and id."""
    scenarios: dict[str, Data]
    """By id. Each has under `cards` those that are different in it alone."""

    @property
    def card_count(self) -> int:
        return sum(map(len, self.cards.values()))

    @property
    def by_key(self) -> dict[Key, Data]:
        parts = {**self.cards, "scenarios": self.scenarios}
        return {(part, name): data for part in parts for name, data in parts[part].items()}

    def renamed(self, ids: Mapping[Key, str]) -> "Contents":
        """With these new ids, wherever the old ones are named."""

        def of_cards(cards: Data) -> Data:
            return {
                section: {ids.get((section, name), name): card for name, card in found.items()}
                for section, found in _renamed(cards, record_of(Cards), ids).items()
            }

        scenarios = {}
        for name, written in self.scenarios.items():
            scenarios[ids.get(("scenarios", name), name)] = scenario = _renamed(
                written, record_of(Scenario), ids
            )
            if "cards" in written:
                scenario["cards"] = of_cards(written["cards"])
            if "house_rules" in written:
                scenario["house_rules"] = _renamed(written["house_rules"], record_of(Ruleset), ids)
        return Contents(of_cards(self.cards), scenarios)


class WrittenPack(NamedTuple):
    pictures: int
    warnings: list[str]


def gather(picks: Iterable[Pick], scenarios: Collection[str], library: Library) -> Contents:
    """The picks and the scenarios, with all that they need that is not built in."""
    bare, paths = library.built_in_only(), {library.scenario_path(name) for name in scenarios}

    def is_shared(section: str, name: str) -> bool:
        """A scenario's change to a built-in card must not spread to other battles."""
        source = library.sources[section].get(name)
        return bool(source and not (source.file in paths and name in bare.sources[section]))

    picks, written = [pick for pick in picks if pick[0] not in SECTIONS or is_shared(*pick)], {}
    for scenario in scenarios:
        setup, own = library.setup(scenario), []
        for section, cards in setup.cards:
            for name, card in cards.items():
                if is_shared(section, name) and card == getattr(library.cards, section)[name]:
                    picks += [(section, name)] * (not library.sources[section][name].built_in)
                elif not is_same_card(card, getattr(bare.cards, section).get(name)):
                    own.append((section, name))
        written[scenario] = data_of(setup.scenario)
        if own:
            written[scenario]["cards"] = cards_data(own, setup.cards)
    needed = [pick for pick in with_needs(picks, library) if is_shared(*pick)]
    return Contents(cards_data(needed, library.cards), written)


def write_pack(
    path: Path, info: PackInfo, contents: Contents, library: Library, seen: str | None
) -> WrittenPack:
    """Write a pack that works with only the built-in cards, or raise BadInput."""
    art, maps = Pictures("pictures"), Pictures("pictures")
    documents = {"pack.yaml": {"pack": data_of(info), **art.carried(contents.cards)}}
    for name, scenario in contents.scenarios.items():
        documents[f"scenarios/{name}.yaml"] = maps.carried(scenario)
    files = {
        name: tidy_yaml({"format": FORMAT, **data}).encode() for name, data in documents.items()
    }
    files |= art.files | {f"scenarios/{name}": data for name, data in maps.files.items()}

    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)  # With no date, the same cards make the same file.
            member.external_attr = 0o644 << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)

    def read_back(draft: Path) -> None:
        folder = unpacked(draft)
        problems = library.built_in_only().check([folder])
        forget(folder)
        if problems:
            raise BadInput(problems)

    write_file(path, out.getvalue(), seen=seen, loader=read_back)
    return WrittenPack(len(art.files) + len(maps.files), art.warnings + maps.warnings)


def _renamed(value: Any, kind: SchemaType, ids: Mapping[Key, str], key: str = "") -> Any:
    if isinstance(value, list):
        item = kind.item if isinstance(kind, ListOf) else kind
        return [_renamed(inner, item, ids, key) for inner in value]
    if isinstance(kind, ListOf):
        return _renamed(value, kind.item, ids, key)
    if isinstance(value, dict):
        if isinstance(kind, MapOf):
            return {name: _renamed(inner, kind.value, ids) for name, inner in value.items()}
        fields = record.fields if (record := record_for(kind, value.get("kind"))) else {}
        return {name: _renamed(inner, fields.get(name), ids, name) for name, inner in value.items()}
    if isinstance(kind, Scalar) and isinstance(value, str):
        # Any word is a faction, so the schema does not mark one as a card's id.
        section = "factions" if key == "faction" else kind.refers
        return ids.get((section or "", value), value)
    return value
