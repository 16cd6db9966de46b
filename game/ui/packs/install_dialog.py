"""The question that a pack or a sheet is installed through, whether it was picked or dropped."""

from collections import Counter
from functools import partial
from pathlib import Path

from game.content.errors import BadInput
from game.content.loading.references import noun
from game.content.packs.installing import Offer
from game.content.packs.reading import Key, named
from game.content.text.phrases import capital, counted
from game.ui.kit.dialogs import Message, Question
from game.ui.kit.widgets import Action

_MOST_WARNINGS = 5


class InstallDialog(Question):
    def __init__(self, path: Path) -> None:
        super().__init__("", "", {})
        self.path = path

    def enter(self) -> None:
        try:
            offer = Offer(self.path)
        except BadInput as error:
            self.title, self.text = f"{self.path.name} cannot be installed", str(error)
            self.answers, self.cancel = {}, "Close"
            return
        self.title = f"Install {offer.pack.info.name if offer.pack else self.path.name}?"
        self.text, self.cancel = "\n\n".join(_paragraphs(offer)), "Cancel"
        plain = partial(self._install, offer, rename=False)
        self.answers = {}
        if offer.pack and offer.clashes.every:
            self.answers["Keep both"] = partial(self._install, offer, rename=True)
        if not offer.clashes.packs:
            verb = (
                "Install as it is" if self.answers else "Replace" if offer.replaces else "Install"
            )
            self.answers[verb] = plain

    def resume(self) -> None:
        """Of several files that were dropped at once, another may just have been installed."""
        self.enter()

    def then(self, action: Action | None) -> Action:
        """It closes last, so that the screen beneath resumes with the new cards installed."""

        def finish() -> None:
            if action:
                action()
            self.close()

        return finish

    def _install(self, offer: Offer, rename: bool) -> None:
        try:
            path = offer.install(rename)
        except BadInput as error:
            self.app.push(Message("It was not installed", str(error)))
            return
        self.app.toast(f"Installed {offer.pack.info.name if offer.pack else path.name}.")


def tally(keys: list[Key]) -> str:
    """Such as "3 units, 1 weapon"."""
    counts = Counter(section for section, _ in keys)
    nouns = {section: noun(section) + " card" * (section == "gear") for section in counts}
    return ", ".join(counted(counts[section], nouns[section]) for section in counts) or "no cards"


def _paragraphs(offer: Offer) -> list[str]:
    held = tally([*offer.cards, *(("scenarios", name) for name in offer.scenarios)])
    clashes = offer.clashes
    found = [f"{offer.pack.info}: {held}." if offer.pack else f"It has {held}."]
    if offer.replaces and offer.replaces != offer.path:
        found.append(f"It replaces the {offer.replaces.name} that you have installed.")
    elif not offer.pack:
        found.append(
            "A copy goes in your data folder. To change it, edit that or install it again."
        )
    found += [
        f"The pack {pack.info.name} has its own version of {named(keys)}."
        for pack, keys in clashes.packs.items()
    ]
    if clashes.own:
        wins = "As it is, yours would be played." if offer.pack else "Only one of each is played."
        found.append(f"You have your own version of {named(clashes.own)}. {wins}")
    if clashes.built_in:
        found.append(f"It changes what is built in: {named(clashes.built_in)}.")
    if offer.pack and clashes.every:
        example = next(iter(offer.new_ids.values()))
        copy = "in its installed file" if offer.replaces == offer.path else "as it is installed"
        found.append(f"“Keep both” changes this pack's ids {copy}, to ones like '{example}'.")
    warnings = [capital(problem.message) + "." for problem in offer.warnings]
    more = len(warnings) - _MOST_WARNINGS
    return found + warnings[:_MOST_WARNINGS] + [f"And {more} more warnings."] * (more > 0)
