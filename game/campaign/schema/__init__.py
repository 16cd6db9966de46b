"""The schemas of a campaign file and of the camp rules, and their checks."""
