"""A battle with scripted dice, fed through the engine's own door.

    game = Script({"ann": at(10, 10)}, {"bob": at(10, 15, armour=3)})
    game.shoot(game.ann, game.bob, skill=2, armour=4)
    assert game.bob.damage == 2

Dice are keywords, given by what they show, with a list for several of one kind:
`skill=7`, `"X"` or `"1+AP"`; `armour=3`; `damage="blank"`, `accuracy="2 accuracy"`,
`special="bottle+star"`; `flip=True`; `direction=3` (o'clock); `event=id`; `find` and `site` by
position. A roll that the script does not give is left waiting, and a face that is not used fails.
"""

from game.rules import engine
from game.rules.abilities.activated import UseAbility
from game.rules.attacks import Fight, Shoot
from game.rules.core.dice import HEADS, Icons
from game.rules.core.events import Attacked, SkillRolled
from game.rules.core.luck import LuckOffer, UseLuck
from game.rules.core.state import Decline, Roll
from game.rules.movement import Move
from game.rules.movement.charge import Charge, charge_path
from game.rules.turn.activation import ChooseAction, EndActivation
from game.rules.turn.reactions import Prepare
from game.rules.turn.rounds import AdvantageRoll, ChooseFirstTurn, GiveFirstTurn, Ready, Turn
from tests.support.cards import RADIUS, at, setup_of


def face_showing(state, die, shown):
    """The index of a face of the die that shows this."""
    box = state.battlefield.dice
    if die.name == "skill":
        return [str(face) for face in box.skill].index("1+CP" if shown == 1 else str(shown))
    if die.name == "armour":
        return box.armour.index(shown)
    if die.name in box.effect:
        icons = []
        for part in shown.replace("blank", "").split("+"):
            count, _, icon = part.rpartition(" ")
            icons += [icon] * int(count or 1)
        return box.effect[die.name].index(Icons.from_names(icons))
    if die.name == "flip":
        return HEADS if shown else 1 - HEADS
    if die.name == "event":
        return (state.deck or state.battlefield.scenario.events).index(shown)
    return shown % die.sides


class Script:
    """Takes what `setup_of` takes, or a ready `setup`. Models are attributes, by name."""

    def __init__(self, south=None, north=None, *, setup=None, **scenario):
        self.setup = setup or setup_of(south, north, **scenario)
        self.state, self.log = engine.begin(self.setup)

    def __getattr__(self, name):
        for model in self.state.models:
            if model.name.lower().replace(" ", "") == name:
                return model
        raise AttributeError(name)

    # What can be seen

    @property
    def waiting(self):
        return self.state.waiting

    @property
    def dice(self):
        """The names of the dice that the battle waits for."""
        rolling = isinstance(self.waiting, Roll)
        return [die.name for die in self.waiting.dice(self.state)] if rolling else []

    @property
    def luck_offer(self):
        """The use of Luck that is on offer, if any."""
        return self.waiting.use if isinstance(self.waiting, LuckOffer) else None

    @property
    def ap(self):
        return self.state.active.ap

    @property
    def attack(self):
        """The latest attack, as it was aimed."""
        return self.events(Attacked)[-1].attack

    @property
    def needed(self):
        """The skill value of the latest roll."""
        return self.events(SkillRolled)[-1].result.value

    def events(self, kind):
        return [event for event in self.log if isinstance(event, kind)]

    def choices(self, kind=object):
        return [choice for choice in engine.choices(self.state) if isinstance(choice, kind)]

    def why_not(self, action):
        return engine.why_not(self.state, action)

    # Inputs

    def do(self, answer, **faces):
        self.log += engine.apply(self.state, answer)
        self.roll(**faces)

    def roll(self, **faces):
        left = {name: list(f) if isinstance(f, list) else [f] for name, f in faces.items()}
        while self.dice and any(left.get(name) for name in self.dice):
            short = [name for name in self.dice if len(left.get(name, ())) < self.dice.count(name)]
            assert not short, f"the roll is {self.dice}, and the script lacks {short}"
            dice = self.waiting.dice(self.state)
            shown = tuple(face_showing(self.state, die, left[die.name].pop(0)) for die in dice)
            self.log += engine.apply(self.state, shown)
        unused = {name: shown for name, shown in left.items() if shown}
        assert not unused, f"{unused} never rolled; at {type(self.waiting).__name__} {self.dice}"

    def luck(self, works=True, **faces):
        self.do(UseLuck(), flip=works)
        self.roll(**faces)

    def decline(self, **faces):
        self.do(Decline(), **faces)

    def end_activation(self, **faces):
        self.do(EndActivation(), **faces)

    # Passing time: everyone else does nothing

    def activate(self, model, **faces):
        """Go on to the model's next activation, in the next round if it is used."""
        if self.state.activation_of(model):
            self.end_activation()
        while not self.state.activation_of(model):
            if isinstance(self.waiting, Turn) and Ready(model.id) in self.choices():
                self.do(Ready(model.id))
                break
            self._idle(first=model.side)
        self.roll(**faces)

    def end_round(self, **faces):
        """Go on to the end of the round, or until something needs an answer."""
        number = self.state.round
        while self.state.round == number and isinstance(self.waiting, _IDLE):
            self._idle(first=0)
        self.roll(**faces)

    def _idle(self, first):
        assert isinstance(self.waiting, _IDLE), f"the script must answer {self.waiting!r}"
        if isinstance(self.waiting, AdvantageRoll):
            self.do((0,))
        elif isinstance(self.waiting, ChooseFirstTurn):
            self.do(GiveFirstTurn(first))
        elif isinstance(self.waiting, Turn):
            self.do(self.choices()[0])
        else:
            self.end_activation()

    # Actions: each first activates the model, if it is to be an action of its own

    def act(self, kind, model, faces=None, pace="action", **fields):
        if pace in ("action", "free") and not self.state.activation_of(model):
            self.activate(model)
        self.do(kind(model=model.id, pace=pace, **fields), **faces or {})

    def shoot(self, model, target, weapon=0, pace="action", critical=False, **faces):
        self.act(Shoot, model, faces, pace, target=target.id, weapon=weapon, critical=critical)

    def fight(self, model, target, weapon=None, pace="action", critical=False, **faces):
        """With its first melee weapon, unless a slot is given."""
        if weapon is None:
            weapon = [each.skill for each in model.profile.weapons].index("melee")
        self.act(Fight, model, faces, pace, target=target.id, weapon=weapon, critical=critical)

    def move(self, model, *path, pace="action", **faces):
        self.act(Move, model, faces, pace, path=tuple((float(x), float(y)) for x, y in path))

    def charge(self, model, target, bonus="damage", battle_cry=False, pace="action", **faces):
        path = charge_path(self.state, model, target, pace)
        assert path, f"{model.name} has no way to charge {target.name}"
        fields = {"target": target.id, "path": path, "bonus": bonus, "battle_cry": battle_cry}
        self.act(Charge, model, faces, pace, **fields)

    def prepare(self, model, pace="action"):
        self.act(Prepare, model, pace=pace)

    def use(self, model, target=None, which=0, **faces):
        """One of its activated abilities, by position."""
        power = model.profile.activated[which]
        fields = {"ability": power.key, "target": target and target.id}
        self.act(UseAbility, model, faces, power.ability.use, **fields)


_IDLE = AdvantageRoll, ChooseFirstTurn, Turn, ChooseAction


class Duel(Script):
    """`attacker` at (10, 10), with `target` due north across a gap. A gap of 0 engages them.

    Keys that begin `attacker_` or `target_` are that model's; the rest are the scenario's.
    """

    def __init__(self, weapon=None, gap=5, friends=None, enemies=None, **keys):
        attacker, target = (
            {key.removeprefix(who): keys.pop(key) for key in list(keys) if key.startswith(who)}
            for who in ("attacker_", "target_")
        )
        if weapon:
            attacker["weapons"] = weapon
        south = {"attacker": at(10, 10, **attacker), **(friends or {})}
        north = {"target": at(10, 10 + 2 * RADIUS + gap, **target), **(enemies or {})}
        super().__init__(south, north, **keys)

    def shoot(self, model=None, target=None, **keys):
        super().shoot(model or self.attacker, target or self.target, **keys)

    def fight(self, model=None, target=None, **keys):
        super().fight(model or self.attacker, target or self.target, **keys)

    def charge(self, model=None, target=None, **keys):
        super().charge(model or self.attacker, target or self.target, **keys)
