"""Packs: cards, scenarios and pictures in one .zip, with a name, an author and a version."""
