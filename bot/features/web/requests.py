"""What a page may send."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, TypeAdapter

Number = Annotated[int, Field(ge=0, lt=2**53)]
Word = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,200}$")]


class Hello(BaseModel):
    """First on every connection. With neither `link` nor `code`, it is a spectator's."""

    type: Literal["hello"]
    link: Word | None = None
    code: Word | None = None
    """What Discord's `authorize` gave an Activity."""
    instance: Word | None = None
    table: Word | None = None
    locale: str = ""
    visible: bool = True


class Ping(BaseModel):
    type: Literal["ping"]
    visible: bool = True


class Asked(BaseModel):
    id: Number
    """The page picks it at random, so it can salt a deal."""


class Play(Asked):
    type: Literal["move"]
    table: Word
    game: Number
    bout: Number
    move: str
    seen: Number
    """How many cards were on the table."""
    step: Number
    """The frame's, by which a move that is sent again is known."""


class Press(Asked):
    type: Literal["press"]
    button: str
    """Its id, as in Discord."""


Request = Hello | Ping | Play | Press
REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])
