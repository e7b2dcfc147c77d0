"""One folder for each game. Neither imports the other."""
