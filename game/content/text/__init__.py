"""Rules text, generated from abilities and objectives."""
