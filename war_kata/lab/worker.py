"""A process that plays batches of games, on the engine or on the kernel in plain Python."""

from war_kata.system.workers import next_job, reply


def can_send(value: object) -> bool:
    """Say whether another process could use a value. It has none of a learner's own classes."""
    if isinstance(value, list | tuple):
        return type(value) in (list, tuple) and all(map(can_send, value))
    return value is None or type(value) in (str, int, bool)


def main() -> None:
    """Be a worker. Each job is a function that plays a batch, and the batch."""
    while True:
        play, batch = next_job()
        try:
            reply(play(batch))
        except Exception as error:
            reply(error)
