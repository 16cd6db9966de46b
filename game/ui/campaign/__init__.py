"""The campaign's screens. `scene` shows whichever phase the campaign is in.

Nothing here states a rule: each button is a `CampaignAction`, which knows why it cannot be done.
"""
