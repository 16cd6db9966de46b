"""The campaign's screens.

    start      campaigns under way, and a new one      scene      a campaign, phase by phase
    header     the day, the level and the stores       report     the journal, with its dice
    notices    the choice of job                       muster     the eve of a battle
    camp       the fire and its tabs, which are:       ending     how it came out
    infirmary, sheet (one model), supper, market, hiring (with `recruit`)
    fireside   the picture of the camp                 parts      what they have in common

Nothing here states a rule: each button is a `Deed`, which knows why it cannot be done.
"""
