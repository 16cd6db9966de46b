"""Everything that is painted, all of it made in code or from our own SVG, and cached.

Sizes are in pixels (the kit's `px` turns interface units into them) and places on the table in
inches. A returned surface is shared: blit it, and copy it before changing it.

    palette    colours                      lettering  text that fits its box
    camera     inches to pixels and back    table      the ground and its terrain
    figures    models and their marks       markers    objectives, crates, areas and rings
    sticks     range sticks and rulers      dice       dice with their faces
    icons      icons and their tooltips     cards      unit, weapon, gear and leader cards
    charts     the damage spread            effects    shots, hits and blasts
    backdrop   the title picture
"""
