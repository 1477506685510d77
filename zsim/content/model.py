"""The base of every checked piece of content."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

Grade = Literal["printed", "community", "reconstructed"]


class Model(BaseModel):
    """A table of a mission or box file. Unknown keys are refused."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


class Graded(Model):
    """Content that says where it came from. A designer's own content needs no grade."""

    source: Grade | None = None
    note: str = ""
