"""Where compiled code is kept between runs.

numba notices only a change to the file that holds a cached function, not to what it calls. So each
function's folder is named for all the source that it is built from.
"""

import os
from pathlib import Path
from typing import Any

import numba
import platformdirs
from numba.core.compiler_lock import global_compiler_lock

from zsim.kernel.native.sources import fingerprint, source_files


def root() -> Path:
    return Path(os.environ.get("ZSIM_CACHE_DIR") or platformdirs.user_cache_path("zsim"))


def attach(dispatcher: Any, build: str) -> None:
    """Make a numba dispatcher load from, and save to, its own folder."""
    files = source_files(dispatcher.py_func.__module__)
    folder = root() / f"{files[0].stem}-{build}-{fingerprint(files)}"
    with global_compiler_lock:
        # numba reads this setting once, as caching is switched on.
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            dispatcher.enable_caching()
        finally:
            numba.config.CACHE_DIR = usual


def holds(dispatcher: Any) -> bool:
    return bool(dispatcher._cache._cache_file._load_index())
