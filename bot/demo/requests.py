"""What a page may ask for."""

from typing import Annotated, Literal

import discord
from pydantic import AfterValidator, BaseModel, Field, StringConstraints, TypeAdapter

Locale = Annotated[str, AfterValidator(lambda tag: discord.Locale(tag).value)]


class BadRequest(Exception):
    """Something that Discord's own client would not have sent."""


class Hello(BaseModel):
    """A tab's first words."""

    person: int | None = None
    locale: Locale


class Numbered(BaseModel):
    """Every request has a number, which comes back with its outcome."""

    number: int


class Tap(BaseModel):
    do: Literal["tap"] = "tap"
    channel: int
    message: int
    custom_id: str = Field(max_length=100)
    component_type: Literal[2, 3, 5, 6, 7, 8]
    values: list[str] = Field(default=[], max_length=25)


class Run(BaseModel):
    do: Literal["run"] = "run"
    channel: int
    command: str
    options: dict[str, str] = {}
    focused: str | None = None
    """The option being typed, when suggestions are wanted and the command is not to run yet."""


class Chat(BaseModel):
    do: Literal["chat"]
    channel: int
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]


class Dismiss(BaseModel):
    do: Literal["dismiss"]
    message: int


class Rename(BaseModel):
    do: Literal["rename"]
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=32)]


class Speak(BaseModel):
    do: Literal["speak"]
    locale: Locale


class SetAutoplay(BaseModel):
    do: Literal["autoplay"]
    on: bool


class SetManager(BaseModel):
    """Of the server that the channel is in."""

    do: Literal["manage"]
    channel: int
    on: bool


class SkipDay(BaseModel):
    do: Literal["skip"]


Request = Tap | Run | Chat | Dismiss | Rename | Speak | SetAutoplay | SetManager | SkipDay
REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="do")])
