"""The process that solves for a server: orders come on standard input, and answers go to standard output."""

import os
import pickle
import signal
import sys
from queue import SimpleQueue
from threading import Thread

from dicehall.advice import Order
from dicehall.solvers.cache import Cache
from dicehall.solvers.shelves import SolvingShelf

_NICENESS = 10


def main() -> None:
    # Ctrl+C reaches this process too, but it is the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    orders: SimpleQueue[tuple[Cache, Order]] = SimpleQueue()
    Thread(target=_listen, args=(orders,), daemon=True).start()
    while True:
        cache, order = orders.get()
        table = SolvingShelf(cache).solve(order)
        # The table itself travels only if the cache could not take it.
        pickle.dump(bytes(table) if cache.read(order) is None else None, answers)
        answers.flush()


def _listen(orders: "SimpleQueue[tuple[Cache, Order]]") -> None:
    """However the server ends, its end of the pipe closes, and that ends this process even in mid-solve."""
    try:
        while True:
            orders.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
