# A weapon. Change what you like: `wasteland check` names any mistake.
# Sticks: orange 2", yellow 4", red 6", green 8", blue 10", black 12".
format: 1

weapons:
  my-weapon:                  # the id, which units and forces use
    name: Rivet Rifle
    text: Built for girders.  # flavour only
    skill: rifle              # melee, pistol, rifle, heavy or throw
    cost: 12                  # in caps
    damage: 2
    type: physical            # physical, energy or radiation

    # A gun's two sticks lie end to end, and `long` is optional.
    # Dice: damage, accuracy, reduction, special.
    short: {stick: green, dice: [damage, special]}
    long: {stick: red, dice: [special]}
    # A melee or thrown weapon has this instead of `short` and `long`:
    # dice: [damage, special]

    # What a model with Criticals gets for this many Critical Points.
    critical: {points: 3, damage: 1, dice: [damage]}

    # What the bottle, star and blast icons buy on a hit. docs/abilities.md lists every effect.
    effects:
      - {cost: star, do: {inflict: injured-leg}}
      - {cost: [bottle, bottle], damage: 1}

    # blast: orange           # hits every model in a circle this wide
    # uses: 3                 # attacks a battle
    # faction: raiders        # only this faction may take it
