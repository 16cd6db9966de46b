"""Refereeing a battle of real miniatures: real dice, and what there is to copy to the table."""
