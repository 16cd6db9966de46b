"""Straight after a battle: last chances for the dying, and a medic for each of the wounded."""

from __future__ import annotations

from functools import partial

from game.art.palette import BAD, MUTED
from game.campaign.camp import wounds
from game.campaign.engine_sandbox import chance_of
from game.campaign.state import Member
from game.content.text.phrases import counted
from game.ui.campaign.views import CampaignView
from game.ui.campaign.widgets import face, row
from game.ui.kit import Box, Ui


def show_triage(ui: Ui, body: Box, view: CampaignView) -> None:
    campaign, rules = view.campaign, view.campaign.camp_rules.wounds
    ui.paragraph(
        body,
        f"Each wound heals on {rules.heal_on}+ on a d{rules.heal_die}, or on "
        f"{rules.heal_on - rules.care}+ after a hard test of Endurance, or of a medic's "
        "Intelligence. A medic has one patient, which may be itself. What does not heal, lingers.",
        colour=MUTED,
    )
    hurt = sorted((m for m in campaign.band.members if m.wounds), key=lambda m: not m.dying)
    aid = {
        medic: chance_of(campaign, wounds.first_aid(campaign, medic)) for medic in campaign.band.fit
    }
    with ui.scroll(body, "Wounded") as column:
        for member in hurt:
            if member.dying:
                _dying(ui, column, view, member)
            else:
                _patient(ui, column, view, member, aid)
        if not hurt:
            ui.paragraph(column, "There is nobody left to tend.", 16)


def _dying(ui: Ui, column: Box, view: CampaignView, member: Member) -> None:
    campaign, words = view.campaign, "Karma buys one reroll of the last survival test."
    title = f"{member.name} is dying"
    spots = row(ui, column, face(campaign, member), title, words, 165, 205, colour=BAD, height=58)
    for spot, name, with_luck in zip(spots, ("Reroll", "With LUC"), (False, True), strict=True):
        test, price = wounds.survival_reroll(campaign, member, with_luck)
        view.offer(
            spot,
            f"{name}: {member.name}",
            wounds.reroll_survival(campaign, member, with_luck),
            report="A last chance",
            text=f"{name} {chance_of(campaign, test):.0%}",
            detail=f"{price} karma",
        )


def _patient(
    ui: Ui, column: Box, view: CampaignView, member: Member, aid: dict[Member, float]
) -> None:
    campaign = view.campaign
    medic = wounds.medic_of(campaign, member)
    care = wounds.best_care(campaign, member, medic)
    title = f"{member.name}: {counted(member.wounds, 'wound')}"
    words = f"Relies on {care.label}, which works {chance_of(campaign, care):.0%} of the time."
    (spot,) = row(ui, column, face(campaign, member), title, words, 250, height=50)
    busy = {each.medic for each in campaign.band.members if each is not member}
    options: dict[Member | None, str] = {None: "No medic"}
    for each in sorted(aid, key=lambda each: -aid[each]):
        options[each] = f"{each.name}, {aid[each]:.0%}{' (busy)' * (each.number in busy)}"
    ui.dropdown(spot, f"Medic for {member.name}", options, medic, partial(_assign, view, member))


def _assign(view: CampaignView, patient: Member, medic: Member | None) -> None:
    view.do(wounds.assign_medic(view.campaign, patient, medic))
