"""Pictures of models, with their health and badges."""
