"""Everything that changes in a campaign, as plain data."""

from collections import Counter
from typing import Literal

from msgspec import Struct, field

from game.campaign.schema.camp_rules import Difficulty, SalvageKind, Supply, Way
from game.content.schema.cards import Unit
from game.content.schema.words import Attribute, KarmaKind, Skill

Phase = Literal["founding", "jobs", "muster", "battle", "triage", "camp", "ended"]
Food = Literal["rations", "tainted_rations", "junk", "nothing"]
Drink = Literal["water", "dirty_water", "tainted_water", "nothing"]
Tone = Literal["plain", "good", "bad", "story"]


class Member(Struct, eq=False):
    """One model of a warband, with all that it keeps between battles."""

    number: int
    name: str
    card: Unit
    """Its own copy of its unit card, which levels and radiation rewrite."""
    weapons: list[str] = []
    gear: list[str] = []
    perks: list[str] = []
    """Perks, traits and upgrades: they cannot be handed on."""
    wrecks: list[str] = []
    leader: str | None = None
    heroic: bool = False
    origins: tuple[str, ...] = ()
    illiterate: bool = False
    tag_skills: list[Skill] = []
    skill_points: dict[Skill, int] = {}
    unspent_points: int = field(default=0, name="unspent")
    perk_picks: int = field(default=0, name="picks")
    """Perks or traits that it has still to choose."""
    mutations_drawn: list[str] = field(default_factory=list, name="drawn")
    mutation: str | None = None
    benched: bool = False
    wounds: int = 0
    """The wounds from the last battle that triage has still to deal with."""
    dying: bool = False
    medic: int | None = None
    lingering: list[str] = []
    resting_wound: str | None = field(default=None, name="rest")
    """The lingering wound that tonight's rest goes to; the worst if None."""
    food: Food | None = None
    drink: Drink | None = None
    """What it prefers to drink, or None for the best there is."""
    spent_abilities: list[str] = field(default_factory=list, name="spent")
    """Abilities that sit out the next battle."""
    rads: float = 0.0
    radiation: int = 0
    bed_days: int = field(default=0, name="bed")
    """Days until it is a ghoul."""
    attribute_points: int = field(default=0, name="growth")
    """Attribute points that a new ghoul has still to spend."""
    battles: int = 0


class Salvage(Struct, frozen=True, order=True):
    kind: SalvageKind
    number: int


class MarketItem(Struct, frozen=True, order=True):
    section: Literal["weapons", "gear"]
    id: str


def carried(member: Member) -> list[MarketItem]:
    weapons = [MarketItem("weapons", weapon) for weapon in member.weapons]
    return weapons + [MarketItem("gear", gear) for gear in member.gear]


class PendingRecruit(Struct):
    """A recruit who has been paid for, and is being made."""

    way: Way
    origins: list[str]
    """The recruit's origins, primary first."""
    name: str
    scores: dict[Attribute, int] = {}
    """Its attributes, which are empty until the dice are rolled."""
    dice: dict[Attribute, tuple[int, ...]] = {}
    """What gave each score that no origin set, best first."""
    free: bool = False


class DeadMember(Struct, frozen=True):
    name: str
    day: int
    cause: str


class Warband(Struct):
    """One player's members, stores and karma."""

    name: str
    caps: int = 0
    members: list[Member] = []
    supplies: dict[Supply, int] = {}
    salvage: list[Salvage] = []
    stash: list[MarketItem] = []
    karma: dict[KarmaKind, int] = {}
    karma_spent: int = 0
    level: int = 1
    wins: int = 0
    pay: int = 0
    """The last job's caps, before levels."""
    pay_rises: int = field(default=0, name="raises")
    """How many times karma has raised the last job's pay."""
    for_sale: list[MarketItem] = []
    for_hire: list[str] = []
    pending_recruit: PendingRecruit | None = field(default=None, name="draft")
    graves: list[DeadMember] = []
    gifts: list[MarketItem | Supply] = []
    """What it holds at the founding and did not buy, and so cannot sell back at full price."""
    stand_in: str | None = None
    """The AI that fights its battle today, if its player does not."""

    def has(self, supply: Supply) -> int:
        return self.supplies.get(supply, 0)

    def add(self, supply: Supply, amount: int) -> None:
        self.supplies[supply] = max(self.has(supply) + amount, 0)

    def holdings(self) -> list[MarketItem | Supply]:
        """An item for each card and each supply that the warband has, whoever carries it."""
        held: list[MarketItem | Supply] = [*self.stash, *Counter(self.supplies).elements()]
        return held + [item for member in self.members for item in carried(member)]

    def bought(self, thing: MarketItem | Supply) -> bool:
        """At the founding, whether it holds one of these that it paid for."""
        return thing not in self.gifts or self.holdings().count(thing) > self.gifts.count(thing)

    def spend_gift(self, thing: MarketItem | Supply) -> None:
        if thing in self.gifts:
            self.gifts.remove(thing)

    @property
    def fit(self) -> list[Member]:
        return [member for member in self.members if not member.bed_days and not member.dying]

    @property
    def fielded(self) -> list[Member]:
        return [member for member in self.fit if not member.benched]


class JournalDie(Struct, frozen=True):
    """A die for the journal to show."""

    sides: int | None
    """None for the Skill die, whose `face` is then an index."""
    face: int


class JournalEntry(Struct, frozen=True, omit_defaults=True):
    day: int
    band: int
    text: str
    tone: Tone = "plain"
    dice: tuple[JournalDie, ...] = ()


class BattleSummary(Struct, frozen=True):
    chapter: str
    job: int
    winner: int | None
    score: tuple[int, int]


class Progress(Struct):
    """Where a campaign stands, with its warbands and its journal."""

    seed: int
    opponent: str
    """The AI's level, or `human` for a second warband."""
    bands: list[Warband]
    chapter: str
    """The id of the current chapter, or of the ending that the story has reached."""
    phase: Phase = "founding"
    turn: int = 0
    """The index of the warband whose player is acting."""
    job: int = 0
    day: int = 1
    sunny: bool = True
    rolls: int = 0
    members_added: int = field(default=0, name="enrolled")
    fought: list[BattleSummary] = []
    journal: list[JournalEntry] = []
    champion: int | None = None
    """The warband that won the campaign."""
    may_rewind: bool = False
    """Whether its battles can be rewound, as chosen when it began."""
    difficulty: Difficulty = "normal"
