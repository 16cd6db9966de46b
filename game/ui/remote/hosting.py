"""Hosting: choose where to listen, pass the invitation on, and wait for the guest."""

from collections.abc import Sequence
from functools import partial

from game.art.palette import ACCENT, BAD, GOOD, MUTED
from game.battle.seats import GUEST, LONGEST_NAME, Seat
from game.content.errors import BadInput
from game.content.setup import Setup
from game.net.addresses import LOOPBACK, own_addresses
from game.net.ends import Host, host
from game.net.invitation import Invitation, read_invitation
from game.ui.common.installed import Installed
from game.ui.common.previews import show_table
from game.ui.kit import Box, Ui
from game.ui.kit.dialogs import Message
from game.ui.remote.invitations import copy_invitation
from game.ui.remote.lobby import Lobby
from game.ui.setup.scene import SetupScene


class HostSetupScene(SetupScene):
    """The usual set-up, with a guest on the second side."""

    def __init__(self, installed: Installed) -> None:
        super().__init__(installed)
        self.plan.seats[1].player = GUEST


class HostScene(Lobby[Host]):
    """Nothing listens until Invite is pressed, unless it is given an `end` that already does."""

    def __init__(
        self, installed: Installed, setup: Setup, seats: Sequence[Seat], end: Host | None = None
    ) -> None:
        super().__init__(end, next((seat.name for seat in seats if seat.name), ""))
        self.installed, self.setup, self.seats = installed, setup, seats
        self.addresses = own_addresses()
        self.address = next(iter(self.addresses))
        self.outside = ""
        """The address by which a friend beyond the home network reaches this computer."""

    def begin(self, end: Host) -> None:
        super().begin(end)
        match end.about_guests_force(self.installed.library.cards):
            case [line]:
                self.app.toast(line)
            case [_, *_] as lines:
                self.app.push(Message("Your guest's force", "\n\n".join(lines)))

    def build(self, ui: Ui) -> None:
        page = ui.page("Host a battle", back=self.close).centred(1100, 470)
        table = ui.panel(page.cut_left(420, 10))
        ui.text(table.cut_bottom(30), self.setup.scenario.name, 22, ACCENT, face="title")
        show_table(ui, table, self.setup)
        body = ui.panel(page, pad=20)
        if self.end:
            self._waiting(ui, body, self.end)
        else:
            self._choices(ui, body)

    def _choices(self, ui: Ui, body: Box) -> None:
        words = (
            "Your friend's game connects straight to this one, with no account and no server. "
            "You will get an invitation to send them, and nobody can join without it."
        )
        ui.paragraph(body, words, 16, gap=20)
        spot = ui.field(body, "Your name", height=36)
        ui.entry(spot, "Your name", self.name, self.set("name"), limit=LONGEST_NAME)
        options = {address: f"{address} ({name})" for address, name in self.addresses.items()}
        spot = ui.field(body, "Listen on", height=36)
        ui.dropdown(spot, "Listen on", options, self.address, self.set("address"))
        words = "Choose the network that you share with your friend: your home's, or a VPN's."
        ui.paragraph(body, words, 14, MUTED)
        spot = body.cut_bottom(44).cut_right(220)
        ui.button(spot, "Invite", self._invite, key="return", style="primary", size=20)

    def _waiting(self, ui: Ui, body: Box, end: Host) -> None:
        invitation, fault = self._invitation(end)
        ui.paragraph(body, "Send this invitation to your friend, who pastes it under Join.", 16)
        lines = str(invitation).rsplit("/", 2)
        well = ui.panel(body.cut_top(88), pad=10, edge=ACCENT)
        for line in (f"{lines[0]}/", f"{lines[1]}/", lines[2]):
            ui.text(well.cut_top(22, 0), line, 16, ACCENT)
        copy = partial(copy_invitation, self.app, invitation)
        ui.button(
            body.cut_top(42, 24).cut_left(280),
            "Copy the invitation",
            copy,
            key="return",
            icon="copy",
            style="primary",
            disabled=fault,
        )
        if end.negotiating:
            ui.text(body.cut_bottom(28), "Your friend is here, and is getting ready.", 18, GOOD)
        else:
            ui.text(body.cut_bottom(28), f"Waiting for your friend at {end.invitation.place}.", 18)
        if end.invitation.address == LOOPBACK:
            words = "Only this computer can reach that address, unless you set up a tunnel to it."
        else:
            words = (
                f"Is your friend beyond your network? Have your router forward TCP port "
                f"{end.invitation.port} to {end.invitation.address}, and type its public address."
            )
        ui.paragraph(body, words, 14, MUTED)
        spot = ui.field(body, "Outside address", height=34)
        hint = "Optional: an address, or address:port"
        ui.entry(spot, "Outside address", self.outside, self.set("outside"), placeholder=hint)
        ui.paragraph(body, fault, 14, BAD)

    def _invitation(self, end: Host) -> tuple[Invitation, str]:
        """The invitation with any outside address in it, or else why that cannot be."""
        own = end.invitation
        for place in (f"{self.outside.strip()}:{own.port}", self.outside.strip() or own.place):
            try:
                found = read_invitation(f"wasteland://{place}/{own.pin}/{own.token}")
            except BadInput:
                continue
            return found, ""
        return own, "That is no address. Type one such as 203.0.113.7 or home.example.org."

    def _invite(self) -> None:
        name = self.name.strip()
        first = next((seat for seat in self.seats if seat.is_human), None)
        seats = [seat._replace(name=name) if seat is first else seat for seat in self.seats]
        try:
            self.end = host(self.setup, seats, self.address)
        except BadInput as error:
            self.app.push(Message("The battle cannot be hosted", str(error)))
        else:
            self.app.change_settings(own_name=name)
