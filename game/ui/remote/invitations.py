"""The invitation on the clipboard."""

import pygame

from game.net.invitation import Invitation
from game.ui.kit import SceneHost


def copy_invitation(app: SceneHost, invitation: Invitation) -> None:
    pygame.scrap.put_text(str(invitation))
    app.toast("The invitation is copied. Send it to your friend, and to nobody else.")


def pasted_text() -> str:
    return " ".join(pygame.scrap.get_text()[:2000].split())
