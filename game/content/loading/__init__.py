"""Reading YAML files into the schemas, with a line number for every error."""
