"""The user's YAML files, as the builder, the workshop and the editor change them."""
