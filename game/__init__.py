"""Wasteland Skirmish: one rules engine, and the board, AI and lab that use it."""
