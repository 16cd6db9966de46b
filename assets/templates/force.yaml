# A force. Its id is this file's name. Take it to any scenario whose caps it fits:
#   wasteland play SCENARIO --forces THIS-FILE,raiders
# `wasteland list` names the cards, and `wasteland check` says why a force is illegal.
format: 1
name: Ferry Patrol
text: Three neighbours and a grudge.    # flavour only

force:
  - unit: fence-watcher
    name: Old Bess                # optional
    leader: trail-boss            # one model in the force may have one
    gear: [long-scope]            # beside any that the unit's card has
    # heroic: true                # +1 Health, Luck, Criticals, V.A.T.S. and more use icons

  - unit: dirt-farmer
    count: 2                      # one unit of two models
    weapons: [pipe-carbine]       # instead of the card's

# Cards of your own can travel with the force. Name their files:
# cards: [my-cards.yaml]
# or write `units:`, `weapons:`, `gear:` and `leaders:` sections here.
