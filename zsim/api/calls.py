"""The call that is playing, as a command line for its results folder to keep."""

import functools
import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextvars import ContextVar
from pathlib import Path
from typing import Any, ParamSpec, TypeVar, cast

from zsim.api import exports
from zsim.api.options import player_counts
from zsim.content.overrides import read_overrides, toml_text
from zsim.content.varying import read_axes
from zsim.errors import InputError
from zsim.files import destination

P = ParamSpec("P")
T = TypeVar("T")

LEFT_OUT = ("games", "precision", "jobs", "out", "cluster", "quiet", "dry_run")
"""The folder keeps the first two, as a later call may raise them. No other alters play."""

OPPOSITES = {"lean": ["--full"], "rotate": ["--no-rotate"]}

_COMMAND: ContextVar[tuple[str, ...]] = ContextVar("command", default=())


class Answer(dict[str, Any]):
    """What a study found: a plain dictionary, which Jupyter shows as the command's tables."""

    def __init__(self, found: Any, study: str) -> None:
        super().__init__(found)
        self._study = study

    def _repr_html_(self) -> str:
        from zsim.pages.answers import as_html

        return as_html(self._study, self)


def command() -> tuple[str, ...]:
    """Its words, after `zsim`."""
    return _COMMAND.get()


def recorded(function: Callable[P, T]) -> Callable[P, T]:
    """For a function with the name and the options of a command. The outermost call counts.

    It also gives the function the options `csv` and `force`, which concern only what it returns.
    """
    signature = inspect.signature(function)

    @functools.wraps(function)
    def call(*arguments: Any, **options: Any) -> T:
        arguments = tuple(map(_reusable, arguments))
        options = {name: _reusable(value) for name, value in options.items()}
        sheet = _sheet_to_save(options)
        bound = signature.bind(*arguments, **options)
        kept = {name: value for name, value in bound.kwargs.items() if name not in LEFT_OUT}
        token = _COMMAND.set(command() or as_words(function.__name__, bound.args, kept))
        try:
            found = function(*arguments, **options)
        finally:
            _COMMAND.reset(token)
        if sheet:
            exports.export(cast(Any, found), sheet, force=True)
        is_answer = isinstance(found, dict) and "warnings" in found
        return cast(T, Answer(found, function.__name__)) if is_answer else found

    return call


def as_words(name: str, files: Iterable[object], options: Mapping[str, Any]) -> tuple[str, ...]:
    """A call of the function of this `name`, as the words that would follow `zsim`."""
    return (name, *_files(files), *_options(options))


def _sheet_to_save(options: dict[str, Any]) -> Path | None:
    csv, force = options.pop("csv", None), options.pop("force", False)
    if csv is None and force:
        raise InputError("it replaces only the file of --csv", "Leave it out.", origin="--force")
    if csv is not None and options.get("dry_run"):
        raise InputError("a dry run has no results to save", "Leave one out.", origin="--csv")
    return None if csv is None else destination(csv, exports.ENDINGS, force, "--csv")


def _reusable(value: object) -> object:
    return list(value) if isinstance(value, Iterator) else value


def _files(given: object) -> Iterator[str]:
    if isinstance(given, Iterable) and not isinstance(given, str):
        yield from (word for each in given for word in _files(each))
    elif given is not None:
        yield str(given)


def _options(given: Mapping[str, Any]) -> Iterator[str]:
    for name, value in given.items():
        option = f"--{name.replace('_', '-')}"
        if value is None:
            continue
        if isinstance(value, bool):
            yield from [option] if value else OPPOSITES.get(name, [])
        else:
            yield from (word for text in _values(option, value) for word in (option, text))


def _values(option: str, value: Any) -> list[str]:
    """One for each time that the option is given."""
    if option in ("--set", "--change"):
        return [each.text for each in read_overrides(value, option)]
    if option == "--vary" and isinstance(value, Mapping):
        return [f"{axis.name}={toml_text(list(axis.values))}" for axis in read_axes(value, option)]
    if option == "--players":
        player_counts(value)  # or a huge range would be written out before it was refused
    words = list(_files(value))
    return words if option == "--vary" or not words else [",".join(words)]
