"""A small Discord on loopback: REST, gateway, limits and faults, and people who use the bot.

    async with Discord() as discord, BotProcess(discord, tmp_path / "durak.db") as bot:
        channel = discord.guild().channel()
        ann, bob = discord.person("Ann", locale="ru"), discord.person("Bob")

        lobby = (await ann.slash(channel, "durak start", computers=1)).message
        await bob.tap(lobby, "Join")        # without `await` the tap is sent all the same
        await discord.until(lambda: bob.private)

        bob.expire_tokens()
        discord.inject(502, count=2, path="/channels/")
        await bot.restart()
        assert not discord.violations

A client in the test's own process needs `discord.http.Route.BASE` set to `api_url`, and also
`DiscordWebSocket.DEFAULT_GATEWAY` set to `gateway_url`: discord.py goes there, not to the gateway
it was given, whenever it cannot resume.
"""

from .interactions import Interaction
from .messages import Button, Message
from .people import Person
from .places import Channel, Guild
from .process import BotProcess
from .server import Discord

__all__ = [
    "BotProcess",
    "Button",
    "Channel",
    "Discord",
    "Guild",
    "Interaction",
    "Message",
    "Person",
]
