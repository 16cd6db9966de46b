"""Abilities and conditions: modifiers, triggers, effects, selectors and limits."""
