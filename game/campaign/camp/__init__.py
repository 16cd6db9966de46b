"""What a warband does between battles."""
