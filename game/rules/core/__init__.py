"""What every rule uses: the state, events, profiles, dice, skill rolls, Luck and measuring."""
