"""A table as a few hundred spots, with the sight, cover and paths between them, for planning.

The arrays know the terrain but no models, so check the final pick with the exact functions.
"""
