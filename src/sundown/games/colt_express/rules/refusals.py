"""Why the rules may refuse a position. It is not compiled, so that the words can change freely."""

UNLIKELY_PURSES = "the position's purse_trail is too unlikely to deal another world from"
UNLIKELY_CARDS = "the position's hidden cards are too unlikely to deal another world from"
