import pytest

from tests.lab.library import lab_library


@pytest.fixture
def library():
    return lab_library()
