"""A warband's run of linked battles, and the camps between them.

customs    the numbers and decks         story      a campaign as its author writes it
book       all that one campaign needs   records    all that changes as it is played
campaign   the two together, and deeds   saves      the file
fielding   a member as ordinary cards    bedside    a member's tests, put to the engine
grounds    a job's table and enemy       faults     whether a story hangs together
jobs       from the notice to the fight  aftermath  what a battle leaves
days       the round of a day            auto       the AI plays it all

What is done in camp: wounds, meals, night, recruits, roll_call, kit, trade, salvage, levels, ghouls
and karma. `sensible` and `arming` do it for the player.
"""
