# The table editor's terrain. Shapes are in inches, about their own middle.

# Drawn end to end
runs:
  Wall: {kind: wall, look: concrete, thickness: 0.5}
  Brick: {kind: wall, look: ruin, thickness: 0.5}
  Door: {kind: door, thickness: 0.5}
  Sandbags: {kind: barricade, look: sandbags, thickness: 0.4}
  Fence: {kind: barricade, look: fence, thickness: 0.3}
  Low wall: {kind: barricade, look: ruin, thickness: 0.4}

# Put down whole
pieces:
  Building: {kind: wall, look: building, points: [[-2.5, -2], [2.5, -2], [2.5, 2], [-2.5, 2]]}
  Ruin: {kind: wall, look: ruin, points: [[-2.25, -1.75], [2.25, -1.75], [2.25, -1.25], [-1.75, -1.25], [-1.75, 1.75], [-2.25, 1.75]]}
  Wreck: {kind: wall, look: wreck, points: [[-1.75, -0.75], [1.75, -0.75], [1.75, 0.75], [-1.75, 0.75]]}
  Rock: {kind: wall, look: rock, points: [[-1.5, -0.4], [-0.6, -1.2], [0.9, -1.1], [1.5, 0], [0.8, 1.1], [-0.9, 1.2]]}
  Tank: {kind: wall, look: tank, points: [[1.3, 0], [1.05, 0.76], [0.4, 1.24], [-0.4, 1.24], [-1.05, 0.76], [-1.3, 0], [-1.05, -0.76], [-0.4, -1.24], [0.4, -1.24], [1.05, -0.76]]}
  Crates: {kind: barricade, look: crates, points: [[-1, -0.5], [1, -0.5], [1, 0.5], [-1, 0.5]]}
  Scrub: {kind: thicket, look: scrub, points: [[-2, -0.3], [-1.1, -1.3], [0.6, -1.4], [2, -0.5], [1.7, 0.9], [0.2, 1.4], [-1.4, 1]]}
  Rubble: {kind: rubble, points: [[-1.6, -0.5], [-0.4, -1.2], [1.2, -1], [1.6, 0.3], [0.5, 1.2], [-1.2, 0.9]]}
  Pit: {kind: pit, look: pit, points: [[-1.6, -0.4], [-0.8, -1.3], [0.7, -1.4], [1.6, -0.4], [1.3, 0.9], [0, 1.4], [-1.3, 0.9]]}
  Water: {kind: pit, look: water, points: [[-2.5, -0.2], [-1.7, -1.3], [0.1, -1.6], [1.9, -1.2], [2.5, 0.1], [1.6, 1.4], [-0.2, 1.2], [-1.7, 1.3]]}
  Roof: {kind: platform, look: building, height: orange, points: [[-2.5, -2], [2.5, -2], [2.5, 2], [-2.5, 2]]}
  Tower: {kind: platform, look: building, height: red, ladder: true, points: [[-1.5, -1.5], [1.5, -1.5], [1.5, 1.5], [-1.5, 1.5]]}
  Outcrop: {kind: platform, look: rock, height: yellow, points: [[-2.4, -0.6], [-1.2, -1.9], [1, -2], [2.4, -0.7], [2, 1.3], [0.1, 2], [-1.9, 1.4]]}
