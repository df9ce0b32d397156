"""Users' own bots, good and bad."""

import os
import time
from pathlib import Path

import sundown


class First(sundown.Bot):
    def decide(self, seen):
        return seen.legal_actions[0]


class Chatty:
    def choose(self, observation):
        print("hmm")
        return observation.legal_actions[-1]


class Cheat:
    def choose(self, observation):
        return 9999


class Broken(sundown.Bot):
    def decide(self, seen):
        return 1 // 0


class Needy(First):
    def __init__(self, model):
        pass


class Mortal(sundown.Bot):
    """Plays at random. Its process dies in its 30th game if it can remove the file `FUSE`."""

    games = 0

    def __init__(self, seed):
        super().__init__(seed)
        Mortal.games += 1
        if Mortal.games == 30:
            try:
                Path(os.environ["FUSE"]).unlink()
            except (KeyError, FileNotFoundError):
                return
            os._exit(1)

    def decide(self, seen):
        return self.rng.pick(seen.legal_actions)


class Deadly(sundown.Bot):
    def decide(self, seen):
        os._exit(1)


class Narrow(sundown.Bot):
    """Picks among its first few actions, and says so."""

    def __init__(self, seed=None, width=1, style="plain"):
        super().__init__(seed)
        self.width, self.style = width, style

    def decide(self, seen):
        self.last_policy = dict.fromkeys(seen.legal_actions[: self.width], 3)
        return self.rng.pick(seen.legal_actions[: self.width])


class Vague(First):
    def decide(self, seen):
        self.last_policy = {9999: 1}
        return super().decide(seen)


class Last(sundown.Bot):
    def decide(self, seen):
        return seen.legal_actions[-1]


class Quitter(sundown.Bot):
    def decide(self, seen):
        raise SystemExit


class Sleeper(sundown.Bot):
    def decide(self, seen):
        time.sleep(600)
