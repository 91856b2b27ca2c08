"""Opening a table in a thread of its own."""

import contextlib
from typing import Final

import discord

from bot.tables.servers import ServerSettings
from bot.tables.table import Table
from bot.tables.view import summary
from bot.ui.faults import Undelivered, bounded_call
from bot.ui.layouts import lines, notices
from bot.ui.reply import Reply
from cogs.base import Commands, board_style

_ARCHIVE_MINUTES: Final = 1440


def obstacle(reply: Reply) -> str | None:
    """Why no thread can be opened here, in words for the host."""
    allowed = reply.interaction.app_permissions
    if not reply.has_access or not isinstance(reply.interaction.channel, discord.TextChannel):
        return reply.say("The bot cannot open a thread here, so the table is in this channel.")
    if not (
        allowed.view_channel and allowed.create_public_threads and allowed.send_messages_in_threads
    ):
        return reply.say(
            "The table is in this channel. For a thread, the bot needs the permissions Create"
            " Public Threads and Send Messages in Threads."
        )
    return None


async def open_in_thread(
    cog: Commands, reply: Reply, table: Table, settings: ServerSettings
) -> bool:
    """Answer with one line, and start the thread from it. If that fails, the line is the board."""
    style = board_style(reply, settings)
    style = style._replace(pictures=style.pictures and reply.may_attach)
    say, seen = cog.router.voices[style.language], summary(table)
    line = None
    title = say("Durak: {table}", table=lines.table_name(say, seen))
    try:
        line = await reply.public(notices.opened(say, seen, None))
        async with bounded_call():
            assert isinstance(reply.interaction.channel, discord.TextChannel)
            message = reply.interaction.channel.get_partial_message(line.message_id)
            thread = await message.create_thread(name=title, auto_archive_duration=_ARCHIVE_MINUTES)
        await cog.dealer.move_board(table.id, thread.id)
    except Undelivered:
        await cog.messages.place_board(table.id, style, line)
        return False
    await cog.messages.place_board(table.id, style, None)
    with contextlib.suppress(Undelivered):  # Discord shows the thread under the line anyway.
        await reply.amend(line, notices.opened(say, seen, thread.id))
    return True
