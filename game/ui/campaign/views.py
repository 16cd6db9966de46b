"""What the campaign's panels need from the scene that shows them."""

from collections.abc import Callable
from typing import Any, Protocol

from game.campaign.campaign import Campaign, CampaignAction
from game.campaign.state import Member
from game.ui.kit import Box, SceneHost


class CampaignView(Protocol):
    """A campaign, and the means to act on it so that each action is reported and saved."""

    campaign: Campaign
    app: SceneHost

    def do(self, action: Callable[[], object], report: str = "") -> None: ...

    def offer(
        self, rect: Box, label: str, action: CampaignAction, *, report: str = "", **look: Any
    ) -> None: ...


class CampView(CampaignView, Protocol):
    """Adds what the player is looking at in camp: the tab, the member and the member's page."""

    tab: str
    page: str
    chosen: Member | None
    latest: str
    skips_battle: bool
    """Whether the battle about to begin is to be played with no animation."""

    @property
    def member(self) -> Member | None: ...

    def set(self, attribute: str) -> Callable[[Any], None]: ...
