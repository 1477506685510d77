"""Reading a policy's weights."""

import tomllib
from importlib import resources
from typing import get_type_hints


def read_weights_file(package: str, record: type, style: str | None = None) -> dict[str, float]:
    """A package's `weights.toml` with any style's changes, in the order of a record's fields."""
    data = tomllib.loads((resources.files(package) / "weights.toml").read_text("utf-8"))
    weights = data["weights"] | (data["styles"][style] if style else {})
    return {name: weights[name] for name in get_type_hints(record) if name != "frozen"}
