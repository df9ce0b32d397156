"""Means with their 95% intervals, as text."""

import math
import statistics
from collections.abc import Sequence


def mean(values: Sequence[float], unit: str = "") -> str:
    margin = 1.96 * statistics.pstdev(values) / math.sqrt(len(values))
    return f"{statistics.fmean(values):.1f}{unit} ± {margin:.1f}"


def percent(shares: Sequence[float]) -> str:
    return mean([100 * share for share in shares], "%")
