"""Asking the engine which parts of a card or a force can have no effect."""
