"""An independent check, in shapely alone, of where the largest base can walk."""

import shapely

from game.content.table_geometry import area_of

RADIUS = 25 / 25.4


def cut_off(scenario, rules):
    """The places that matter which a 50 mm base cannot stand on, coming from some side's area.

    Doors count as open. Barricades count as walls, as such a base cannot cross one in a move.
    """
    solid = [
        shapely.Polygon(piece.points).buffer(RADIUS)
        for piece in scenario.terrain
        if piece.kind in ("wall", "platform", "pit", "barricade")
    ]
    table = shapely.box(0, 0, scenario.table.width, scenario.table.depth).buffer(-RADIUS)
    rooms = shapely.get_parts(table.difference(shapely.union_all(solid)))

    def area(region):
        return shapely.Polygon(area_of(region, scenario, rules).points)

    things = (*scenario.objectives, *scenario.markers, *scenario.creatures)
    points = [thing.at for thing in things if getattr(thing, "at", None)] + list(scenario.sites)
    places = [shapely.Point(point) for point in points]
    places += [area(goal.to) for goal in scenario.objectives if getattr(goal, "to", None)]
    starts = [
        max(rooms, key=lambda room: room.intersection(area(side.deploy)).area)
        for side in scenario.sides
    ]
    return [place.wkt for place in places if not all(s.intersects(place) for s in starts)]
