"""Where compiled code is kept between runs.

numba's own cache notices only a change to the file that holds a function, not to what it calls,
and would run a damaged file. Here a function's file is named for all that it is built from, and
zlib's checksum guards it. Where the source lies plays no part, so installs share their code.
"""

import contextlib
import functools
import hashlib
import os
import pickle
import sys
import time
import uuid
import warnings
import zlib
from pathlib import Path
from typing import Any

import llvmlite
import numba
import numba.experimental.function_type  # or only `refresh` would let functions be passed
import platformdirs
from numba.core import caching, compiler, serialize
from numba.core.registry import cpu_target

SUFFIX = ".zsimcode"
KEPT_DAYS = 60
"""Code that no run has loaded for this long is of an older zsim, or of a policy since edited."""
DAY_SECONDS = 24 * 60 * 60


def root() -> Path:
    return Path(os.environ.get("ZSIM_CACHE_DIR") or platformdirs.user_cache_path("zsim"))


class Store(caching.NullCache):  # type: ignore[misc]
    """The file of one function, which a numba dispatcher uses as its cache."""

    def __init__(self, name: str, identity: object, allocates: bool) -> None:
        self._allocates = allocates
        processor = cpu_target.target_context.codegen().magic_tuple()
        tools = sys.implementation.cache_tag, numba.__version__, llvmlite.__version__
        digest = hashlib.sha256(repr((identity, processor, tools)).encode()).hexdigest()[:16]
        self._path = root() / f"{name}-{digest}{SUFFIX}"

    def read(self) -> bytes | None:
        """None if the file is missing or damaged. Compiling again mends both."""
        try:
            return zlib.decompress(self._path.read_bytes())
        except (OSError, zlib.error):
            return None

    def load_overload(self, _: Any, context: Any) -> Any:
        if (kept := self.read()) is None:
            return None
        with contextlib.suppress(OSError):
            self._path.touch()
        if self._allocates:
            context.refresh()  # it starts numba's runtime, and would take a sixth of a warm start
        return compiler.CompileResult._rebuild(context, *pickle.loads(kept))

    def save_overload(self, _: Any, result: Any) -> None:
        if result.library.has_dynamic_globals:  # it holds addresses of this process
            return
        try:
            self._write(zlib.compress(serialize.dumps(result._reduce())))
        except OSError as error:
            _warn_once(root(), error.strerror)
        else:
            _prune()

    def _write(self, code: bytes) -> None:
        """Two runs that compile at once each put a whole file in place, and either will do."""
        self._path.parent.mkdir(parents=True, exist_ok=True)
        staged = self._path.with_stem(uuid.uuid4().hex)
        try:
            staged.write_bytes(code)
            staged.replace(self._path)
        finally:
            staged.unlink(missing_ok=True)


@functools.cache
def _warn_once(folder: Path, reason: str | None) -> None:
    """Python would repeat it, since each compile makes it forget what it has warned of."""
    warnings.warn(
        f"Compiled code cannot be kept in {folder} ({reason}), so every run will compile again. "
        "Set ZSIM_CACHE_DIR to a folder that you can write to.",
        stacklevel=1,
    )


def _prune() -> None:
    for file in root().glob(f"*{SUFFIX}"):
        with contextlib.suppress(OSError):  # another run may have been quicker
            if time.time() - file.stat().st_mtime > KEPT_DAYS * DAY_SECONDS:
                file.unlink()
