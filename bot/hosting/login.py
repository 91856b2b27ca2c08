"""Logging in to Discord, and saying plainly why that failed."""

import asyncio
import contextlib
from collections.abc import Iterator

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route

from bot.config import ENV_FILE, Settings
from bot.hosting.exits import Exit, Failure

PORTAL = "https://discord.com/developers/applications"
PATIENCE = 60


def token_of(settings: Settings) -> str:
    if settings.discord_token is None:
        hint = " Your editor saved the file as .env.txt: rename it." * _saved_as_text()
        raise Failure(
            Exit.SETTINGS,
            "DISCORD_TOKEN is not set. Put the line DISCORD_TOKEN=your-token in a .env file in"
            " this folder or in the environment, or run `durak` in a terminal to be walked"
            f" through it.{hint}",
        )
    return settings.discord_token.get_secret_value()


async def log_in(client: discord.Client, settings: Settings) -> None:
    if settings.discord_api_url:
        Route.BASE = str(settings.discord_api_url).rstrip("/")
    with explained():
        async with asyncio.timeout(PATIENCE):
            await client.login(token_of(settings))
            if settings.discord_api_url:
                # When it cannot resume, discord.py dials this instead of the gateway it was given.
                _, gateway, _ = await client.http.get_bot_gateway()
                DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway)


async def try_login(settings: Settings) -> discord.AppInfo:
    """Without opening the gateway, which Discord rations."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with discord.Client(intents=discord.Intents.none()) as client:
        await log_in(client, settings)
        assert client.application is not None
        return client.application


@contextlib.contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except (discord.LoginFailure, discord.ConnectionClosed) as error:
        if isinstance(error, discord.ConnectionClosed) and error.code != 4004:
            raise _unreachable(f"the gateway closed with code {error.code}") from None
        raise Failure(
            Exit.TOKEN,
            f"Discord rejected the token. Open your application at {PORTAL}, choose Bot, then"
            " Reset Token, and put the new one in DISCORD_TOKEN.",
        ) from None
    except discord.HTTPException as error:
        raise _unreachable(f"it answered with status {error.status}") from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound):
        raise _unreachable("no connection") from None


def _unreachable(why: str) -> Failure:
    host = yarl.URL(Route.BASE).host
    return Failure(
        Exit.NETWORK,
        f"Cannot reach Discord at {host}: {why}. Check the network, and DISCORD_API_URL if you"
        " set it, then try again.",
    )


def _saved_as_text() -> bool:
    return ENV_FILE.with_name(".env.txt").exists()
