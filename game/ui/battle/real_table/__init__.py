"""The battle screen as the referee of a real table."""
