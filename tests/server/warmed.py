"""Imported once by the process that servers are forked from, so that each starts at once."""

import gc

import daytrip.server.hosting  # noqa: F401
from daytrip.server import warm_up

warm_up.the_rest()
gc.freeze()
