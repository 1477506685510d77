import os

# Before zsim is imported: the tests run the kernel with its bounds checks on.
os.environ["ZSIM_CHECKED"] = "1"

from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.register_profile("long", max_examples=10_000, deadline=None, database=None)
settings.load_profile("seeded")

pytest_plugins = ["tests.shown"]
