"""The public interface as words, each of which a script or a policy may rely on."""

import enum
import importlib
import inspect
import typing

import click

import zsim
from zsim.cli import main
from zsim.rulesets import NAMES

NOT_CONSTRUCTED = ("InputError", "Results", "ZsimError")


def interface():
    """The words of each public name."""
    found = {f"zsim {name}": set(_options(command)) for name, command in main.commands.items()}
    for module in (zsim, zsim.plots):
        for name in module.__all__:
            found |= _described(f"{module.__name__}.{name}", getattr(module, name))
    for rules in NAMES:
        module = importlib.import_module(f"zsim.policy.{rules}")
        found[module.__name__] = {_of_a_policys(module, name) for name in module.__all__}
        for name in module.__all__:
            if isinstance(kind := getattr(module, name), enum.EnumType):
                found[f"{module.__name__}.{name}"] = set(kind.__members__)
    return found


def _options(command):
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    yield f"needs({','.join(each.name for each in command.params if each.required)})"
    yield from (f"{place}:{each.name}" for place, each in enumerate(arguments))
    for each in command.params:
        yield from (each.opts + each.secondary_opts) * (each not in arguments)
        yield from getattr(each.type, "choices", ())


def _described(name, value):
    is_called = callable(value) and name.rpartition(".")[2] not in NOT_CONSTRUCTED
    found = {name: set(_parameters(value)) if is_called else set()}
    for member, each in vars(value).items() if inspect.isclass(value) else ():
        if not member.startswith("_"):
            found |= _described(f"{name}.{member}", each)
    return found


def _parameters(function):
    """With the default of each, and the place of any that need not be named."""
    parameters = inspect.signature(function).parameters.values()
    needed = []
    for place, each in enumerate(parameters):
        if each.kind is each.VAR_KEYWORD:
            (options,) = typing.get_args(each.annotation)
            yield from options.__annotations__
        elif each.kind is each.VAR_POSITIONAL:
            yield f"{place}:*"
        else:
            name = each.name if each.kind is each.KEYWORD_ONLY else f"{place}:{each.name}"
            yield name if each.default is each.empty else f"{name}={each.default!r}"
            needed += [each.name] * (each.default is each.empty)
    yield f"needs({','.join(needed)})"


def _of_a_policys(module, name):
    """Compiled code gives arguments by place alone, so only their number matters."""
    function = getattr(getattr(module, name), "function", None)
    return f"{name}/{len(inspect.signature(function).parameters)}" if function else name


if __name__ == "__main__":
    for name, words in sorted(interface().items()):
        print(f"{name}:", *sorted(words))
