import pytest

from tests.lab.shelf import lab_library


@pytest.fixture
def library():
    return lab_library()
