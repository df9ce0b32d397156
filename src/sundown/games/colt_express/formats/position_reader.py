"""Reads a position into a freshly set-up state, and refuses what play cannot reach."""

from collections import Counter

from sundown.core.bits import has, mask_of, members
from sundown.core.fields import Field
from sundown.games.colt_express.formats.position_loot import read_loot
from sundown.games.colt_express.rules import (
    actions,
    cards,
    choices,
    flow,
    loot,
    packed,
    pieces,
    piles,
    schemin,
    scoring,
    spots,
    train,
)
from sundown.games.colt_express.rules.cards import BULLET, CARD_WORDS, action_cards
from sundown.games.colt_express.rules.pieces import NOBODY, Bandit
from sundown.games.colt_express.rules.state import Heist
from sundown.games.colt_express.show import names

MOST_HITS = 120
MOST_PILE = 100


def read(s: Heist, position: Field) -> None:
    _read_course(s, position)
    _read_train(s, position)
    count = s.setup.bandits
    bandits = position["bandits"].items(count, count, [{}] * count)
    position.check()
    for bandit, given in zip(s.bandits, bandits, strict=True):
        _read_bandit(s, bandit, given)
    _check_bandits(s, position["bandits"])
    read_loot(s, position, bandits)
    _read_pile(s, position)
    players = position["players"].items(s.players, s.players, [{}] * s.players)
    position.check()
    for seat, given in enumerate(players):
        _read_player(s, seat, given)
    if s.setup.belle:
        s.seats[-1].deck = _heap(position["pile"], _unplayed(s, s.players, position["pile"]))
    _read_decision(s, position)
    position.check()
    flow.run(s)


def _read_course(s: Heist, position: Field) -> None:
    setup = s.setup
    s.phase = position["phase"].choice(names.PHASE_WORDS, s.phase)
    only_teams = s.phase in (pieces.PAIRING, pieces.BOARDING, pieces.PICKING, pieces.COVERING)
    if (only_teams and not setup.teams) or (s.phase == pieces.DISCARDING and not setup.expert):
        position["phase"].fail("does not occur with this game's options")
    s.opening = position["opening_seat"].whole(0, s.players - 1, s.opening)
    last_round = 1 if s.phase < pieces.PICKING else setup.rounds
    s.round = position["round"].whole(1, last_round, 1) - 1
    titles = [card.name for card in setup.round_cards]
    past = position["past_round_cards"].items(0, s.round, [])
    s.past_cards = mask_of(card.choice(titles) for card in past)
    turns = 1
    if s.phase < pieces.SCHEMIN:
        s.card = NOBODY
        if position["round_card"].given:
            position["round_card"].fail("is not revealed before the deal")
    else:
        s.card = position["round_card"].choice(titles, None if s.card == NOBODY else s.card)
        turns = len(s.round_card().turns)
        # A position may show a station card early, and the last round may then draw it again.
        if s.card < setup.ordinary_cards and has(s.past_cards, s.card):
            position["round_card"].fail("is also among the past ones")
    s.turn = position["turn"].whole(1, turns, 1) - 1
    planning = s.phase in (pieces.SCHEMIN, pieces.COVERING)
    most = schemin.actions_in(s, s.turn_kind()) - 1 if planning else 0
    s.acted = position["acted"].whole(0, most, 0)


def _read_train(s: Heist, position: Field) -> None:
    setup = s.setup
    titles = [wagon.name for wagon in setup.wagons]
    wagons = position["wagons"].items(setup.caboose, setup.caboose, [titles[at] for at in s.wagons])
    s.wagons = [wagon.choice(titles) for wagon in wagons]
    if len(set(s.wagons)) < len(s.wagons):
        position["wagons"].fail("names a wagon twice")
    count = len(s.partners)
    partners = position["partners"].items(count, count, [names.NAMES[name] for name in s.partners])
    s.partners = [pieces.TUCO + name.choice(names.NAMES[pieces.TUCO :]) for name in partners]
    if len(set(s.partners)) < len(s.partners):
        position["partners"].fail("names a bandit twice")
    last_car = 0 if s.phase < pieces.PICKING else setup.caboose
    s.marshal = position["marshal"].whole(0, last_car, 0)
    s.neutral_bullets = position["neutral_bullets"].whole(
        0, setup.neutral_bullets, s.neutral_bullets
    )
    spare = s.spare_strongboxes
    s.spare_strongboxes = position["spare_strongboxes"].whole(0, spare, spare)
    s.belle_bullets = position["belle_bullets"].whole(0, MOST_HITS if setup.belle else 0, 0)


def _read_bandit(s: Heist, bandit: Bandit, given: Field) -> None:
    aboard = [names.spot_word(spot) for spot in range(s.setup.spots)]
    bandit.name = given["name"].choice(names.NAMES, bandit.name)
    bandit.power = NOBODY if s.setup.intro else bandit.name
    bandit.spot = given["spot"].choice(aboard, bandit.spot)
    full = bandit.bullets
    bandit.bullets = given["bullets"].whole(0, full, full)
    fired = full - bandit.bullets
    bandit.shots = given["shots"].whole(0 if s.setup.teams else fired, fired, fired)
    bandit.hits = given["hits"].whole(0, MOST_HITS, 0)
    if bandit.name == NOBODY and s.phase != pieces.PAIRING:
        given["name"].fail("is missing")
    if (bandit.spot == NOBODY) != (s.phase < pieces.PICKING):
        given["spot"].fail("must be given exactly when the bandits have boarded")
    if s.is_automa(bandit):
        if bandit.name != pieces.BELLE:
            given["name"].fail("the last bandit is Belle")
        if s.belle_bullets > bandit.hits:
            given["hits"].fail("are fewer than belle_bullets")
    elif bandit.spot == spots.inside(s.marshal):
        given["spot"].fail("no bandit can stay inside the Marshal's car (CE-49)")


def _check_bandits(s: Heist, given: Field) -> None:
    setup = s.setup
    taken = [bandit.name for bandit in s.bandits if bandit.name != NOBODY]
    if len(set(taken)) < len(taken):
        given.fail("two have the same name (CE-99)")
    pairs = {(NOBODY, NOBODY), *enumerate(s.partners)}
    teams = zip(s.bandits[::2], s.bandits[1::2], strict=False)
    if setup.teams and any((first.name, second.name) not in pairs for first, second in teams):
        given.fail("a team must be Ghost, Doc or Belle, then that bandit's entry in partners")
    guns = s.players * setup.team_size * setup.bullets - sum(b.bullets for b in s.bandits)
    spent = guns + setup.neutral_bullets - s.neutral_bullets
    if (hits := sum(bandit.hits for bandit in s.bandits)) != spent:
        given.fail(
            f"{hits} hits were taken, but {spent} bullets have left the guns and neutral pile"
        )


def _read_pile(s: Heist, position: Field) -> None:
    planned = pieces.SCHEMIN <= s.phase <= pieces.PUNCH_WAY
    turns = len(s.round_card().turns) if planned else 1
    s.pile = []
    for entry in position["pile"].items(0, MOST_PILE if planned else 0, []):
        player, card = entry["player"].whole(0, s.setup.ring - 1), entry["card"].choice(CARD_WORDS)
        face_down = entry["face_down"].flag(False)
        ruled_out = entry["known_not"].items(0, BULLET if face_down else 0, [])
        barred = mask_of(kind.choice(CARD_WORDS[:BULLET]) for kind in ruled_out)
        deck = s.setup.deck if player < s.players else s.setup.belle_deck
        if not cards.copies(deck, card) or has(barred, card):
            entry["card"].fail("cannot be this player's")
        turn = entry["turn"].whole(1, turns, 1) - 1
        s.pile.append(cards.laid(card, player, face_down, turn, barred))
    last = {
        pieces.STEALIN: len(s.pile),
        pieces.PUNCH_LOOT: len(s.pile) - 1,
        pieces.PUNCH_WAY: len(s.pile) - 1,
        pieces.POCKETING: s.setup.bandits,
    }
    s.cursor = position["cursor"].whole(0, last.get(s.phase, 0), 0)
    if any(cards.is_face_down(entry) for entry in s.pile[: s.cursor]):
        position["pile"].fail("a card that has resolved cannot be face down")


def _cards(given: Field) -> Counter[int]:
    return Counter(card.choice(CARD_WORDS) for card in given.items(0, 200, []))


def _heap(where: Field, held: Counter[int]) -> int:
    if any(count > (MOST_HITS if card == BULLET else 15) for card, count in held.items()):
        where.fail("holds too many copies of a card")
    where.check()
    return cards.heap_of(list(held.elements()))


def _unplayed(s: Heist, player: int, where: Field) -> Counter[int]:
    """All of a player's cards that are not waiting in the pile."""
    deck = s.setup.deck + cards.bullets(scoring.hits(s, player))
    own = Counter(cards.cards_in(deck if player < s.players else s.setup.belle_deck))
    waiting = s.pile[s.cursor :]
    played = Counter(cards.card_of(entry) for entry in waiting if cards.player_of(entry) == player)
    if not played <= own:
        where.fail(f"player {player} has more copies of a card in the pile than their deck holds")
    return own - played


def _read_player(s: Heist, seat: int, given: Field) -> None:
    player, expert = s.seats[seat], s.setup.expert
    left = _unplayed(s, seat, given)
    discards = _cards(given["discards"]) if expert else Counter[int]()
    player.bullets_on_top = given["bullets_on_top"].whole(0, MOST_HITS, 0) if expert else 0
    aside = discards + Counter({BULLET: player.bullets_on_top})
    hand = _cards(given["hand"])
    holds_cards = expert or s.phase in (pieces.SCHEMIN, pieces.COVERING)
    if not given["hand"].given and holds_cards:
        hand = Counter(cards.cards_in(player.hand)) & (left - aside)
    if hand and not holds_cards:
        given["hand"].fail("must be empty outside planning (CE-27)")
    if not hand + aside <= left:
        given.fail("holds cards that the deck and the bullets received do not provide")
    player.hand, player.discards = _heap(given, hand), _heap(given, discards)
    player.deck = _heap(given, left - hand - aside)
    if expert:
        unseen = player.hand + piles.face_down(s, seat)
        player.known_cards = _heap(given, _cards(given["known_cards"]))
        known = cards.size(action_cards(player.known_cards))
        player.known_actions = given["known_actions"].whole(
            known, cards.size(action_cards(unseen)), known
        )
        if not cards.holds(unseen, player.known_cards):
            given["known_cards"].fail("must be in the hand or face down")
    if s.phase == pieces.BOARDING:
        player.choice = given["caboose"].whole(0, 1, 0)
    elif pieces.is_sealed(s.phase):
        player.choice = _heap(given, _cards(given["chosen"]))
        pool = player.deck if s.phase == pieces.PICKING else action_cards(player.hand)
        if not cards.holds(pool, player.choice):
            given["chosen"].fail("are not among the cards to choose from")


def _read_decision(s: Heist, position: Field) -> None:
    sealed = pieces.is_sealed(s.phase)
    seats = position["deciding"].items(0, s.players * sealed, [*range(s.players * sealed)])
    s.waiting = mask_of(seat.whole(0, s.players - 1) for seat in seats)
    for seat, player in enumerate(s.seats[: s.players]):
        done = not has(s.waiting, seat)
        if s.phase == pieces.PICKING and cards.size(player.choice) != done:
            position["deciding"].fail("must list exactly the seats that have not chosen one card")
    if s.phase == pieces.COVERING:
        last = s.pile[-1] if s.pile else NOBODY
        fired = cards.kind_of(cards.card_of(last)) == cards.FIRE and not cards.is_face_down(last)
        actor = schemin.player_to_act(s, s.turn_kind(), s.acted)
        if not fired or cards.player_of(last) != actor or s.turn_kind() != pieces.STANDARD:
            position["phase"].fail("cover follows the player's face-up Fire in a standard turn")
    if (
        s.phase == pieces.SCHEMIN
        and s.setup.belle
        and _belle_plays(s) > cards.size(s.seats[-1].deck)
    ):
        position["pile"].fail("leaves Belle too few cards for the rest of the round")
    if s.phase == pieces.OVER and not all(map(_is_scored, s.purse_trail)):
        loot.show_carried(s)
    _read_punch(s, position)


def _is_scored(leg: int) -> bool:
    shown = packed.seen_of(leg) == packed.PUBLIC or packed.target_of(leg) < pieces.CARRIED
    return shown and packed.source_of(leg) >= pieces.SUPPLY


def _belle_plays(s: Heist) -> int:
    turns = s.round_card().turns
    return sum(
        schemin.player_to_act(s, turns[turn], acted) == s.players
        for turn in range(s.turn, len(turns))
        for acted in range(s.acted if turn == s.turn else 0, schemin.actions_in(s, turns[turn]))
    )


def _read_punch(s: Heist, position: Field) -> None:
    victim, prize = position["victim"], position["prize"]
    if s.phase not in (pieces.PUNCH_LOOT, pieces.PUNCH_WAY):
        if victim.given or prize.given:
            position["phase"].fail("has no victim or prize")
        return
    s.victim = victim.whole(0, s.setup.bandits - 1)
    position.check()
    entry, puncher = s.pile[s.cursor], s.resolver()
    punches = cards.kind_of(cards.card_of(entry)) == cards.PUNCH and not cards.is_face_down(entry)
    in_reach = has(train.punch_targets(s, puncher, puncher.spot), s.victim)
    if not punches or s.is_automa(puncher) or not in_reach:
        victim.fail("cannot be punched by the card at the cursor")
    if s.phase == pieces.PUNCH_WAY:
        prizes = members(choices.prizes(s, puncher, s.victim))
        s.prize = prizes[prize.choice([actions.NOTATION[action] for action in prizes])]
    elif prize.given:
        prize.fail("is named only after this phase")
