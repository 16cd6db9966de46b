"""Listing and scoring the options at a decision, and turning one into an action."""
