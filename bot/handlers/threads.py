"""Opening a table in a thread of its own."""

import contextlib

import discord

from bot.chat.faults import Undelivered
from bot.chat.reply import Reply
from bot.core import Core
from bot.handlers.servers import board_style
from bot.screens import lines, notices
from bot.tables.servers import ServerSettings
from bot.tables.table import Table
from bot.tables.view import summary


def obstacle(reply: Reply) -> str | None:
    """Why no thread can be opened here, in words for the host."""
    if reply.may_open_thread:
        return None
    if not reply.has_access or not isinstance(reply.interaction.channel, discord.TextChannel):
        return reply.say("The bot cannot open a thread here, so the table is in this channel.")
    return reply.say(
        "The table is in this channel. For a thread, the bot needs the permissions Create"
        " Public Threads and Send Messages in Threads."
    )


async def open_in_thread(core: Core, reply: Reply, table: Table, settings: ServerSettings) -> bool:
    """Answer with one line, and start the thread from it. If that fails, the line is the board."""
    style = board_style(reply, settings)
    style = style._replace(pictures=style.pictures and reply.may_attach)
    say, seen = core.translators[style.language], summary(table)
    line = None
    title = say("Durak: {table}", table=lines.table_name(say, seen))
    try:
        line = await reply.public(notices.opened(say, seen, None))
        thread = await reply.start_thread(line, title)
        await core.dealer.move_board(table.id, thread.id)
    except Undelivered:
        await core.messages.place_board(table.id, style, line)
        return False
    await core.messages.place_board(table.id, style, None)
    with contextlib.suppress(Undelivered):  # Discord shows the thread under the line anyway.
        await core.transport.edit(line, notices.opened(say, seen, thread.id))
    return True
