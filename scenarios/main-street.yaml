name: Main Street
briefing: >-
  Whoever holds the street takes a toll from every caravan on the river road. From round two, the
  crossing is worth 2 points a round and each end of the street 1, to the side with more models
  within orange. The roofs command it all, but nobody scores from up there.
table: {width: 36, depth: 32, ground: city}
rounds: 6
caps: 500

objectives:
  - {kind: hold, name: Crossing, at: [18, 16], points: 2, from_round: 2}
  - {kind: hold, name: West end, at: [6, 16], from_round: 2}
  - {kind: hold, name: East end, at: [30, 16], from_round: 2}

sides:
  - name: Townsfolk
    deploy: {edge: south, depth: red}
    force: settlers
  - name: Toll Detail
    deploy: {edge: north, depth: red}
    force: order

terrain:
  # Gutted shops, with doors front and back
  - {kind: wall, look: ruin, points: [[4.8, 12], [4.8, 12.5], [6.1, 12.5], [6.1, 12]]}
  - {kind: wall, look: ruin, points: [[31.2, 20], [31.2, 19.5], [29.9, 19.5], [29.9, 20]]}
  - {kind: wall, look: ruin, points: [[2.5, 12], [2.5, 7.5], [3.2, 7.5], [3.2, 7], [2, 7], [2, 12.5], [2.8, 12.5], [2.8, 12]]}
  - {kind: wall, look: ruin, points: [[33.5, 20], [33.5, 24.5], [32.8, 24.5], [32.8, 25], [34, 25], [34, 19.5], [33.2, 19.5], [33.2, 20]]}
  - {kind: wall, look: ruin, points: [[9.5, 10.7], [9.5, 12], [8.7, 12], [8.7, 12.5], [10, 12.5], [10, 10.7]]}
  - {kind: wall, look: ruin, points: [[26.5, 21.3], [26.5, 20], [27.3, 20], [27.3, 19.5], [26, 19.5], [26, 21.3]]}
  - {kind: wall, look: ruin, points: [[5.8, 7], [5.8, 7.5], [9.5, 7.5], [9.5, 8.1], [10, 8.1], [10, 7]]}
  - {kind: wall, look: ruin, points: [[30.2, 25], [30.2, 24.5], [26.5, 24.5], [26.5, 23.9], [26, 23.9], [26, 25]]}
  - {kind: barricade, look: ruin, points: [[4.8, 12.1], [4.8, 12.5], [2.8, 12.5], [2.8, 12.1]]}
  - {kind: barricade, look: ruin, points: [[31.2, 19.9], [31.2, 19.5], [33.2, 19.5], [33.2, 19.9]]}
  - {kind: rubble, points: [[4.5, 11.2], [3.5, 11.8], [2.7, 11.1], [2.7, 9.9], [3.7, 9.4], [4.5, 10.1]]}
  - {kind: rubble, points: [[31.5, 20.8], [32.5, 20.2], [33.3, 20.9], [33.3, 22.1], [32.3, 22.6], [31.5, 21.9]]}
  # Flat roofs: the diners have fire escapes, and the kiosks must be scaled
  - {kind: platform, look: building, height: yellow, ladder: true, points: [[17, 8], [17, 12.5], [13, 12.5], [13, 8]]}
  - {kind: platform, look: building, height: yellow, ladder: true, points: [[19, 24], [19, 19.5], [23, 19.5], [23, 24]]}
  - {kind: platform, look: building, height: orange, points: [[36, 9], [36, 12.5], [32.5, 12.5], [32.5, 9]]}
  - {kind: platform, look: building, height: orange, points: [[0, 23], [0, 19.5], [3.5, 19.5], [3.5, 23]]}
  # Burnt-out houses
  - {kind: wall, look: ruin, points: [[27.8, 7.5], [29, 7.5], [29, 8.8], [29.5, 8.8], [29.5, 7], [27.8, 7]]}
  - {kind: wall, look: ruin, points: [[8.2, 24.5], [7, 24.5], [7, 23.2], [6.5, 23.2], [6.5, 25], [8.2, 25]]}
  - {kind: wall, look: ruin, points: [[29, 12], [28.9, 12], [28.9, 12.5], [29.5, 12.5], [29.5, 10.8], [29, 10.8]]}
  - {kind: wall, look: ruin, points: [[7, 20], [7.1, 20], [7.1, 19.5], [6.5, 19.5], [6.5, 21.2], [7, 21.2]]}
  - {kind: wall, look: ruin, points: [[26.1, 12.5], [26.9, 12.5], [26.9, 12], [26.1, 12]]}
  - {kind: wall, look: ruin, points: [[9.9, 19.5], [9.1, 19.5], [9.1, 20], [9.9, 20]]}
  - {kind: wall, look: ruin, points: [[21, 10.9], [21, 12.5], [22.7, 12.5], [22.7, 12], [21.5, 12], [21.5, 10.9]]}
  - {kind: wall, look: ruin, points: [[15, 21.1], [15, 19.5], [13.3, 19.5], [13.3, 20], [14.5, 20], [14.5, 21.1]]}
  - {kind: wall, look: ruin, points: [[21, 7], [21, 8.3], [21.5, 8.3], [21.5, 7.5], [25.2, 7.5], [25.2, 7]]}
  - {kind: wall, look: ruin, points: [[15, 25], [15, 23.7], [14.5, 23.7], [14.5, 24.5], [10.8, 24.5], [10.8, 25]]}
  - {kind: barricade, look: ruin, points: [[28.9, 12.1], [28.9, 12.5], [26.9, 12.5], [26.9, 12.1]]}
  - {kind: barricade, look: ruin, points: [[7.1, 19.9], [7.1, 19.5], [9.1, 19.5], [9.1, 19.9]]}
  - {kind: barricade, look: ruin, points: [[29.5, 8.8], [29.5, 10.8], [29.1, 10.8], [29.1, 8.8]]}
  - {kind: barricade, look: ruin, points: [[6.5, 23.2], [6.5, 21.2], [6.9, 21.2], [6.9, 23.2]]}
  - {kind: rubble, points: [[25.4, 13.3], [23.8, 13.4], [22.8, 12.7], [23.3, 11.8], [25.1, 11.7], [26, 12.5]]}
  - {kind: rubble, points: [[10.6, 18.7], [12.2, 18.6], [13.2, 19.3], [12.7, 20.2], [10.9, 20.3], [10, 19.5]]}
  # The last traffic jam
  - {kind: wall, look: wreck, points: [[13.5, 17.5], [12.1, 18.3], [10.5, 15.3], [11.9, 14.5]]}
  - {kind: wall, look: wreck, points: [[22.5, 14.5], [23.9, 13.7], [25.5, 16.7], [24.1, 17.5]]}
  - {kind: wall, look: wreck, points: [[1.8, 18.4], [0.3, 18.1], [0.8, 15.2], [2.3, 15.5]]}
  - {kind: wall, look: wreck, points: [[34.2, 13.6], [35.7, 13.9], [35.2, 16.8], [33.7, 16.5]]}
  - {kind: barricade, look: sandbags, points: [[16.3, 13.2], [16.4, 13.6], [14.5, 14.2], [14.4, 13.8]]}
  - {kind: barricade, look: sandbags, points: [[19.7, 18.8], [19.6, 18.4], [21.5, 17.8], [21.6, 18.2]]}
  - {kind: barricade, look: crates, points: [[9.3, 17.6], [9.5, 18.6], [7.9, 18.8], [7.7, 17.8]]}
  - {kind: barricade, look: crates, points: [[26.7, 14.4], [26.5, 13.4], [28.1, 13.2], [28.3, 14.2]]}
  # Back yards
  - {kind: barricade, look: fence, points: [[11, 4.4], [11, 4.8], [7, 4.8], [7, 4.4]]}
  - {kind: barricade, look: fence, points: [[25, 27.6], [25, 27.2], [29, 27.2], [29, 27.6]]}
  - {kind: barricade, look: fence, points: [[23.8, 4.2], [23.8, 4.6], [20.2, 4.6], [20.2, 4.2]]}
  - {kind: barricade, look: fence, points: [[12.2, 27.8], [12.2, 27.4], [15.8, 27.4], [15.8, 27.8]]}
  - {kind: thicket, look: scrub, points: [[34.5, 5.9], [33.1, 6.6], [31.6, 6.5], [30.3, 5.7], [31, 4.5], [32.7, 4.3], [34.2, 4.7]]}
  - {kind: thicket, look: scrub, points: [[1.5, 26.1], [2.9, 25.4], [4.4, 25.5], [5.7, 26.3], [5, 27.5], [3.3, 27.7], [1.8, 27.3]]}
  - {kind: thicket, look: scrub, points: [[3.3, 3.8], [2.5, 4.8], [1.1, 5], [0.5, 3.8], [0.7, 2.7], [1.8, 2], [3, 2.5]]}
  - {kind: thicket, look: scrub, points: [[32.7, 28.2], [33.5, 27.2], [34.9, 27], [35.5, 28.2], [35.3, 29.3], [34.2, 30], [33, 29.5]]}
  - {kind: barricade, look: crates, points: [[16.3, 5.6], [16.3, 6.6], [14.7, 6.4], [14.7, 5.4]]}
  - {kind: barricade, look: crates, points: [[19.7, 26.4], [19.7, 25.4], [21.3, 25.6], [21.3, 26.6]]}
