"""Damage for fuzz tests: small seeded edits to a good file."""

import random


def mutations(content: bytes, pieces: list[bytes], count: int):
    """Copies with bytes cut out, overwritten, repeated or replaced by one of `pieces`."""
    rng = random.Random(0)
    for _ in range(count):
        damaged = bytearray(content)
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(damaged) + 1)
            end = at + rng.choice([0, 1, 1, 2, 4, 30])
            same_length = rng.randbytes(len(damaged[at:end]))
            options = [b"", same_length, damaged[at:end] * 2, *rng.choices(pieces, k=4)]
            damaged[at:end] = rng.choice(options)
        yield bytes(damaged)
