"""What `export` does for a sheet and for a pack."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from game.cli.shared import warn
from game.content.editing.saving import check_writable, fingerprint
from game.content.errors import BadInput, Problem, ProblemCollector
from game.content.library import Library
from game.content.loading.error_messages import explain
from game.content.loading.files import PACK_SUFFIX, SHEET_SUFFIXES, is_file
from game.content.packs.making import gather, write_pack
from game.content.packs.reading import read_paths
from game.content.picks import files_among, picks_of
from game.content.schema.fields import as_id
from game.content.schema.pack import PackInfo
from game.content.sheets.reading import Spreadsheet
from game.content.sheets.writing import write_sheet
from game.content.text.phrases import counted


class Exported(NamedTuple):
    files: list[Path]
    summary: str


def export_file(
    out: Path, names: Sequence[str], library: Library, about: dict[str, str], overwrite: bool
) -> Exported:
    """Write the sheet or the pack that `out` names. `about` overrides the files' `pack:`."""
    is_pack = out.suffix.lower() == PACK_SUFFIX
    if not is_pack and out.suffix.lower() not in SHEET_SUFFIXES:
        fix = (
            "end it with .xlsx, .csv or .zip, or add --as png or --as tts for a folder of pictures"
        )
        raise BadInput(Problem(out, None, f"this name says nothing that can be written; {fix}"))
    seen = fingerprint(out)
    check_writable(out)
    if not overwrite:
        _check_replaceable(out, library)

    files = read_paths(files_among(names))
    ids = [name for name in names if not files_among([name])]
    scenarios = [as_id(name) for name in ids if is_pack and as_id(name) in library.scenarios]
    ids = [name for name in ids if as_id(name) not in scenarios or _is_card(name, library)]
    picks = [(card.section, card.id) for file in files for card in file.raw_cards]
    picks += picks_of(ids, library)
    scenarios += [as_id(file.path.stem) for file in files if is_pack and file.scenario]
    if not picks and not scenarios:
        raise BadInput(Problem(names[0], None, "this has no cards to export"))

    if not is_pack:
        sheet = write_sheet(out, picks, library)
        for warning in sheet.warnings:
            warn(warning)
        beside = f", and {counted(len(sheet.files) - 1, 'picture')} beside it" * bool(
            sheet.files[1:]
        )
        return Exported(sheet.files, f"Wrote {counted(sheet.cards, 'card')} to {out}{beside}.")
    stated = next((file.pack.model_dump() for file in reversed(files) if file.pack), {})
    info = _pack_info({"name": out.stem[:80], **stated, **about})
    contents = gather(picks, scenarios, library)
    pack = write_pack(out, info, contents, library, seen)
    for warning in pack.warnings:
        warn(warning)
    held = {
        "card": contents.card_count,
        "scenario": len(contents.scenarios),
        "picture": pack.pictures,
    }
    listed = ", ".join(counted(number, word) for word, number in held.items() if number)
    return Exported([out], f"Wrote the pack {info} ({listed}) to {out}.")


def _is_card(name: str, library: Library) -> bool:
    return any(as_id(name) in ids for ids in library.sources.values())


def _pack_info(about: dict[str, str]) -> PackInfo:
    try:
        return PackInfo.model_validate(about)
    except ValidationError as error:
        raise BadInput(Problem(None, None, fault.message) for fault in explain(error)) from None


def _check_replaceable(out: Path, library: Library) -> None:
    """An earlier export can be made again. Somebody's own work cannot."""
    if not (is_file(out) and out.stat().st_size):
        return
    files = read_paths([out])
    in_use = {source.file for sources in library.sources.values() for source in sources.values()}
    if not all(file.readable for file in files):
        why = "this file holds something other than cards"
    elif {file.identity for file in files} & {file.resolve() for file in in_use}:
        why = "cards are being read from this file"
    elif out.suffix.lower() in SHEET_SUFFIXES and Spreadsheet(out, ProblemCollector()).has_notes:
        why = "this sheet has notes of its own"
    else:
        return
    fix = "choose another name, or add --overwrite"
    raise BadInput(Problem(out, None, f"{why}, so it was left alone; {fix}"))
