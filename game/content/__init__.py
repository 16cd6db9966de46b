"""What people write in YAML: cards, forces, scenarios and the ruleset."""
