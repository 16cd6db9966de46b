name: Relay Nine
briefing: >-
  The mast still works, and it will speak for whoever teaches it their call sign. Hack the two
  yard terminals for 2 points each; either one also raises a shutter of the hall. The transmitter
  inside is harder and worth 3. From round three, holding the hall scores 1 a round.
table: {width: 34, depth: 32, ground: snow}
rounds: 6
caps: 500

objectives:
  - {kind: hack, name: West terminal, at: [4.5, 16], points: 2, opens: [West shutter]}
  - {kind: hack, name: East terminal, at: [29.5, 16], points: 2, opens: [East shutter]}
  - {kind: hack, name: Transmitter, at: [17, 16], points: 3, difficulty: 2}
  - {kind: hold, name: Hall, at: [17, 16], within: orange, from_round: 3}

events: [dust-storm, clear-skies, hot-rain, ground-tremor, supply-drop]
sites: [[10.8, 16.2], [23.2, 15.8]]

sides:
  - name: Recovery Party
    deploy: {edge: south, depth: red}
    force: order
  - name: Night Shift
    deploy: {edge: north, depth: red}
    force: machines

terrain:
  # The transmitter hall: each flank terminal opens one of its side doors
  - {kind: wall, look: building, points: [[13.5, 19.5], [13.5, 17.3], [13, 17.3], [13, 20], [17.3, 20], [17.3, 19.5]]}
  - {kind: wall, look: building, points: [[14.1, 12.5], [14.1, 12], [13, 12], [13, 14.7], [13.5, 14.7], [13.5, 12.5]]}
  - {kind: wall, look: building, points: [[16.7, 12], [16.7, 12.5], [20.5, 12.5], [20.5, 14.7], [21, 14.7], [21, 12]]}
  - {kind: wall, look: building, points: [[20.5, 19.5], [19.9, 19.5], [19.9, 20], [21, 20], [21, 17.3], [20.5, 17.3]]}
  - {kind: door, name: West shutter, points: [[13.5, 14.7], [13.5, 17.3], [13, 17.3], [13, 14.7]]}
  - {kind: door, name: East shutter, points: [[20.5, 17.3], [20.5, 14.7], [21, 14.7], [21, 17.3]]}
  - {kind: barricade, look: sandbags, points: [[21.2, 9], [21.2, 9.4], [17.8, 9.4], [17.8, 9]]}
  - {kind: barricade, look: sandbags, points: [[12.8, 23], [12.8, 22.6], [16.2, 22.6], [16.2, 23]]}
  # Watchtowers with ladders, and transformer sheds without
  - {kind: platform, look: building, height: red, ladder: true, points: [[11, 8], [11, 11], [8, 11], [8, 8]]}
  - {kind: platform, look: building, height: red, ladder: true, points: [[23, 24], [23, 21], [26, 21], [26, 24]]}
  - {kind: platform, look: building, height: orange, points: [[28, 8.5], [28, 11.5], [24, 11.5], [24, 8.5]]}
  - {kind: platform, look: building, height: orange, points: [[6, 23.5], [6, 20.5], [10, 20.5], [10, 23.5]]}
  # Coolant tanks
  - {kind: wall, look: tank, points: [[10, 19.5], [9.5, 20.2], [8.6, 20.5], [7.7, 20.2], [7.2, 19.4], [7.2, 18.5], [7.7, 17.8], [8.6, 17.5], [9.5, 17.8], [10, 18.6]]}
  - {kind: wall, look: tank, points: [[24, 12.5], [24.5, 11.8], [25.4, 11.5], [26.3, 11.8], [26.8, 12.6], [26.8, 13.5], [26.3, 14.2], [25.4, 14.5], [24.5, 14.2], [24, 13.4]]}
  - {kind: wall, look: tank, points: [[33.8, 10.1], [33.5, 10.9], [32.7, 11.4], [31.8, 11.3], [31.2, 10.7], [31, 9.9], [31.3, 9.1], [32.1, 8.6], [33, 8.7], [33.6, 9.3]]}
  - {kind: wall, look: tank, points: [[0.2, 21.9], [0.5, 21.1], [1.3, 20.6], [2.2, 20.7], [2.8, 21.3], [3, 22.1], [2.7, 22.9], [1.9, 23.4], [1, 23.3], [0.4, 22.7]]}
  - {kind: wall, look: tank, points: [[3, 13], [2.5, 13.5], [1.7, 13.6], [1.1, 13.2], [0.8, 12.5], [1, 11.8], [1.5, 11.3], [2.3, 11.2], [2.9, 11.6], [3.2, 12.3]]}
  - {kind: wall, look: tank, points: [[31, 19], [31.5, 18.5], [32.3, 18.4], [32.9, 18.8], [33.2, 19.5], [33, 20.2], [32.5, 20.7], [31.7, 20.8], [31.1, 20.4], [30.8, 19.7]]}
  # The perimeter
  - {kind: barricade, look: fence, points: [[4, 6.8], [4, 7.2], [0, 7.2], [0, 6.8]]}
  - {kind: barricade, look: fence, points: [[30, 25.2], [30, 24.8], [34, 24.8], [34, 25.2]]}
  - {kind: barricade, look: fence, points: [[16.2, 6.4], [16.2, 6.8], [12.8, 6.8], [12.8, 6.4]]}
  - {kind: barricade, look: fence, points: [[17.8, 25.6], [17.8, 25.2], [21.2, 25.2], [21.2, 25.6]]}
  - {kind: barricade, look: fence, points: [[34, 6.4], [34, 6.8], [30, 6.8], [30, 6.4]]}
  - {kind: barricade, look: fence, points: [[0, 25.6], [0, 25.2], [4, 25.2], [4, 25.6]]}
  - {kind: barricade, look: sandbags, points: [[5.1, 12.3], [5.2, 12.6], [3.3, 13.3], [3.2, 13]]}
  - {kind: barricade, look: sandbags, points: [[28.9, 19.7], [28.8, 19.4], [30.7, 18.7], [30.8, 19]]}
  - {kind: wall, look: wreck, points: [[23.9, 3.8], [24.3, 5.3], [21.1, 6.2], [20.7, 4.7]]}
  - {kind: wall, look: wreck, points: [[10.1, 28.2], [9.7, 26.7], [12.9, 25.8], [13.3, 27.3]]}
  - {kind: barricade, look: crates, points: [[11.5, 14.6], [10.5, 14.6], [10.5, 13], [11.5, 13]]}
  - {kind: barricade, look: crates, points: [[22.5, 17.4], [23.5, 17.4], [23.5, 19], [22.5, 19]]}
  - {kind: thicket, look: scrub, points: [[10.2, 4.8], [8.8, 5.3], [7.4, 4.7], [7.5, 3.7], [8.4, 2.9], [10, 2.9], [10.8, 3.8]]}
  - {kind: thicket, look: scrub, points: [[23.8, 27.2], [25.2, 26.7], [26.6, 27.3], [26.5, 28.3], [25.6, 29.1], [24, 29.1], [23.2, 28.2]]}
  - {kind: rubble, points: [[23.6, 12.1], [23.1, 13.2], [21.8, 13], [21.3, 11.8], [22.1, 10.8], [23.3, 11]]}
  - {kind: rubble, points: [[10.4, 19.9], [10.9, 18.8], [12.2, 19], [12.7, 20.2], [11.9, 21.2], [10.7, 21]]}
  - {kind: thicket, look: scrub, points: [[33.3, 3.8], [32.1, 4.3], [30.8, 4.1], [30.6, 2.8], [31.2, 1.7], [32.4, 1.8], [33.2, 2.6]]}
  - {kind: thicket, look: scrub, points: [[0.7, 28.2], [1.9, 27.7], [3.2, 27.9], [3.4, 29.2], [2.8, 30.3], [1.6, 30.2], [0.8, 29.4]]}
