"""How sure we can be of a rate that was measured by counting."""

from math import sqrt

Z = 1.959964  # 95% of a bell curve lies within this many standard deviations of its middle


def wilson(successes: int, trials: int) -> tuple[float, float]:
    """Return Wilson's 95% confidence interval for a rate. With no trials, it could be anything.

    Unlike "the rate, give or take a margin", it stays honest for rates near 0 or 1.
    """
    if not 0 <= successes <= trials:
        raise ValueError(f"successes must be from 0 to trials ({trials}), not {successes}.")
    if trials == 0:
        return 0.0, 1.0
    failures = trials - successes
    middle = (successes + Z**2 / 2) / (trials + Z**2)
    margin = Z * sqrt(successes * failures / trials + Z**2 / 4) / (trials + Z**2)
    return middle - margin if successes else 0.0, middle + margin if failures else 1.0
