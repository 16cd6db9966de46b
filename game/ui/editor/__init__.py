"""The table editor. `scene` is the screen, and `draft` the scenario being edited."""
