"""What the weights files behind a policy say of its weights: their meanings and limits."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib import resources
from pathlib import Path

from zsim.content.names import find
from zsim.content.weights import WeightsFile, read_weights
from zsim.errors import InputError
from zsim.kernel.native.sources import source_files
from zsim.rulesets import NAMES
from zsim.rulesets.policy import Policy

STRATEGIES = Path(str(resources.files("zsim.strategies"))).resolve()
UNLIMITED = (-math.inf, math.inf)
WEIGHT_LINE = re.compile(r"(?P<name>\w+) = \S+ *(?P<comment>#.*)?")


@dataclass
class Sheet:
    limits: dict[str, tuple[float, float]] = field(default_factory=dict)
    fixed: list[str] = field(default_factory=list)
    """The weights that tuning leaves alone unless it is asked for them by name."""
    title: str = ""
    lines: list[str] = field(default_factory=list)
    """The `[weights]` table of the bundled files, with its comments."""

    def add(self, file: WeightsFile, names: tuple[str, ...]) -> None:
        """Limits can only narrow, because a policy's code may count on its own."""
        for key, (least, most) in file.limits.items():
            name = names[find(key, names, "weight", ("limits", key))]
            own = self.limits.get(name, UNLIMITED)
            if not max(least, own[0]) < min(most, own[1]):
                cause = f"these limits lie outside the policy's own, {in_words(own)}"
                raise InputError(cause, "Give a part of that range.", ("limits", key))
            self.limits[name] = max(least, own[0]), min(most, own[1])
        fixed = (
            names[find(key, names, "weight", ("tuning", "fixed"))] for key in file.tuning.fixed
        )
        self.fixed = list(dict.fromkeys((*self.fixed, *fixed)))

    def meanings(self) -> dict[str, str]:
        found = filter(None, map(WEIGHT_LINE.fullmatch, self.lines))
        return {line["name"]: (line["comment"] or "").lstrip("# ") for line in found}


def in_words(limits: tuple[float, float]) -> str:
    least, most = limits
    if most == math.inf:
        return f"{least:g} or more"
    return f"{most:g} or less" if least == -math.inf else f"from {least:g} to {most:g}"


def sheet_of(policy: Policy, rules: str) -> Sheet:
    """From the bundled files beside its code, and then the weights files that changed it."""
    sheet, names = Sheet(), policy.weight_names
    for path in _bundled_files(policy, rules):
        file = read_weights(path, str(path))
        # A user's policy may borrow a bundled one's code and have weights of its own.
        if set(file.weights) <= set(names):
            sheet.add(file, names)
            top, _, rest = path.read_text("utf-8").partition("\n[weights]\n")
            sheet.title = sheet.title or top.partition("\n")[0] * top.startswith("#")
            sheet.lines += [*rest.partition("\n[")[0].strip().splitlines(), ""]
    for file in policy.weights_files:
        sheet.add(file, names)
    return sheet


def _bundled_files(policy: Policy, rules: str) -> Iterator[Path]:
    """Those of the packages that it is built from, less any other game's."""
    others = [STRATEGIES / name for name in NAMES if name != rules]
    sources = source_files(policy.choose.function.__module__)
    folders = {source.resolve().parent for source in sources}
    for folder in sorted(folders, key=lambda each: (each.name != "veteran", each)):
        is_ours = folder.is_relative_to(STRATEGIES) and not any(map(folder.is_relative_to, others))
        if is_ours and (folder / "weights.toml").is_file():
            yield folder / "weights.toml"
