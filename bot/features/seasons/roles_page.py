"""The titles' roles as managers see them: on the Roles page, in a notice and in the self-check."""

import contextlib

import discord

from bot.chat.faults import Fault, Undelivered, bounded_call
from bot.chat.reply import Reply
from bot.core import Core
from bot.features.seasons import role_screens as screens
from bot.features.seasons.errors import NEEDS_NEW_ROLE, Obstacle
from bot.features.seasons.roles import Roles, lacking, obstacle, refusal
from bot.features.seasons.season import Title
from bot.handlers.servers import board_style
from bot.handlers.settings import show_roles
from bot.i18n import N_
from bot.screens.layout import Part, layout
from bot.screens.translator import Translator
from bot.tables.errors import Refused
from bot.tables.limits import Allowance

NOTICE_SECONDS = 24 * 3600
LOOKS = {"champion": (N_("Durak champion"), 0xF0B232), "durak": (N_("Reigning durak"), 0xFF8A8E)}


class RolesSection:
    def __init__(self, core: Core, roles: Roles) -> None:
        self.core, self._roles = core, roles
        self._notices = Allowance(1, NOTICE_SECONDS, core.clock.now)
        core.router.route(set_title_role=self._set)

    async def parts(self, reply: Reply) -> list[Part | None]:
        problems = await self._roles.settle(guild_id := reply.managed_server())
        missing = lacking(self.core.client.get_guild(guild_id))
        self._is_news(reply)
        roles = await self._roles.store.roles(guild_id)
        return screens.section(reply.say, roles, problems, missing)

    async def notify(self, reply: Reply) -> None:
        """A private line for each manager, once a day, having made sure that it is still true."""
        news = reply.manages and self._is_news(reply)
        if news and (problems := await self._roles.settle(reply.managed_server())):
            await reply.private(screens.notice(reply.say, problems))

    async def check(self, reply: Reply) -> dict[str, str | None]:
        """The bot gives each role to itself, and takes it back."""
        problems = await self._roles.settle(guild_id := reply.managed_server())
        self._is_news(reply)
        guild, say, found = self.core.client.get_guild(guild_id), reply.say, {}
        for title, role in (await self._roles.store.roles(guild_id)).items():
            own = (problem for problem in problems if problem.title in (title, None))
            wrong = next((screens.words(say, problem) for problem in own), None)
            if guild and not wrong:
                try:
                    async with bounded_call():
                        await guild.me.add_roles(discord.Object(role.role_id))
                        await guild.me.remove_roles(discord.Object(role.role_id))
                except Undelivered as failure:
                    wrong = _failed(say, failure)
            found[say(screens.TITLES[title][0])] = wrong
        return found

    def _is_news(self, reply: Reply) -> bool:
        """Whether there are problems of which they have not heard today. Now they have."""
        problems = self._roles.problems.get(reply.guild_id or 0, ())
        key = hash((reply.guild_id, reply.user_id, *problems))
        if news := bool(problems) and not self._notices.spent(key):
            self._notices.use(key)
        return news

    async def _set(self, reply: Reply, title: Title, on: bool) -> None:
        guild = self.core.client.get_guild(guild_id := reply.managed_server())
        try:
            async with self._roles.lock(guild_id):
                await (self._turn_on if on else self._turn_off)(reply, guild, title)
        except Undelivered as failure:
            await reply.private(layout(_failed(reply.say, failure)))
        else:
            await show_roles(reply, self.core.role_sections)

    async def _turn_on(self, reply: Reply, guild: discord.Guild | None, title: Title) -> None:
        if (missing := lacking(guild)) or guild is None:
            raise Refused(missing or Obstacle.ROLE_NEEDS_BOT)
        old = (await self._roles.store.roles(guild.id)).get(title)
        if old and obstacle(guild, old) not in NEEDS_NEW_ROLE:
            return
        language = board_style(reply, await self.core.servers.get(guild.id)).language
        name, colour = LOOKS[title]
        async with bounded_call():
            role = await guild.create_role(
                name=self.core.translators[language](name),
                permissions=discord.Permissions.none(),  # Or it would copy @everyone's.
                colour=colour,
            )
        await self._roles.store.set_role(reply.act(), title, role.id)
        # Until the gateway has told of it, the role would pass for a deleted one.
        async with bounded_call():
            while not guild.get_role(role.id):
                await self.core.client.wait_for("guild_role_create")

    async def _turn_off(self, reply: Reply, guild: discord.Guild | None, title: Title) -> None:
        if old := (await self._roles.store.roles(reply.managed_server())).get(title):
            await self._roles.store.set_role(reply.act(), title, None)
            if guild and not obstacle(guild, old) and (role := guild.get_role(old.role_id)):
                with contextlib.suppress(Undelivered):  # It is then taken back, and left empty.
                    async with bounded_call():
                        await role.delete()


def _failed(say: Translator, failure: Undelivered) -> str:
    if failure.fault is Fault.PASSING:
        return say("Discord did not answer. Try again in a minute.")
    return screens.words(say, refusal(failure))
