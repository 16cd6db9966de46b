"""Rounds and turns: activations, Action Points, Prepare and reactions, and creatures."""
