"""Starting a mission file, and the schema by which editors check one."""

from pathlib import Path
from typing import Any


def new_mission(name: str | Path, **options: Any) -> dict[str, Any]:
    raise NotImplementedError


def mission_schema(*, out: str | Path | None = None, force: bool = False) -> dict[str, Any]:
    raise NotImplementedError
