"""After a battle: who lives, which wounds close, and which linger."""

from collections import Counter

from game.campaign.camp.karma import pay_karma, require_karma
from game.campaign.camp.membership import record_death
from game.campaign.campaign import ActionBody, Campaign, campaign_action, require
from game.campaign.engine_sandbox import AttributeTest, EngineSandbox, roll_test
from game.campaign.state import JournalDie, Member
from game.content.text.names import tallied
from game.content.text.phrases import counted


def roll_survival(campaign: Campaign, member: Member) -> None:
    """A removed model's survival tests. One that fails them all is dying: karma may yet save it."""
    dice = []
    for _ in range(campaign.camp_rules.wounds.failures_kill):
        test = EngineSandbox(campaign, member).test("end")
        passed, die = roll_test(campaign, test)
        dice.append(die)
        if passed:
            break
        member.wounds += 1
    member.dying = not passed
    if not passed:
        fate = f"fails {counted(len(dice), 'Endurance test')}, and is dying"
    elif failures := len(dice) - 1:
        fate = f"fails {counted(failures, 'Endurance test')}, then passes one and lives"
    else:
        fate = "passes an Endurance test, and lives"
    campaign.note(f"{member.name}, who fell, {fate}.", "plain" if passed else "bad", dice)


def survival_reroll(
    campaign: Campaign, member: Member, with_luck: bool
) -> tuple[AttributeTest, int]:
    """The reroll of the last survival test, and its price in karma."""
    member.wounds -= 1  # That test's own wound had not been taken when it was rolled.
    test = EngineSandbox(campaign, member).test("end", add="luc" if with_luck else None)
    member.wounds += 1
    spends = campaign.camp_rules.karma
    return test, spends.reroll_with_luck if with_luck else spends.reroll


@campaign_action("triage")
def reroll_survival(campaign: Campaign, member: Member, with_luck: bool) -> ActionBody:
    require(member.dying, f"{member.name} is not dying.")
    test, price = survival_reroll(campaign, member, with_luck)
    require_karma(campaign, price)
    yield
    passed, die = roll_test(campaign, test)
    if passed:
        member.dying, member.wounds = False, member.wounds - 1
        campaign.note(f"Karma is kind: {member.name} breathes again.", "good", [die])
    else:
        campaign.note(f"The reroll fails {member.name} too.", "bad", [die])
        record_death(campaign, member, "wounds")
    pay_karma(campaign, price)


def medic_of(campaign: Campaign, patient: Member) -> Member | None:
    return next((each for each in campaign.band.fit if each.number == patient.medic), None)


def first_aid(campaign: Campaign, medic: Member) -> AttributeTest:
    """A hard Intelligence test, on the medic's own wounds or another's."""
    test = EngineSandbox(campaign, medic).test("int", hard=True)
    return test._replace(label=f"first aid from {medic.name}")


def best_care(campaign: Campaign, patient: Member, medic: Member | None) -> AttributeTest:
    """A hard Endurance test, or first aid if that is the likelier."""
    tests = [EngineSandbox(campaign, patient).test("end", hard=True)]
    tests += [first_aid(campaign, medic)] if medic else []
    return max(tests, key=lambda test: test.value)


@campaign_action("triage")
def assign_medic(campaign: Campaign, patient: Member, medic: Member | None) -> ActionBody:
    """Give the patient a medic, who leaves any other patient. A medic may tend itself."""
    require(patient.wounds and not patient.dying, f"{patient.name} has no wounds to tend.")
    require(medic is None or medic in campaign.band.fit, "That model is in no state to help.")
    yield
    for member in campaign.band.members:
        if medic and member.medic == medic.number:
            member.medic = None
    patient.medic = medic.number if medic else None


def pair_medics(campaign: Campaign) -> None:
    """The best medics go to the worst hurt, where they do better than the patient alone."""
    free = {each: first_aid(campaign, each).value for each in campaign.band.fit}
    for patient in sorted(campaign.band.members, key=lambda each: -each.wounds):
        medic = max(free, key=lambda each: (free[each], each is patient), default=None)
        alone = best_care(campaign, patient, None)
        helps = medic and best_care(campaign, patient, medic) != alone
        if assign_medic(campaign, patient, medic if helps else None).attempt() and medic and helps:
            del free[medic]


def draw_lingering(campaign: Campaign) -> str:
    """Draw a lingering wound. Cards that models hold are left out, unless that leaves none."""
    deck = Counter(
        {name: card.count for name, card in campaign.camp_rules.lingering_wounds.items()}
    )
    held = Counter(w for band in campaign.progress.bands for m in band.members for w in m.lingering)
    return campaign.pick(list(((deck - held) or deck).elements()))


@campaign_action("triage")
def heal_wounds(campaign: Campaign) -> ActionBody:
    yield
    band, rules = campaign.band, campaign.camp_rules.wounds
    for member in [member for member in band.members if member.dying]:
        record_death(campaign, member, "wounds")
    # Everyone is tended at once, so a medic's own wounds count whoever comes first.
    cares = [(m, best_care(campaign, m, medic_of(campaign, m))) for m in band.members if m.wounds]
    for member, care in cares:
        passed, die = roll_test(campaign, care)
        need = rules.heal_on - rules.care * passed
        rolls = [campaign.roll(rules.heal_die) for _ in range(member.wounds)]
        drawn = []
        for _ in (roll for roll in rolls if roll < need):
            member.lingering.append(draw_lingering(campaign))
            drawn.append(campaign.camp_rules.wound_card(member.lingering[-1]).name)
        text = (
            f"{member.name} relies on {care.label}, which needs {care.value} or less and "
            f"{'works' if passed else 'fails'}. Each wound then heals on {need} or more: "
            f"{_healed_text(len(rolls) - len(drawn), len(rolls))}."
        )
        text += f" Lingering: {tallied(drawn)}." if drawn else ""
        dice = [die, *(JournalDie(rules.heal_die, roll) for roll in rolls)]
        campaign.note(text, "bad" if drawn else "good", dice)
        member.wounds, member.medic = 0, None
    campaign.progress.phase = "camp"


def _healed_text(healed: int, wounds: int) -> str:
    if wounds == 1:
        return "the only one does" if healed else "the only one does not"
    if healed == wounds:
        return "all of them do"
    return f"{healed or 'none'} of the {wounds} {'do' if healed > 1 else 'does'}"
