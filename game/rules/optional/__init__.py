"""The optional rules: zones, radiation and karma."""
