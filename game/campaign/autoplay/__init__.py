"""Playing a campaign, or only its camp, automatically."""
