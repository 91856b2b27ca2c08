"""The host's settings for the page."""

from collections.abc import Mapping
from ipaddress import IPv4Address
from typing import Any

from pydantic import (
    BaseModel,
    Field,
    HttpUrl,
    IPvAnyAddress,
    SecretStr,
    ValidationError,
    field_validator,
)

from bot.services import Misconfigured, unusable

LONGEST_URL = 400
"""With a link's own part it has to fit the 512 characters of a button."""


class WebSettings(BaseModel):
    durak_web_url: HttpUrl
    durak_web_port: int = Field(ge=1, le=65535)
    durak_web_host: IPvAnyAddress = IPv4Address("127.0.0.1")
    discord_client_secret: SecretStr | None = None

    @staticmethod
    def read(given: Mapping[str, str]) -> "WebSettings | None":
        """None if the page is off. Raises Misconfigured."""
        missing = {"durak_web_url", "durak_web_port"} - given.keys()
        if len(missing) == 2:
            return None
        if missing:
            raise Misconfigured(
                f"{missing.pop().upper()} is not set. The web table needs both DURAK_WEB_URL, its"
                " public address, and DURAK_WEB_PORT. With neither it is off."
            )
        try:
            return WebSettings.model_validate(given)
        except ValidationError as error:
            raise Misconfigured(unusable(error)) from None

    @property
    def url(self) -> str:
        return str(self.durak_web_url).rstrip("/") + "/"

    @field_validator("durak_web_url")
    @classmethod
    def _public(cls, url: HttpUrl) -> HttpUrl:
        if url.username or url.password or url.query or url.fragment:
            raise ValueError("give only the page's address, such as https://durak.example.com")
        if len(str(url)) > LONGEST_URL:
            raise ValueError(f"keep it to {LONGEST_URL} characters, so that a link fits a button")
        return url

    @field_validator("durak_web_host", mode="before")
    @classmethod
    def _host(cls, value: Any) -> Any:
        return "127.0.0.1" if str(value).lower() == "localhost" else value
