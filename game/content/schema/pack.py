"""What a pack says of itself."""

from typing import Annotated

from pydantic import Field

from game.content.schema.fields import Name, Schema


class PackInfo(Schema):
    """Names the pack that this file is in, or that `export` makes of it."""

    name: Name
    author: Annotated[str, Field(max_length=80)] = ""
    version: Annotated[str, Field(max_length=20)] = ""

    def __str__(self) -> str:
        return f"{self.name} {self.version}".strip() + f", by {self.author}" * bool(self.author)
