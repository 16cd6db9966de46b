"""The camp screen and its tabs."""
