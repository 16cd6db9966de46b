name: The Cordon
briefing: >-
  The ground to the south is poisoned, and the only way out is through the wall. The Runners score
  2 for each model that leaves by the north edge, and 2 for hacking the gate open. The Cordon
  scores 1 a round while it holds the yard behind the gate, and 1 if its signaller is alive at the
  end. The checkpoint in front of the gate is worth 1 a round to either. Both count from round two.
table: {width: 32, depth: 30, ground: snow}
rounds: 6
caps: 500

objectives:
  - {kind: escape, side: Runners, to: {edge: north, depth: orange}, points: 2}
  - {kind: hack, name: Gate controls, side: Runners, at: [18.8, 17], points: 2, opens: [Gate]}
  - {kind: hold, name: Gate yard, side: Cordon, at: [16, 21], from_round: 2}
  - {kind: hold, name: Checkpoint, at: [16.5, 13.5], from_round: 2}
  - {kind: survive, side: Cordon, model: Signaller}

events: [dust-storm, restless-dead, clear-skies, uneasy-quiet, hot-rain]
sites: [[5.5, 15], [26.5, 15]]

sides:
  - name: Runners
    deploy: {edge: south, depth: red}
    force: raiders
  - name: Cordon
    deploy: {edge: north, depth: red}
    force: machines
    extras:
      - {unit: lamp-scribe, name: Signaller, weapons: [zip-gun]}

terrain:
  # The wall: a gate in the middle and a breach at each side
  - {kind: wall, look: ruin, points: [[3, 18], [3, 18.8], [0, 18.8], [0, 18]]}
  - {kind: wall, look: ruin, points: [[14, 18], [14, 18.8], [7, 18.8], [7, 18]]}
  - {kind: wall, look: ruin, points: [[25, 18], [25, 18.8], [18, 18.8], [18, 18]]}
  - {kind: wall, look: ruin, points: [[32, 18], [32, 18.8], [29, 18.8], [29, 18]]}
  - {kind: door, name: Gate, points: [[18, 18], [18, 18.8], [14, 18.8], [14, 18]]}
  - {kind: rubble, points: [[6.6, 18.8], [5.3, 19.6], [3.5, 19], [3, 17.9], [4.7, 17.2], [6.7, 17.7]]}
  - {kind: rubble, points: [[28.4, 19.2], [26.4, 19.6], [25, 18.7], [25.7, 17.7], [27.6, 17.3], [28.7, 18.2]]}
  # The post behind it
  - {kind: platform, look: building, height: yellow, ladder: true, points: [[12.5, 18.8], [12.5, 21.8], [9.5, 21.8], [9.5, 18.8]]}
  - {kind: wall, look: ruin, points: [[20, 21.9], [22.3, 21.9], [22.3, 21.4], [19.5, 21.4], [19.5, 22.4], [20, 22.4]]}
  - {kind: wall, look: ruin, points: [[25.5, 25.5], [24.3, 25.5], [24.3, 26], [26, 26], [26, 21.4], [24.9, 21.4], [24.9, 21.9], [25.5, 21.9]]}
  - {kind: wall, look: ruin, points: [[20, 25.5], [20, 25], [19.5, 25], [19.5, 26], [21.7, 26], [21.7, 25.5]]}
  - {kind: barricade, look: sandbags, points: [[6.5, 22.2], [6.5, 22.6], [3.5, 22.6], [3.5, 22.2]]}
  - {kind: barricade, look: crates, points: [[30.1, 23.2], [29.2, 23.5], [28.7, 22], [29.6, 21.7]]}
  - {kind: wall, look: tank, points: [[3.3, 26.2], [2.9, 26.9], [2.2, 27.3], [1.4, 27.2], [0.8, 26.6], [0.7, 25.8], [1.1, 25.1], [1.8, 24.7], [2.6, 24.8], [3.2, 25.4]]}
  - {kind: wall, look: wreck, points: [[11.5, 25], [11.8, 26.4], [8.5, 27], [8.2, 25.6]]}
  # The queue that never got through
  - {kind: wall, look: wreck, points: [[15.6, 11.2], [14.1, 11.4], [13.6, 8], [15.1, 7.8]]}
  - {kind: wall, look: wreck, points: [[18.9, 8.8], [17, 8.5], [17.9, 3.6], [19.8, 3.9]]}
  - {kind: wall, look: wreck, points: [[24.2, 13.8], [23.5, 15.1], [20.6, 13.4], [21.3, 12.1]]}
  - {kind: wall, look: wreck, points: [[10.4, 12.4], [11.1, 13.8], [8, 15.2], [7.3, 13.8]]}
  - {kind: barricade, look: sandbags, points: [[13.1, 16.4], [12.7, 16.5], [12.1, 14.8], [12.5, 14.7]]}
  - {kind: barricade, look: sandbags, points: [[20.3, 10.6], [20.4, 11], [18.1, 11.4], [18, 11]]}
  # The shanties that grew up beside it
  - {kind: wall, look: ruin, points: [[2.7, 10.5], [2, 10.5], [2, 6.5], [4.7, 6.5], [4.7, 6], [1.5, 6], [1.5, 11], [2.7, 11]]}
  - {kind: wall, look: ruin, points: [[8.5, 9.6], [8, 9.6], [8, 10.5], [5.3, 10.5], [5.3, 11], [8.5, 11]]}
  - {kind: wall, look: ruin, points: [[8.5, 6], [7.3, 6], [7.3, 6.5], [8, 6.5], [8, 7.6], [8.5, 7.6]]}
  - {kind: barricade, look: ruin, points: [[8.5, 7.6], [8.5, 9.6], [8.1, 9.6], [8.1, 7.6]]}
  - {kind: wall, look: ruin, points: [[27.1, 10], [24.5, 10], [24.5, 9], [24, 9], [24, 10.5], [27.1, 10.5]]}
  - {kind: wall, look: ruin, points: [[24.5, 6], [25.1, 6], [25.1, 5.5], [24, 5.5], [24, 7], [24.5, 7]]}
  - {kind: wall, look: ruin, points: [[31, 5.5], [27.7, 5.5], [27.7, 6], [30.5, 6], [30.5, 10], [29.7, 10], [29.7, 10.5], [31, 10.5]]}
  - {kind: barricade, look: ruin, points: [[24.4, 7], [24.4, 9], [24, 9], [24, 7]]}
  - {kind: thicket, look: scrub, points: [[3.2, 15.6], [2, 16.4], [0.7, 15.6], [0.6, 14.3], [1.4, 13.3], [2.7, 13.3], [3.7, 14.3]]}
  - {kind: thicket, look: scrub, points: [[31.4, 14.4], [30.4, 15.2], [28.9, 15.3], [28.3, 14.2], [28.6, 13.1], [29.9, 12.6], [31, 13.3]]}
  - {kind: rubble, points: [[12.4, 7.6], [11, 7.9], [10, 6.9], [10.4, 5.5], [11.8, 5.4], [12.7, 6.3]]}
  - {kind: barricade, look: fence, points: [[12.8, 3.2], [12.8, 3.6], [9.2, 3.6], [9.2, 3.2]]}
  - {kind: thicket, look: scrub, points: [[23.4, 3.2], [22.6, 3.9], [21.5, 4], [20.6, 3.3], [21, 2.4], [21.9, 1.8], [23.2, 2.2]]}
