"""The numbers of moves and outcomes, which are the same in every edition."""

from daytrip.games.goofy.rules.box import ALL_CARDS, KIND_COUNT, MAX_SPACES, TOKENS

# A move's code is one of these plus a card, a space, a token or a colour.
PLAY = 0
MOVE_TO = PLAY + ALL_CARDS
TAKE_TOKEN = MOVE_TO + MAX_SPACES
USE_JOKER = TAKE_TOKEN + len(TOKENS)

# An outcome's code is one of these plus a card, a token, a kind or a face.
DRAW = 0
LAY = DRAW + ALL_CARDS
TURN_UP = LAY + len(TOKENS)
ROLL = TURN_UP + KIND_COUNT
