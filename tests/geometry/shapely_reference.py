"""Sight, cover and paths worked out slowly with shapely alone, to check the real ones against."""

import math

import numpy as np
import shapely
from scipy.sparse.csgraph import dijkstra


def ground(table, wanted):
    return shapely.union_all([shapely.Polygon(p.points) for p in table.pieces if wanted(p)])


def screens(table, a, b):
    return ground(table, lambda p: p.blocks_sight and p.height > max(a.z, b.z))


def rim(base, count):
    angles = np.linspace(0, math.tau, count, endpoint=False)
    return np.column_stack([np.cos(angles), np.sin(angles)]) * base.radius + base.centre


def clearly_sees(table, a, b):
    """Whether any of 1,024 lines from rim to rim clears every wall by 0.05"."""
    walls = screens(table, a, b).buffer(0.05)
    shapely.prepare(walls)
    ends = np.stack([np.repeat(rim(a, 32), 32, axis=0), np.tile(rim(b, 32), (32, 1))], axis=1)
    return not shapely.intersects(walls, shapely.linestrings(ends)).all()


def stretches(table, a, b):
    line, found = shapely.LineString([a.centre, b.centre]), []
    for kind in {p.kind for p in table.pieces if p.cover}:
        closed = ground(table, lambda p, kind=kind: p.kind == kind).buffer(1e-7)
        inner = closed.buffer(-1e-6)
        for run in shapely.get_parts(shapely.line_merge(line.intersection(closed))):
            inside = run.intersection(inner)
            if inside.length > 2e-4:
                along = [math.dist(a.centre, end) for end in shapely.get_coordinates(inside)]
                found.append((kind, min(along), max(along)))
    return sorted(found)


def free_ground(table, base, obstacles, margin, avoid_difficult, quad_segs):
    """Where the centre can be if it keeps `margin` more than it must from everything."""
    radius = base.radius + margin
    if base.z:
        floor = ground(table, lambda p: p.platform and p.height == base.z)
        floor = floor.intersection(shapely.box(0, 0, table.width, table.depth))
        walls = ground(table, lambda p: p.blocks_sight and p.height > base.z)
    else:
        floor = shapely.box(0, 0, table.width, table.depth)
        walls = ground(table, lambda p: p.blocks_movement)
    blocked = [walls.buffer(radius, quad_segs)]
    blocked += [shapely.Point(o.centre).buffer(o.radius + radius, quad_segs) for o in obstacles]
    if avoid_difficult and not base.z:
        difficult = ground(table, lambda p: p.difficult).buffer(1e-6)
        blocked.append(difficult.buffer(margin, join_style="mitre"))
    return floor.buffer(-radius, quad_segs).difference(shapely.union_all(blocked))


def shortest(free, start, goals):
    """The shortest way to any of the goals over every corner of the free ground."""
    points = np.vstack([[start], goals, np.unique(shapely.get_coordinates(free), axis=0)])
    free = free.buffer(1e-7, join_style="mitre")
    shapely.prepare(free)
    i, j = np.triu_indices(len(points), 1)
    clear = shapely.covers(free, shapely.linestrings(np.stack([points[i], points[j]], axis=1)))
    lengths = np.zeros((len(points), len(points)))
    lengths[i, j] = clear * (np.hypot(*(points[i] - points[j]).T) + 1e-7)
    return dijkstra(lengths, directed=False, indices=0)[1 : len(goals) + 1].min()
