"""Where the shipped data and the user's own files live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout keeps it beside the package.
_DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent

ASSETS = _DATA / "assets"
DOCS = _DATA / "docs"
UNITS = _DATA / "units"
SCENARIOS = _DATA / "scenarios"
EDITOR_SCHEMA = ASSETS / "schema" / "wasteland.schema.json"


def user_folder() -> Path:
    """The folder of the user's cards, scenarios, saves and settings."""
    chosen = os.environ.get("WASTELAND_HOME")
    return Path(chosen or platformdirs.user_data_path("wasteland-skirmish", appauthor=False))


def table_cache() -> Path:
    """Where the AI keeps what it has worked out for tables. It can be deleted."""
    chosen = os.environ.get("WASTELAND_CACHE")
    return Path(chosen or platformdirs.user_cache_path("wasteland-skirmish", appauthor=False))


def unpacked_packs() -> Path:
    """Where packs are unpacked to be read, each as `DIGEST/NAME.zip/`. It can be deleted."""
    return Path(os.path.realpath(user_folder())) / "unpacked"


def pack_folder_of(path: Path) -> Path | None:
    """The folder of the unpacked pack that this file is in."""
    if "unpacked" in path.parts and path.is_relative_to(home := unpacked_packs()):
        return home.joinpath(*path.relative_to(home).parts[:2])
    return None
