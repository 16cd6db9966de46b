from tests.ui.conftest import app  # noqa: F401  Surfaces need a display to convert to.
