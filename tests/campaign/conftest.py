import pytest

from tests.campaign.camping import empty_camp


@pytest.fixture
def camp(home):
    return empty_camp()
