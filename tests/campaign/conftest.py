import pytest

from tests.campaign.helpers import empty_camp


@pytest.fixture
def camp(home):
    return empty_camp()
