"""The limits on a learner's code. The longest right answer needs a small fraction of each."""

# For one call:
MOST_LINES = 300_000
MOST_SECONDS = 1.5
MOST_PRINTED = 2_000_000  # characters

# For a whole check. The process stops itself at the first time, and is killed at the second.
WATCHDOG_SECONDS = 3.0
KILL_SECONDS = 4.3
MOST_MEMORY = 2**30  # bytes
