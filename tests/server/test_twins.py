"""Two games that differ only in what a reader cannot know give that reader the same bytes."""

import itertools
import json
import random
import re

import pytest

import sundown
from sundown.tables.pace import COUNTDOWN_MS
from tests.kit.secrets import all_it_gets
from tests.server.harness import PATIENCE, Reader, until

MOVES = 10
# A table's id, a prompt's or a clock's id, and a token. Time stands still on the fake clock.
IDS = re.compile(r'(?<="id":")[a-z0-9]{12}(?=")|(?<=")[0-9a-f]{16}(?=")|(?<="token":")[\w-]+')


def look_alike(twins, viewer):
    first, second = ((all_it_gets(state, viewer), state.events(viewer)) for state in twins)
    return first == second and not twins[0].is_over


def pair_of_moves(twins, viewer, dice):
    """One seat's move in each twin that the viewer cannot tell apart: unlike ones, if possible."""
    seat = dice.choice(twins[0].actors)
    pairs = list(itertools.product(*(state.legal_actions(seat)[:6] for state in twins)))
    dice.shuffle(pairs)
    for pair in sorted(pairs, key=lambda pair: pair[0] == pair[1]):
        after = [state.clone() for state in twins]
        for state, action in zip(after, pair, strict=True):
            state.apply(seat, action)
        if (seat != viewer or pair[0] == pair[1]) and look_alike(after, viewer):
            return (seat, pair), after
    return None, twins


def script(game, viewer):
    """Twin positions from a game's first part, and the longest run of moves that keeps them so."""
    best = None
    for seed in range(12):
        dice, state = random.Random(seed), game.new(seed=seed)
        for _ in range(0 if game.info.live else 3 * seed):
            state.apply(seat := state.actors[0], dice.choice(state.legal_actions(seat)))
        positions = [state.position(), state.sample(viewer, seed).position()]
        twins, moves = [game.from_position(position) for position in positions], []
        while not game.info.live and len(moves) < MOVES:
            move, twins = pair_of_moves(twins, viewer, dice)
            if move is None:
                break
            moves.append(move)
        if best is None or len(moves) > len(best[1]):
            best = positions, moves
        if len(moves) == MOVES:
            break
    return best


class Witness:
    """Notes every byte that one reader gets."""

    def __init__(self, reader):
        self.reader, self.heard, self.version = reader, [], 0

    def ask(self, method, path="", body=None, **params):
        response = self.reader.send(method, path, body, **params)
        headers = [header for header in response.headers.items() if header[0] != "date"]
        self.heard.append(f"{response.status_code} {headers} {response.text}")
        return response

    def catch_up(self, pushes):
        """Read the table, and the pushes up to the same version."""
        version = self.ask("GET").json()["version"]
        while self.version < version:
            self.hear(pushes)

    def hear(self, pushes):
        self.heard.append(text := pushes.socket.recv(PATIENCE))
        self.version = json.loads(text)["version"]

    def provoke_errors(self, people):
        for person in people:
            prompt = (person.get(since=10**6)["prompt"] or {"id": "none"})["id"]
            self.ask("POST", "/moves", {"prompt": prompt, "action": 99_999})
            self.ask("POST", "/back", {"prompt": prompt})
        self.ask("GET", "/record")
        self.ask("POST", "/replay")
        self.ask("POST", "/seats", {"name": "Late"})

    def transcript(self):
        """Each id becomes its rank, so that one which changes in a single twin still shows."""
        ranks = {}
        return [
            IDS.sub(lambda id: str(ranks.setdefault(id[0], len(ranks))), text)
            for text in self.heard
        ]


def witness(server, game, viewer, moves, fidget):
    """What the viewer gets. With `fidget`, others make unseen steps twice, undoing the first."""
    host = server.create(game.id, ["human"] * game.players)
    own, people = Witness(host.spectator), []
    for seat in range(game.players):
        token = own.ask("POST", "/seats", {"name": f"P{seat}"}).json()["token"]
        people.append(Reader(server, host.table, token))
    if viewer is not None:
        own.reader = people[viewer]
    table = server.table(host)

    def send(seat, path, body):
        if seat != viewer:
            return people[seat].send("POST", path, body).is_success
        response = own.ask("POST", path, body)
        own.catch_up(pushes)
        return response.is_success

    def play(seat, action):
        before, prompt = table.party.match.state.clone(), people[seat].prompt()["id"]
        assert send(seat, "/moves", {"prompt": prompt, "action": action})
        unseen = look_alike([before, table.party.match.state], viewer)
        if (seat == viewer or (fidget and unseen)) and send(seat, "/back", {"prompt": prompt}):
            assert send(seat, "/moves", {"prompt": people[seat].prompt()["id"], "action": action})

    half = len(moves) // 2
    # In real time, the first connection sees a card shown, and the second sees it covered.
    for part, wait in ((moves[:half], COUNTDOWN_MS), (moves[half:], 1100)):
        with own.reader.live() as pushes:
            own.hear(pushes)
            own.provoke_errors(people)
            for seat, action in part:
                play(seat, action)
                own.catch_up(pushes)
            server.advance(wait)
            own.catch_up(pushes)
        until(lambda: not table.presence.lines)
        server.settle()
    return own.transcript()


@pytest.mark.parametrize("viewer", [0, None])
def test_twin_games_give_the_same_bytes(server, info, viewer, monkeypatch):
    game = sundown.load(info.id)
    positions, moves = script(game, viewer)
    assert {**positions[0], "rng": ""} != {**positions[1], "rng": ""}
    assert info.live or len(moves) >= 4
    states = [game.from_position(position) for position in positions]
    transcripts = []
    for twin, state in enumerate(states):
        own = [(seat, pair[twin]) for seat, pair in moves]
        with monkeypatch.context() as patch:
            patch.setattr(game, "new", lambda seed=None, state=state: state)
            transcripts.append(witness(server, game, viewer, own, fidget=twin == 1))
    assert transcripts[0] == transcripts[1]
