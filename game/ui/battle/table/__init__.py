"""Drawing the table and everything on it."""
