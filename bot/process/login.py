"""Logging in to Discord, and saying plainly why that failed."""

import asyncio
import contextlib
from collections.abc import Iterator

import aiohttp
import discord
import yarl

from bot.chat import raw
from bot.process import logs, proxies
from bot.process.config import ENV_FILE, Settings
from bot.process.exits import BadSettings, Exit, Failure

PORTAL = "https://discord.com/developers/applications"
PATIENCE = 60

_MISREAD = (LookupError, TypeError, ValueError, AttributeError)
"""What discord.py raises when an answer is not in Discord's form."""


def token_of(settings: Settings) -> str:
    if settings.discord_token is None:
        misnamed = ENV_FILE.with_name(".env.txt").exists()
        hint = " Your editor saved the file as .env.txt: rename it." * misnamed
        raise BadSettings(
            "DISCORD_TOKEN is not set. Put the line DISCORD_TOKEN=your-token in a .env file in"
            " this folder or in the environment, or run `durak` in a terminal to be walked"
            f" through it.{hint}"
        )
    return settings.discord_token.get_secret_value()


def api_url(settings: Settings) -> yarl.URL:
    return yarl.URL(str(settings.discord_api_url or raw.api_url()))


async def log_in(client: discord.Client, settings: Settings) -> None:
    token = token_of(settings)
    if settings.discord_api_url:
        raw.set_api_url(str(settings.discord_api_url))
    proxy = proxies.proxy_for(api_url(settings), settings)
    if proxies.any_is_set(settings):
        raw.set_connector(client, proxies.RoutingConnector(settings))
    with explained(proxy):
        async with asyncio.timeout(PATIENCE):
            try:
                await client.login(token)
            except _MISREAD:
                if client.application:  # Discord's part was over, so this is a bug of ours.
                    raise
                raise _not_discord() from None
            if settings.discord_api_url:
                try:
                    await raw.keep_to_given_gateway(client)
                except _MISREAD:
                    raise _not_discord() from None


async def try_login(settings: Settings) -> discord.AppInfo:
    """Without opening the gateway, which Discord rations."""
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        await log_in(client, settings)
        assert client.application is not None
        return client.application


@contextlib.contextmanager
def explained(proxy: proxies.Proxy | None) -> Iterator[None]:
    through = f" through the proxy {proxy}" if proxy else ""
    try:
        yield
    except proxies.ProxyFailure as error:
        raise Failure(
            Exit.NETWORK,
            f"Cannot reach Discord at {_address()}: {error}. Check the proxy and that setting, or"
            " name the host in NO_PROXY to go without.",
        ) from None
    except discord.LoginFailure as error:
        # Discord refuses in JSON; a proxy that wants a password of its own does not.
        answer = getattr(error.__cause__, "response", None)
        if answer and "json" not in answer.content_type:
            raise _not_discord() from None
        raise _rejected() from None
    except discord.ConnectionClosed as error:
        if error.code == 4004:
            raise _rejected() from None
        why = (
            "It wants more shards, which a restart gets." if error.code == 4011 else "Report this."
        )
        raise Failure(
            Exit.UNHEALTHY, f"Discord closed the gateway with code {error.code}. {why}"
        ) from None
    except raw.GatewayBlocked as error:
        raise Failure(
            Exit.NETWORK,
            f"Discord's API answers, but its gateway at {error} does not{through}"
            f" ({logs.cause(error.__cause__)}). Let WebSocket connections to it through your"
            " firewall or proxy. Where Discord is blocked, set HTTPS_PROXY.",
        ) from None
    except discord.HTTPException as error:
        if error.status < 500 and error.status not in (403, 429):  # Those two may be a block.
            raise _not_discord() from None
        raise _unreachable(f"it answered with status {error.status}{through}") from None
    except aiohttp.ClientResponseError:
        raise _not_discord() from None
    except aiohttp.ClientSSLError:
        raise _unreachable("TLS failed (are the clock and the certificates up to date?)") from None
    except TimeoutError:
        raise _unreachable(f"no answer in time{through}") from None
    except (aiohttp.ClientError, OSError, discord.GatewayNotFound):
        raise _unreachable(f"no connection{through}") from None


def _rejected() -> Failure:
    return Failure(
        Exit.TOKEN,
        f"Discord rejected the token. Open your application at {PORTAL}, choose Bot, then"
        " Reset Token, and put the new one in DISCORD_TOKEN.",
    )


def _unreachable(why: str) -> Failure:
    return Failure(
        Exit.NETWORK,
        f"Cannot reach Discord at {_address()}: {why}. Check the network, and DISCORD_API_URL if"
        " you set it, then try again. Where Discord is blocked, set HTTPS_PROXY.",
    )


def _not_discord() -> Failure:
    return Failure(
        Exit.NOT_DISCORD,
        f"What answers at {_address()} is not Discord's API. Check for a proxy in the way, and"
        " that DISCORD_API_URL, if you set it, ends with the version, as in /api/v10.",
    )


def _address() -> str | None:
    # Not the whole URL, which may hold a proxy's password.
    return raw.api_url().host_port_subcomponent
