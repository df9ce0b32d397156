"""High Noon with bots that misbehave. The bots' processes import this module too."""

import time
from dataclasses import replace

import high_noon


class Faults(high_noon.Gunplay):
    def easy(self, seen):
        raise RuntimeError("a bug")

    def medium(self, seen):
        return 10**6

    def hard(self, seen):
        time.sleep(600)


class Faulty(high_noon.HighNoon):
    def tactics(self, seed):
        return Faults(seed)


PACK = "hand = 3\ncards = 20"
INFO = replace(high_noon.INFO, id="faulty-noon", entry=f"{__name__}:Faulty")
