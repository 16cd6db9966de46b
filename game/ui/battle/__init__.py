"""The battle screen (`scene`), the end screen (`end`) and the replay viewer (`replay`).

    stage      the layout, camera and ruler that the battle and the replay share
    seated     a stage with a player at it: selecting, pointing and clicking
    session    who answers each decision, undo and saving; `thinker` is the AI's process
    hand       what the player has selected and picked, and so what a click would be
    pointer    turns the mouse into a `plan`, by way of `reach` and the `preview` modules
    prompts    Luck, reactions and other questions; `commands` and `guidance` are the rest
    playback   shows events in order, as `clips`, in the `tray` and in the `log`
    board      the table and its models, with `mission`, `zones` and `overlay`
    panels     everything round the table

Nothing here states a rule: legality comes from `engine.why_not`, and numbers from `game.rules`.
"""
