"""What the screens for hosting and joining share."""

from typing import Generic, TypeVar

from game.net.ends import Guest, Host
from game.net.exchange import Notice
from game.ui.kit import Scene
from game.ui.remote.battle import RemoteBattleScene

End = TypeVar("End", Host, Guest)


class Lobby(Scene, Generic[End]):
    """Looks after an end until the battle is agreed, and then hands it to the battle screen."""

    def __init__(self, end: End | None, name: str) -> None:
        self.end: End | None = end
        self.name = name
        self._seen: object = None

    def enter(self) -> None:
        self.name = self.name or self.app.settings.own_name

    def leave(self) -> None:
        self.hang_up()

    def hang_up(self) -> None:
        if end := self.end:
            self.end = None
            end.close()

    def begin(self, end: End) -> None:
        self.end = None
        self.app.reset(RemoteBattleScene(self.app, end))

    def update_beneath(self) -> None:
        if self.end:
            self.end.poll()

    def update(self, seconds: float) -> None:
        if (end := self.end) is None:
            return
        end.poll()
        if end.ledger:
            self.begin(end)
            return
        while end.news:
            if isinstance(news := end.news.popleft(), Notice):
                self.app.toast(news.text, bad=True)
        if (now := (end.trouble, end.halted, end.negotiating, end.terms.offer)) != self._seen:
            self._seen = now
            self.refresh()
