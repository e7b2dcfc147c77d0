"""Trains the networks by which Goofy's `sharp` and `expert` play."""
