"""How bots judge moves, and what the coach says of them."""
