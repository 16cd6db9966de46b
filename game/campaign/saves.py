"""A campaign's save file: its definition, its progress and any battle under way."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from pydantic import BaseModel

from game.battle.autosaves import campaigns_folder, dated_files, safe_player_name
from game.battle.envelope import read_envelope, refusal, sealed
from game.battle.saves import battle_from, battle_json
from game.campaign.campaign import Campaign
from game.campaign.definition import CampaignDefinition
from game.campaign.state import Progress
from game.content.editing.saving import GuardedFile
from game.content.errors import BadInput
from game.content.pictures import for_a_file_in
from game.rules.serialization import to_json

KIND = "campaign"
_NOTHING = msgspec.Raw(b"null")


class SavedCampaign(msgspec.Struct):
    title: str
    progress: Progress
    definition: msgspec.Raw = msgspec.field(name="book")
    battle: msgspec.Raw = _NOTHING


class SaveFile:
    """A campaign, and the file that it is kept in."""

    def __init__(self, path: Path, campaign: Campaign) -> None:
        self._file, self.campaign = GuardedFile(path), campaign
        # In full, so that a later change of a default cannot change a campaign under way.
        definition = campaign.definition.model_dump_json(
            exclude_none=True, context=for_a_file_in(None)
        )
        self._stored_definition = msgspec.Raw(definition)

    @classmethod
    def resumed(cls, path: Path) -> "SaveFile":
        """Open a saved campaign. Raises BadInput, and never changes the file."""
        before_reading = GuardedFile(path)
        file = cls(path, load_campaign(path))
        file._file = before_reading
        return file

    @property
    def path(self) -> Path:
        return self._file.path

    def save(self) -> str | None:
        """Save the campaign. If the file has changed, save a copy and return words that say so.

        Raises BadInput, and then the file is as it was.
        """
        campaign = self.campaign
        battle = msgspec.Raw(battle_json(campaign.battle)) if campaign.battle else _NOTHING
        saved = SavedCampaign(
            campaign.story.name, campaign.progress, self._stored_definition, battle
        )
        return self._file.save(sealed(KIND, to_json(saved)), load_campaign)


@lru_cache(maxsize=1)
def _definition_from(stored: bytes) -> CampaignDefinition:
    """The definition in these bytes. It is cached, since each save is read back."""
    return CampaignDefinition.model_validate(msgspec.json.decode(stored))


def _card(kind: type[BaseModel], value: Any) -> BaseModel:
    return kind.model_validate(value)


def _read(path: Path) -> SavedCampaign:
    return msgspec.json.decode(read_envelope(path, KIND), type=SavedCampaign, dec_hook=_card)


def load_campaign(path: Path) -> Campaign:
    """The campaign in a save file. Raises BadInput, and never changes the file."""
    try:
        saved = _read(path)
        definition = _definition_from(bytes(saved.definition))
        battle = None if saved.battle == _NOTHING else battle_from(bytes(saved.battle))
    except (ValueError, LookupError, RecursionError) as error:
        message = f"does not hold a campaign that this version can read: {error}"
        raise refusal(path, message) from None
    saved.progress.opponent = safe_player_name(saved.progress.opponent)
    for band in saved.progress.bands:
        band.stand_in = band.stand_in and safe_player_name(band.stand_in)
    if battle:
        battle.players = tuple(map(safe_player_name, battle.players))
    return Campaign(definition, saved.progress, battle)


class CampaignSummary(NamedTuple):
    """A saved campaign as a list shows it. One that cannot be read has only a `fault`."""

    path: Path
    modified: float
    title: str = ""
    progress: Progress | None = None
    fault: str = ""

    @property
    def is_under_way(self) -> bool:
        return self.progress is not None and self.progress.phase != "ended"


def saved_campaigns() -> Iterator[CampaignSummary]:
    """A summary of each saved campaign, newest first."""
    for modified, path in dated_files(campaigns_folder()):
        try:
            saved = _read(path)
        except (BadInput, ValueError, RecursionError) as error:
            yield CampaignSummary(path, modified, fault=str(error))
        else:
            yield CampaignSummary(path, modified, saved.title, saved.progress)
