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

from zsim.kernel.native.sources import constants, fingerprint, source_files


def root() -> Path:
    return Path(os.environ.get("ZSIM_CACHE_DIR") or platformdirs.user_cache_path("zsim"))


def key(module_name: str) -> str:
    """A name for all that the module's compiled functions are built from."""
    return fingerprint(source_files(module_name)) + constants(module_name)


def attach(dispatcher: Any, folder_name: str) -> None:
    """Make a numba dispatcher load from, and save to, its own folder."""
    folder = root() / folder_name
    with global_compiler_lock:
        # numba reads this setting once, as caching is switched on.
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            dispatcher.enable_caching()
        finally:
            numba.config.CACHE_DIR = usual


def holds(dispatcher: Any) -> bool:
    return bool(dispatcher._cache._cache_file._load_index())
