"""The rulebook, as functions over a position."""
