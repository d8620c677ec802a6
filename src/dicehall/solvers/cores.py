"""How widely work can be shared."""

import os


def usable_cores() -> int:
    """A container or `taskset` may allow fewer than the machine has."""
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1
