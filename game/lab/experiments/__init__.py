"""Which battles the lab plays, with which forces, and what it records of each."""
