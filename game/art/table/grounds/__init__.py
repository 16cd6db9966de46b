"""The grounds that a table can have, one to a module."""

from game.art.table.grounds import city, desert, marsh, snow, vault
from game.art.table.grounds.base import Ground
from game.content.schema.words import GroundName

GROUNDS: dict[GroundName, Ground] = {
    "desert": desert.GROUND,
    "city": city.GROUND,
    "marsh": marsh.GROUND,
    "snow": snow.GROUND,
    "vault": vault.GROUND,
}
