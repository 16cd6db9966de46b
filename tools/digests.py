"""Print the digests of seeded battles and of a short campaign: `python -m tools.digests`.

A change that is meant to alter no behaviour must leave this output the same.
"""

import os
from hashlib import blake2b
from pathlib import Path
from tempfile import TemporaryDirectory

from game.ai.players import play_out
from game.ai.roster import make_player
from game.battle.battle import Battle
from game.battle.saves import battle_json
from game.campaign.autoplay.play import play
from game.campaign.days import start_campaign
from game.campaign.definition import load_definition, story_path
from game.campaign.saves import SaveFile
from game.content.library import load_library
from game.content.rule_switches import RADIATION_SETS, with_optional_rules

SEEDS = {"random": 2, "rookie": 2}
VETERAN_SCENARIOS = ("first-blood", "fuel-run", "glass-crater")
CAMPAIGN_BATTLES = 3


def fingerprint(data: bytes) -> str:
    return blake2b(data, digest_size=8).hexdigest()


def print_battle(label, setup, player, seed):
    """Print the battle's own digest, which covers its inputs and events, and one of its save."""
    battle = Battle(setup, seed, (player, player))
    for _ in play_out(battle, [make_player(player), make_player(player)]):
        pass
    print(label, player, seed, battle.digest, fingerprint(battle_json(battle)))


def print_battles():
    library = load_library()
    for number, name in enumerate(sorted(library.scenarios)):
        plain = library.setup(name)
        switches = ["zones", "karma", "breaking", RADIATION_SETS[number % len(RADIATION_SETS)]]
        optional = with_optional_rules(plain, switches, library.cards, library.rules)
        seeds = SEEDS | {"veteran": int(name in VETERAN_SCENARIOS)}
        for label, setup in ((name, plain), ("+".join([name, *switches]), optional)):
            for player, count in seeds.items():
                for seed in range(count):
                    print_battle(label, setup, player, seed)


def print_campaign(path):
    """Print one digest of all the saves that the campaign makes, step by step."""
    campaign = start_campaign(load_definition(story_path(None)), 1, "rookie")
    file, digest = SaveFile(path, campaign), ""
    for _ in play(campaign, CAMPAIGN_BATTLES, "rookie"):
        file.save()
        digest = fingerprint(digest.encode() + path.read_bytes())
    print("campaign", len(campaign.progress.fought), "battles", digest)


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        # The user's own cards and scenarios must not change the result.
        os.environ["WASTELAND_HOME"] = home
        print_battles()
        print_campaign(Path(home, "campaign.json"))
