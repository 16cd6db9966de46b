"""The rules engine. It has no window and never rolls a die: start at `engine`."""
