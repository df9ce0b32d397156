"""A long run of the fuzzers: `python -m tests.fuzz FIRST_SEED LAST_SEED [FUZZER or GAME]...`."""

import signal
import sys
import traceback
from collections import Counter

from tests.fuzz.fuzzers import CASES, run

PATIENCE_SECONDS = 30


def give_up(*_):
    raise TimeoutError("it hangs")


def main(first, last, *wanted):
    signal.signal(signal.SIGVTALRM, give_up)
    cases = [case for case in CASES if set(wanted) <= set(case)]
    runs, faults = 0, Counter()
    for seed in range(int(first), int(last) + 1):
        for name, game in cases:
            runs += 1
            signal.setitimer(signal.ITIMER_VIRTUAL, PATIENCE_SECONDS)
            try:
                run(name, game, seed)
            except Exception as fault:
                frame = traceback.extract_tb(fault.__traceback__)[-1]
                kind = name, game, frame.filename, frame.lineno
                faults[kind] += 1
                if faults[kind] <= 2:
                    where = f"{frame.filename.rpartition('/')[2]}:{frame.lineno} {frame.line}"
                    print(f"{name} {game} {seed}: {where}: {ascii(fault)[:300]}", flush=True)
    print(f"{runs} runs, {faults.total()} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
