"""Reading a policy's weights."""

import tomllib
from importlib import resources
from typing import get_type_hints

from zsim.policy.common import Record


def read_weights_file(package: str, record: type[Record]) -> dict[str, float]:
    """The `weights.toml` of a package, in the order of a record's fields."""
    text = (resources.files(package) / "weights.toml").read_text("utf-8")
    weights = tomllib.loads(text)["weights"]
    return {name: weights[name] for name in get_type_hints(record) if name != "frozen"}
