import gc
import tracemalloc

from hypothesis import given
from hypothesis import strategies as st

from dicehall.table.log import Log


@given(st.lists(st.integers(0, 45), max_size=12), st.integers(0, 600))
def test_a_log_gives_back_every_entry_after_any_number(batches, since):
    log, entries = Log(), []
    for size in batches:
        batch = [{"text": f"Zoë throws {len(entries) + each}", "dice": [1, 5]} for each in range(size)]
        entries += batch
        log = log.plus(*batch)
    assert log.since(since) == [{"n": n, **entry} for n, entry in enumerate(entries, 1)][since:]


def test_a_rematch_clears_the_log_and_keeps_counting():
    log = Log().plus(*[{"text": "old"}] * 100).cleared().plus({"text": "new"})
    assert log.since(0) == [{"n": 101, "text": "new"}]


def test_a_long_log_takes_little_memory():
    log = Log()
    tracemalloc.start()
    for number in range(5000):
        log = log.plus({"kind": "throw", "seat": number % 2, "text": "Ada throws", "dice": [number % 6 + 1]})
    gc.collect()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert size / log.last < 30
