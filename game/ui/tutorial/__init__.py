"""The guided first battle: the real board and engine, led by the data in `assets/tutorial`."""
