"""Settings of the whole process, which the command may change and a library should not."""

import atexit
import gc
import os

COLLECT_EVERY = 100_000  # new objects


def tune_process() -> None:
    # zsim does no linear algebra, and numpy would start a busy thread on every core for it.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Searching numba's objects for garbage, on import and on exit, is a fifth of a warm start.
    gc.set_threshold(COLLECT_EVERY)
    atexit.register(gc.freeze)


def limit_threads(jobs: int) -> None:
    """Hold the summaries to `jobs` threads too. polars reads this as it is imported."""
    os.environ.setdefault("POLARS_MAX_THREADS", str(min(jobs, os.cpu_count() or 1)))
