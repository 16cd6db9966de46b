"""The battle screen, the end screen and the replay viewer.

    scene      the battle: input, and what is on screen     stage      what it shares with `replay`
    session    decisions, undo, saving, the AI's turns      thinker    the AI's own process
    hand       the player's selection, and what a click     reach      where a move can end
               would be
    plan       what a click would do, ready to draw         preview*   a plan for each action
    prompts    Luck, reactions and other questions          coach      the seam for a guided battle
    playback   events in order, as `clips`, `tray`, `log`   board      the table, `mission`, models
    panels     everything round the table                   menu, end, replay, report

Nothing here states a rule: legality comes from `engine.why_not`, and numbers from `game.rules`.
"""
