"""What the players and their piles are called."""

from sundown.core.names import listed

NAMES = ("Ada", "Boone", "Clem", "Dusty", "Etta", "Flint")


def piles_of(seats: list[int], speaker: int | None = None) -> str:
    if speaker in seats:
        (other,) = set(seats) - {speaker}
        return f"{NAMES[other]}'s pile and their own"
    return listed(f"{NAMES[seat]}'s" for seat in seats) + (" piles" if seats[1:] else " pile")
