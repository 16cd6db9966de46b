"""Writing users' YAML files, and changing them without losing their comments."""
