"""The battle screen (`scene`), the end screen (`end`) and the replay viewer (`replay`).

Nothing here states a rule: legality comes from `engine.why_not`, and numbers from `game.rules`.
"""
