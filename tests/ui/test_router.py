from pkgutil import resolve_name
from typing import get_args

import pytest

from game.ui.router import ROUTES, Route


@pytest.mark.parametrize("route", get_args(Route))
def test_every_route_leads_to_something_that_makes_a_scene(route):
    assert callable(resolve_name(ROUTES[route]))
