"""Paths round terrain and bases, and the ground that a base can reach."""
