"""The itemised result."""

from sundown.core.bits import members
from sundown.core.names import listed
from sundown.core.result import Result, ScoreItem, ScoreLine
from sundown.games.colt_express.rules import loot, pieces
from sundown.games.colt_express.rules import scoring as standing
from sundown.games.colt_express.rules.state import Heist
from sundown.games.colt_express.show import names as words


def _line(s: Heist, player: int) -> ScoreLine:
    places = [pieces.CARRIED + bandit.number for bandit in s.bandits if bandit.player == player]
    purses = [value for place in places for value in loot.purse_values(s, place)]
    jewels = sum(loot.count(s, place, pieces.JEWEL) for place in places)
    strongboxes = sum(loot.count(s, place, pieces.STRONGBOX) for place in places)
    amounts = (sum(purses), jewels * s.setup.jewel, strongboxes * s.setup.strongbox)
    labels = words.tokens(len(purses), jewels, strongboxes)
    items = [ScoreItem(*item) for item in zip(labels, filter(None, amounts), strict=True)]
    if standing.is_gunslinger(s, player):
        items.append(
            ScoreItem(f"Gunslinger ({standing.shots(s, player)} fired)", s.setup.gunslinger)
        )
    seat = player if player < s.players else None
    return ScoreLine(words.player_name(s, player), seat, standing.score(s, player), items)


def result(s: Heist) -> Result:
    lines = [_line(s, player) for player in range(s.setup.ring)]
    winners = members(s.winner_mask())
    top = max(line.total for line in lines)
    who, haul = listed(lines[seat].name for seat in winners), words.money(top)
    wins = words.team_verb(s, "wins", "win")
    level = [player for player, line in enumerate(lines) if line.total == top]
    if not winners:
        reason, text = "belle", f"Belle gets away with {haul}, so every player loses."
    elif len(winners) > 1:
        reason, text = "shared", f"{who} share the win, with {haul} each."
    elif len(level) > 1:
        as_many = len({standing.hits(s, player) for player in level}) == 1
        cause = "as Belle must come first outright" if as_many else "on fewest bullets received"
        reason, text = "tie-break", f"{who} {wins} a tie at {haul}, {cause}."
    else:
        reason, text = "richest", f"{who} {wins} with {haul}."
    return Result([line.total for line in lines[: s.players]], winners, reason, text, lines)
