"""Whether a force or a scenario that fits its schema is also legal and playable."""
