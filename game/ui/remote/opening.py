"""Which screen an end of a connection is at: still in its lobby, or in its battle."""

from game.net.ends import Guest, Host, resume
from game.net.offers import offered_setup
from game.ui.common.installed import Installed
from game.ui.kit import Scene, SceneHost
from game.ui.remote.battle import RemoteBattleScene
from game.ui.remote.hosting import HostScene
from game.ui.remote.joining import JoinScene


def scene_for(
    app: SceneHost,
    installed: Installed | None,
    end: Host | Guest,
    name: str = "",
    force: str | None = None,
) -> Scene:
    """`name` and `force` are a guest's first choices."""
    if end.ledger:
        return RemoteBattleScene(app, end)
    if isinstance(end, Guest):
        return JoinScene(installed or Installed(), end, name, force)
    assert end.terms.offer
    return HostScene(installed or Installed(), offered_setup(end.terms.offer), (), end)


def resumed_scene(app: SceneHost, seed: int) -> Scene:
    """Take up the battle with this seed. Raises BadInput."""
    return scene_for(app, None, resume(seed))
