"""Filling in the pages' templates. Every value is escaped, so users' text stays text."""

import jinja2

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__, "."),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def render(template: str, **values: object) -> str:
    """`template` is a path inside this package."""
    return _TEMPLATES.get_template(template).render(values)
