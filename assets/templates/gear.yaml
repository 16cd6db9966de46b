# A gear card. Change what you like: `wasteland check` names any mistake.
format: 1

gear:
  my-gear:                    # the id, which a force lists under a model's `gear`
    name: Bent Bipod
    text: Level, if you lean a little.    # flavour only
    kind: mod                 # mod, armour, power_armour, perk, chem, food, upgrade or item
    cost: 6                   # in caps
    fits: [rifle, heavy]      # for a mod: the weapons that it goes on
    # bodies: [human, ghoul]  # who may take it; anyone if left out

    # docs/abilities.md lists every word, and `wasteland show` prints the rules text.
    abilities:
      - if: {self: {moved: false}}
        modify: {dice: [accuracy]}

  # Armour replaces the unit's ratings:
  # my-gear-coat:
  #   name: Plated Coat
  #   kind: armour
  #   cost: 10
  #   armour: {physical: 2, energy: 1}

  # A chem or a food is used up by its `use` ability:
  # my-gear-tonic:
  #   name: Bitter Tonic
  #   kind: chem
  #   cost: 6
  #   abilities:
  #     - use: free
  #       do: {boost: {special: {per: 2}}, lasts: {activations: 3}}
