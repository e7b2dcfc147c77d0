"""Matches between bots, their statistics, and reports on an edition's balance."""
