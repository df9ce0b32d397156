"""Runs Python's cycle collector in small, regular steps.

Left alone it waits for the number of objects to grow. A busy server only replaces its objects, so
by then nearly all are new, and looking through them holds up every table at once.
"""

import asyncio
import gc
import itertools

STEP_SECONDS = 0.25
STEPS_TO_A_FULL_PASS = 1200


async def collect_in_steps() -> None:
    gc.freeze()  # What is loaded stays.
    gc.disable()
    for step in itertools.count(1):
        await asyncio.sleep(STEP_SECONDS)
        gc.collect(1 if step % STEPS_TO_A_FULL_PASS else 2)
