"""Trying to break a card: the forces, missions and skill that its price does not hold for."""
