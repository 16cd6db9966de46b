# A faction. A unit joins it with `faction: my-faction`. `wasteland check` names any mistake.
format: 1

factions:
  my-faction:                 # the id, which units give as their `faction`
    name: Ferrymen
    text: Nobody crosses for nothing.    # flavour only
    colour: "#3a7d44"         # of its cards and clothes; keep the quotes
    emblem: water
    # picture: ferrymen.png   # a PNG or JPEG beside this file

    # Its units have these when the whole force is of this faction.
    # docs/abilities.md lists every word, and `wasteland show` prints the rules text.
    abilities:
      - name: Sea legs
        modify: {ignores: difficult_ground}
