"""The cards, the table and the mission as flat arrays, filled from the engine's functions."""
