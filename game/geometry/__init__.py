"""Shapes, sight, cover and paths on a table, in inches. Knows no cards and no rule numbers."""
