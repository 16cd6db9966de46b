"""The schemas of cards, forces, scenarios and the ruleset."""
