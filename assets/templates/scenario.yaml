# A scenario. Change what you like: `wasteland check` names any mistake.
# Positions are [x, y] in inches from the south-west corner: x east, y north.
# Sticks: orange 2", yellow 4", red 6", green 8", blue 10", black 12".
format: 1
name: The Pump House
briefing: The pump still runs. Whoever stands by it at dusk drinks.
table: {width: 36, depth: 36}
rounds: 6
caps: 500                       # the most that a force may cost; optional
# cards: [my-cards.yaml]        # cards of your own, relative to this file

# Kinds: wall, barricade, thicket, rubble, pit, platform, door.
# List a piece's corners in order round its outline.
terrain:
  - {kind: wall, points: [[6, 10], [13, 10], [13, 11], [7, 11], [7, 15], [6, 15]]}
  - {kind: wall, points: [[30, 26], [23, 26], [23, 25], [29, 25], [29, 21], [30, 21]]}
  - {kind: wall, look: wreck, points: [[22, 12], [26, 13], [25.5, 15], [21.5, 14]]}
  - {kind: wall, look: wreck, points: [[14, 24], [10, 23], [10.5, 21], [14.5, 22]]}
  - {kind: barricade, points: [[15, 13], [20, 13], [20, 13.5], [15, 13.5]]}
  - {kind: barricade, points: [[21, 23], [16, 23], [16, 22.5], [21, 22.5]]}
  - {kind: thicket, points: [[29, 9], [34, 8], [35, 14], [30, 14]]}
  - {kind: thicket, points: [[7, 27], [2, 28], [1, 22], [6, 22]]}
  # - {kind: platform, height: orange, ladder: true, points: [[1, 8], [5, 8], [5, 12], [1, 12]]}

# Kinds: hold, carry, search, hack, escape, escort, kill, survive. See docs/scenarios.md.
objectives:
  - {kind: hold, name: the pump, at: [18, 18], within: orange, points: 2}
  - {kind: hold, name: the west tank, at: [5, 18]}
  - {kind: hold, name: the east tank, at: [31, 18]}

# Crates, which lie face down, and the pool that they draw from:
# markers: [{at: [11, 17]}, {at: [25, 19]}]
# finds: [{item: clot-shot}, {trap: {damage: 2}}]

# One is drawn each round from round two:
# events: [dust-storm, supply-drop]

# Any number in the ruleset can be changed:
# house_rules: {modifiers: {cover: -1}}

sides:
  - name: South
    deploy: {edge: south, depth: red}
    force:                      # as in a force file
      - {unit: fence-watcher, heroic: true}
      - {unit: dirt-farmer, count: 3}
  - name: North
    deploy: {edge: north, depth: red}
    # A force's id or file works too, such as `force: raiders`.
    force:
      - {unit: toll-collector, heroic: true}
      - {unit: road-rat, count: 3}
