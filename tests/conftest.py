import gc
import os

# Before zsim is imported: the tests run the kernel with its bounds checks on.
os.environ["ZSIM_CHECKED"] = "1"
os.environ.setdefault("OMP_NUM_THREADS", "1")  # each core has a worker of its own

from hypothesis import settings

gc.set_threshold(100_000)  # the compiler makes millions of objects that live on

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.register_profile("long", max_examples=10_000, deadline=None, database=None)
settings.load_profile("seeded")

pytest_plugins = ["tests.shown", "tests.workers"]
