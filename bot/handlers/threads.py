"""Opening a table in a thread of its own."""

import asyncio
import contextlib
from functools import partial

import discord

from bot.chat.automod import or_masked
from bot.chat.delivery.address import Address
from bot.chat.faults import Fault, Undelivered, bounded_call
from bot.chat.reply import Reply
from bot.core import Core
from bot.handlers.servers import board_style
from bot.screens import lines, notices
from bot.tables.servers import ServerSettings
from bot.tables.table import Table
from bot.tables.view import summary

THREAD_WAIT = 3.0
"""Seconds. Discord's rate limit on new threads can last minutes."""
LATEST_THREAD = 60.0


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
        line = await reply.publish(lambda say: notices.opened(say, seen, None), say)
        thread = await start(core, reply, line, title)
        await core.dealer.move_board(table.id, thread.id)
    except Undelivered:
        await core.messages.place_board(table.id, style, line)
        return False
    await core.messages.place_board(table.id, style, None)
    with contextlib.suppress(Undelivered):  # Discord shows the thread under the line anyway.
        edit = partial(core.transport.edit, line)
        await or_masked(edit, lambda say: notices.opened(say, seen, thread.id), say)
    return True


async def start(core: Core, reply: Reply, first: Address, title: str) -> discord.Thread:
    """From a message, whose id the thread takes. Raises Undelivered rather than wait long."""
    channel = reply.interaction.channel
    assert isinstance(channel, discord.TextChannel)
    message = channel.get_partial_message(first.message_id)
    call = asyncio.create_task(message.create_thread(name=title, auto_archive_duration=1440))
    try:
        async with bounded_call():
            # Shielded, since even a cancelled call may first sleep out its rate limit.
            return await asyncio.wait_for(asyncio.shield(call), THREAD_WAIT)
    except Undelivered as failure:
        if thread := channel.guild.get_thread(message.id):
            return thread
        if failure.fault is Fault.PASSING:
            core.clock.tasks.spawn(_close_if_it_appears(core, reply, message.id))
        raise
    finally:
        call.cancel()


async def close(reply: Reply, thread: discord.Thread) -> None:
    # Deleting a thread takes Manage Threads, but its maker may always archive it.
    with contextlib.suppress(Undelivered):
        async with bounded_call():
            if reply.interaction.app_permissions.manage_threads:
                await thread.delete()
            else:
                await thread.edit(archived=True)


async def _close_if_it_appears(core: Core, reply: Reply, thread_id: int) -> None:
    def is_ours(thread: discord.Thread) -> bool:
        return thread.id == thread_id and thread.owner_id == thread.guild.me.id

    with contextlib.suppress(TimeoutError):
        late = await core.client.wait_for("thread_create", check=is_ours, timeout=LATEST_THREAD)
        await close(reply, late)
