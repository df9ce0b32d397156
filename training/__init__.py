"""Fits the bots' data to self-play. Run a script from the root, as `python -m training.NAME`."""

import sys
from pathlib import Path

# The scripts judge a fit with the benchmarks, which import each other by their bare names.
sys.path.append(str(Path(__file__).parents[1] / "benchmarks"))
