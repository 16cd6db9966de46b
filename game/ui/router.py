"""The scenes that other scenes open, by name, so that no scene imports the next.

A scene's module is imported when it is first asked for, which keeps the menu quick to open.
"""

from pkgutil import resolve_name
from typing import Literal

from game.ui.kit import Scene

Route = Literal[
    "battle",
    "battle_end",
    "builder",
    "campaign",
    "campaigns",
    "editor",
    "host",
    "join",
    "lobby",
    "install",
    "packs",
    "print",
    "real_table",
    "reconnect",
    "replay",
    "rules",
    "saves",
    "setup",
    "tutorial",
    "workshop",
]

ROUTES: dict[Route, str] = {
    "battle": "game.ui.battle.scene:BattleScene",
    "battle_end": "game.ui.battle.end:EndScene",
    "builder": "game.ui.builder.scene:BuilderScene",
    "campaign": "game.ui.campaign.scene:CampaignScene",
    "campaigns": "game.ui.campaign.start:CampaignsScene",
    "editor": "game.ui.editor.scene:EditorScene",
    "host": "game.ui.remote.hosting:HostSetupScene",
    "join": "game.ui.remote.joining:JoinScene",
    "lobby": "game.ui.remote.hosting:HostScene",
    "install": "game.ui.packs.install_dialog:InstallDialog",
    "packs": "game.ui.packs.scene:PacksScene",
    "print": "game.ui.print_scene:PrintScene",
    "real_table": "game.ui.battle.real_table.scene:RealTableScene",
    "reconnect": "game.ui.remote.opening:resumed_scene",
    "replay": "game.ui.battle.replay:ReplayScene",
    "rules": "game.ui.rulebook.scene:RulesScene",
    "saves": "game.ui.menu.saves:SavesScene",
    "setup": "game.ui.setup.scene:SetupScene",
    "tutorial": "game.ui.tutorial.scene:FirstBattle",
    "workshop": "game.ui.workshop.scene:WorkshopScene",
}


def make_scene(route: Route, /, *arguments: object, **options: object) -> Scene:
    """A new scene of the named kind. The arguments are those of its constructor."""
    scene: Scene = resolve_name(ROUTES[route])(*arguments, **options)
    return scene
