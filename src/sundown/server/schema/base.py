"""What the other models build on."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

Options = dict[str, bool | int]
Status = Literal["lobby", "countdown", "playing", "paused", "over"]
Whole = Annotated[int, Field(strict=True, ge=0, lt=2**31)]


class Model(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class Body(Model):
    """A request's body. A misspelt key is refused rather than ignored."""

    model_config = ConfigDict(extra="forbid")


class Open(Model):
    """Each game adds keys of its own."""

    model_config = ConfigDict(extra="allow")
