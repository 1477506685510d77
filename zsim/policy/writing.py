"""A policy's weights as a file, with the explanations of the bundled ones."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from zsim.content.overrides import toml_text
from zsim.content.reading import FORMAT
from zsim.policy.sheets import WEIGHT_LINE, Sheet
from zsim.rulesets.policy import Policy

LIMITS = "[limits] # the least and the most. In tuning, any other weight keeps its sign"
FIXED = "# left alone, unless --only names them"


def weights_text(
    policy: Policy, rules: str, sheet: Sheet, folder: Path, notes: Mapping[str, str]
) -> str:
    """A file for `folder` that sets every weight. `notes` go under `[tuning]`."""
    lines = [sheet.title] if sheet.title else []
    lines += [f"format = {FORMAT}", f'rules = "{rules}"']
    lines += [f"policy = {toml_text(_starting_point(policy, folder))}"]
    lines += [f"mistakes = {policy.mistakes!r}"] if policy.mistakes else []
    lines += ["", "[weights]", *_weight_lines(policy.named_weights, sheet)]
    if sheet.limits:
        limits = sheet.limits.items()
        lines += [LIMITS, *(f"{_key(name)} = [{a:g}, {b:g}]" for name, (a, b) in limits), ""]
    if sheet.fixed or notes:
        lines += ["[tuning]", *[f"fixed = {toml_text(sheet.fixed)} {FIXED}"] * bool(sheet.fixed)]
        lines += [f"{key} = {toml_text(text)}" for key, text in notes.items()]
    return "\n".join(lines).rstrip() + "\n"


def _starting_point(policy: Policy, folder: Path) -> str:
    if not policy.files:
        return (policy.base or policy).name
    code, folder = policy.files[0], folder.resolve()
    return (code.relative_to(folder) if code.is_relative_to(folder) else code).as_posix()


def _weight_lines(weights: dict[str, float], sheet: Sheet) -> Iterator[str]:
    for line in sheet.lines:
        if not (match := WEIGHT_LINE.fullmatch(line)):
            yield line
        elif match["name"] in weights:
            entry = f"{match['name']} = {weights.pop(match['name'])!r}"
            comment = match["comment"]
            yield f"{entry:{match.start('comment') - 1}} {comment}" if comment else entry
    if weights:
        yield from (f"{_key(name)} = {value!r}" for name, value in weights.items())
        yield ""


def _key(name: str) -> str:
    return name if re.fullmatch(r"[\w-]+", name, re.ASCII) else toml_text(name)
