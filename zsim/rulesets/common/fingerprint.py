"""A hash of a packed mission and of the code that plays it."""

import functools
import hashlib
from pathlib import Path
from typing import Protocol

from zsim import kernel
from zsim.kernel.native.records import Record, storage

BUILT_ON = {"zombie": ("hero",), "versus": ("hero", "zombie")}
"""The rulesets by whose code another plays."""


class Packed(Protocol):
    @property
    def rules(self) -> str: ...
    @property
    def scenario(self) -> Record: ...


def fingerprint(prepared: Packed) -> str:
    scenario = storage(prepared.scenario).tobytes()
    return hashlib.sha256(_code_hash(prepared.rules) + scenario).hexdigest()


@functools.cache
def _code_hash(rules: str) -> bytes:
    """Covers all the code between a packed scenario and its rows."""
    common = Path(__file__).parent
    files = [*sorted(Path(kernel.__file__).parent.rglob("*.py")), common.with_name("player.py")]
    for package in map(common.with_name, (common.name, *BUILT_ON.get(rules, ()), rules)):
        for pattern in ("layout/*.py", "play/*.py", "engine.py", "tables.py"):
            files += sorted(package.glob(pattern))
    digest = hashlib.sha256()
    for file in files:
        digest.update(file.read_text(encoding="utf-8").encode())
    return digest.digest()
