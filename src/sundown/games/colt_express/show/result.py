"""The itemised result."""

from sundown.core.bits import members
from sundown.core.names import listed
from sundown.core.result import Result, ScoreItem, ScoreLine
from sundown.games.colt_express.rules import actions, cards, loot, pieces, scoring
from sundown.games.colt_express.rules.state import Heist
from sundown.games.colt_express.show import names


def _line(s: Heist, player: int) -> ScoreLine:
    places = [bandit.pocket for bandit in s.bandits if bandit.player == player]
    purses = [value for place in places for value in loot.purse_values(s, place)]
    jewels = sum(loot.count(s, place, pieces.JEWEL) for place in places)
    strongboxes = sum(loot.count(s, place, pieces.STRONGBOX) for place in places)
    amounts = (sum(purses), jewels * s.setup.jewel, strongboxes * s.setup.strongbox)
    labels = names.tokens(len(purses), jewels, strongboxes)
    items = [ScoreItem(*item) for item in zip(labels, filter(None, amounts), strict=True)]
    if scoring.is_gunslinger(s, player):
        items.append(
            ScoreItem(f"Gunslinger ({scoring.shots(s, player)} fired)", s.setup.gunslinger)
        )
    seat = player if player < s.players else None
    return ScoreLine(names.player_name(s, player), seat, scoring.score(s, player), items)


def result(s: Heist) -> Result:
    lines = [_line(s, player) for player in range(s.setup.ring)]
    winners = members(s.winner_mask())
    top = max(line.total for line in lines)
    who, haul = listed(lines[seat].name for seat in winners), names.money(top)
    wins = names.team_verb(s, "wins", "win")
    level = [player for player, line in enumerate(lines) if line.total == top]
    if not winners:
        reason, text = "belle", f"Belle gets away with {haul}, so every player loses."
    elif len(winners) > 1:
        reason, text = "shared", f"{who} share the win, with {haul} each."
    elif len(level) > 1:
        as_many = len({scoring.hits(s, player) for player in level}) == 1
        cause = "as Belle must come first outright" if as_many else "on fewest bullets received"
        reason, text = "tie-break", f"{who} {wins} a tie at {haul}, {cause}."
    else:
        reason, text = "richest", f"{who} {wins} with {haul}."
    return Result([line.total for line in lines[: s.players]], winners, reason, text, lines)


def tally(s: Heist, seat: int) -> dict[str, list[str]]:
    played = [action for who, action in s.history() if who == seat and action < actions.DRAW]
    return {
        "bandit": [names.name(bandit) for bandit in s.bandits if bandit.player == seat],
        "card": [
            names.CARD_TITLES[cards.kind_of(actions.played_card(action))] for action in played
        ],
    }
