"""Pictures of the table: ground, terrain, markers and animations."""
