"""Reading a policy's weights."""

import tomllib
from importlib import resources
from typing import get_type_hints


def read_weights_file(package: str, record: type) -> dict[str, float]:
    """A package's `weights.toml`, in the order of a record's fields."""
    data = tomllib.loads((resources.files(package) / "weights.toml").read_text("utf-8"))
    return {name: data["weights"][name] for name in get_type_hints(record) if name != "frozen"}
