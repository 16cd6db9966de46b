"""A warband's run of linked battles, and the camps between them.

customs    the numbers and decks         story      a campaign as its author writes it
book       all that one campaign needs   records    all that changes as it is played
campaign   the two together, and deeds   saves      the file
fielding   a member as ordinary cards    bedside    a member's tests, put to the engine
jobs       from the notice to the fight  aftermath  what a battle leaves
wounds, night, recruits, kit, trade, salvage, levels, ghouls, karma: what is done in camp
days       the round of a day            auto       the AI plays it all
    sensible, arming: the bookkeeping, done for the player
"""
