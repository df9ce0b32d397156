"""What cards, hands and outlaws are called."""

from sundown.games.most_wanted.rules import hands
from sundown.games.most_wanted.rules.hands import COLOURS, RANKS

OUTLAWS = ("Dusty", "Pearl", "Slim", "Ruby", "Tex", "Juno", "Boone", "Wren")
SHERIFF = "the Sheriff"
RANK_WORDS = ("6", "7", "8", "9", "10", "Jack", "Queen", "King", "Ace")


def card_name(card: int) -> str:
    """As views, positions and records write it, such as `Q red`."""
    return f"{RANKS[card >> 2]} {COLOURS[card & 3]}"


def card_names(cards: list[int]) -> list[str]:
    return [card_name(card) for card in cards]


def spoken(card: int) -> str:
    return f"{COLOURS[card & 3]} {RANK_WORDS[card >> 2]}"


def ranks_of(cards: list[int], between: str = " ") -> str:
    return between.join(RANKS[card >> 2] for card in cards)


def telling_order(cards: list[int]) -> list[int]:
    """Sets first, then from the top down."""
    ranks = [card >> 2 for card in cards]
    return sorted(cards, key=lambda card: (ranks.count(card >> 2), card), reverse=True)


def hand_name(cards: list[int]) -> str:
    """A hand of one to four cards, by its ordinary class.

    >>> hand_name([4, 5, 24, 26])
    'two pair, Queens and 7s'
    """
    words = [RANK_WORDS[card >> 2] for card in telling_order(cards)]
    top = words[0]
    if len(cards) == 1:
        return f"{'an' if top in ('8', 'Ace') else 'a'} {top}"
    kind = hands.strength(cards, hands.EVERY_SLOT, len(cards)) >> hands.CLASS_SHIFT
    return (
        f"{top} high",
        f"a pair of {top}s",
        f"two pair, {top}s and {words[-1]}s",
        f"three {top}s",
        f"four {top}s",
    )[kind]
