"""The player's settings, kept in their own folder between runs."""

from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, PositiveInt, ValidationError
from pydantic_core import from_json

from game.battle.automatic_answers import Prompts
from game.content import folders
from game.content.editing.saving import fingerprint, write_file
from game.content.errors import BadInput


def settings_file() -> Path:
    return folders.user_folder() / "settings.json"


class Settings(BaseModel):
    """The player's settings. Change them with `App.change_settings`, which also saves them."""

    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    full_screen: bool = False
    window_size: tuple[PositiveInt, PositiveInt] | None = None
    """The window's size in points, as it was last left outside full screen."""
    scale: Annotated[float, Field(ge=0.75, le=2)] | None = None
    """The interface's scale, or None to follow the window's size."""
    animation_speed: Annotated[float, Field(ge=0.25, le=100)] = 1
    volume: Annotated[float, Field(ge=0, le=1)] = 0.6
    prompts: tuple[Prompts, Prompts] = ("attack", "attack")
    """When each side is asked about Luck and reactions."""
    names: tuple[str, str] = ("", "")
    """What the person who last played each side was called."""
    own_name: str = ""
    """What this player is called by a friend elsewhere."""

    def prompts_with(self, side: int, mode: Prompts) -> list[Prompts]:
        return [mode if each == side else old for each, old in enumerate(self.prompts)]

    def changed(self, **changes: Any) -> Self:
        return self.model_validate(self.model_dump() | changes)

    @classmethod
    def load(cls) -> Self:
        """The saved settings, with the default for whatever is missing or damaged."""
        try:
            saved = dict(from_json(settings_file().read_text(encoding="utf-8-sig")))
        except (OSError, ValueError, TypeError):
            return cls()
        try:
            return cls.model_validate(saved)
        except ValidationError as error:
            damaged = {fault["loc"][0] for fault in error.errors()}
            return cls.model_validate({k: v for k, v in saved.items() if k not in damaged})

    @classmethod
    def save(cls, **changes: Any) -> None:
        """Store these changes, and keep any that another window has made. Raises BadInput."""
        seen = fingerprint(settings_file())
        text = cls.load().changed(**changes).model_dump_json(indent=2)
        write_file(settings_file(), text.encode(), seen=seen, loader=cls._check)

    @classmethod
    def _check(cls, path: Path) -> None:
        try:
            cls.model_validate_json(path.read_bytes())
        except ValidationError as error:
            raise BadInput(error.errors()[0]["msg"]) from None
