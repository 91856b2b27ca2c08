"""Servers, channels, threads and DMs, and what the bot may do in each."""

from collections import defaultdict

from discord import Permissions

from .wire import LONG_AGO, Refusal, snowflake

TEXT, DM, GROUP_DM, THREAD, PRIVATE_THREAD = 0, 1, 3, 11, 12
INVITED = 274878024704  # what the bot's invite link asks for
MEMBER = INVITED | Permissions(use_application_commands=True, use_external_apps=True).value
WITHOUT_BOT = Permissions(embed_links=True, attach_files=True, mention_everyone=True).value
IN_DM = WITHOUT_BOT | Permissions(external_emojis=True).value
KEPT = 1000  # messages a channel; older ones are forgotten, so that a long run stays flat


def _changed(value, changes):
    # The constructor rejects a misspelt name, which `update` would ignore.
    named = Permissions(**dict.fromkeys(changes, True)).value
    return value & ~named | Permissions(**changes).value


def _rank(role):
    return role["position"], -int(role["id"])  # Of two in one position, the older is above.


class Guild:
    commands_only = False
    needs_two_factor = False  # of moderators, and the bot's owner has none
    blocked_words = ()  # by AutoMod

    def __init__(self, discord, name, locale, has_bot):
        self.discord, self.name, self.locale, self.has_bot = discord, name, locale, has_bot
        self.id = snowflake()
        self.channels = {}
        self._permissions = {}
        self.roles = []
        self.held = defaultdict(set)  # role ids by user id

    def channel(self, name="general", **bot_permissions):
        """A new text channel: `guild.channel(attach_files=False)`."""
        channel = Channel(self.discord, TEXT, name, guild=self)
        channel.granted = _changed(INVITED, bot_permissions)
        self.dispatch("CHANNEL_CREATE", channel.payload())
        return channel

    def permit(self, person, **changes):
        """Change a member's permissions: `guild.permit(ann, manage_guild=True)`."""
        self._permissions[person] = _changed(self.permissions(person), changes)

    def role(self, name, *holders, **permissions):
        """A new role above all the others, and its id. `holders` are user ids, the bot's too."""
        role_id, value = str(snowflake()), str(Permissions(**permissions).value)
        role = {"id": role_id, "name": name, "permissions": value, "position": len(self.roles) + 1}
        self.roles.append(role)
        for user_id in holders:
            self.held[user_id].add(role_id)
        self.dispatch("GUILD_CREATE", self.payload())
        return role_id

    def permissions(self, person):
        value = self._permissions.get(person, MEMBER)
        return Permissions.all().value if value & Permissions.administrator.flag else value

    def moderate(self, *shown):
        if any(word in str(shown) for word in self.blocked_words):
            raise Refusal(200000)

    def remove_bot(self):
        """Kick the bot. Tokens that it holds live on; expire them too for the harder case."""
        self.dispatch("GUILD_DELETE", {"id": str(self.id)})
        self.has_bot = False

    def add_bot(self):
        self.has_bot = True
        self.dispatch("GUILD_CREATE", self.payload())

    def dispatch(self, event, payload):
        if self.has_bot:
            self.discord.gateway_of(self).dispatch(event, payload)

    def member(self, person):
        return {
            "roles": sorted(self.held.get(person.id, ())),
            "joined_at": LONG_AGO,
            "flags": 0,
            "permissions": str(self.permissions(person)),
        }

    def check_may_manage(self, role_id=None):
        """The role, if one is named, once the bot is known to be allowed to manage it."""
        own = [role for role in self.roles if role["id"] in self.held[self.discord.application.id]]
        if not any(Permissions(int(role["permissions"])).manage_roles for role in own):
            raise Refusal(50013)
        if self.needs_two_factor:
            raise Refusal(60003)
        role = next((role for role in self.roles if role["id"] == role_id), None)
        if role_id and not role:
            raise Refusal(10011)
        if role and _rank(role) >= max(map(_rank, own)):
            raise Refusal(50013)
        return role

    def payload(self):
        bot = self.discord.application.user
        channels = self.channels.values()
        everyone = {"id": str(self.id), "name": "@everyone", "permissions": str(INVITED)}
        own_roles = sorted(self.held.get(int(bot["id"]), ()))
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": self.discord.application.owner["id"],
            "preferred_locale": self.locale,
            "member_count": 2,
            "roles": [everyone, *self.roles],
            "members": [{"user": bot, "roles": own_roles, "joined_at": LONG_AGO, "flags": 0}],
            "channels": [c.payload() for c in channels if c.type == TEXT],
            "threads": [
                c.payload() for c in channels if c.parent and c.open_to_bot and not c.archived
            ],
        }


class Channel:
    def __init__(self, discord, type, name=None, *, guild=None, parent=None, people=(), id=None):
        self.discord, self.type, self.name = discord, type, name
        self.guild, self.parent, self.people = guild, parent, people
        self.id = id or snowflake()
        self.granted = INVITED
        self.deleted = self.archived = self.locked = self.joined = False
        self.public, self._private = {}, {}
        discord.channels[self.id] = self
        if guild:
            guild.channels[self.id] = self

    def __repr__(self):
        return f"<Channel {self.name or self.people}>"

    @property
    def messages(self):
        """The live public messages, newest last."""
        return list(self.public.values())

    @property
    def has_bot(self):
        """False where the bot is only someone's user install."""
        return self.guild.has_bot if self.guild else self.type == DM

    @property
    def has_app(self):
        """A server can add the commands alone, with no bot user."""
        return self.has_bot or bool(self.guild and self.guild.commands_only)

    @property
    def context(self):
        return 0 if self.guild else 1 if self.type == DM else 2

    @property
    def bot_permissions(self):
        if not self.has_bot:
            return WITHOUT_BOT
        return (self.parent or self).granted if self.guild else IN_DM

    @property
    def open_to_bot(self):
        """`bot_permissions` does not tell: a private thread is for its members and moderators."""
        manages = Permissions(self.bot_permissions).manage_threads
        return self.type != PRIVATE_THREAD or self.joined or manages

    def thread(self, name="thread", *, private=False, id=None):
        kind = PRIVATE_THREAD if private else THREAD
        thread = Channel(self.discord, kind, name, guild=self.guild, parent=self, id=id)
        if thread.open_to_bot:
            self.guild.dispatch("THREAD_CREATE", thread.payload() | {"newly_created": True})
        return thread

    def add_bot(self):
        """To a thread, as mentioning it does."""
        self.joined = True
        self.guild.dispatch("THREAD_CREATE", self.payload())

    def remove_bot(self):
        self.joined = False
        removed = {"removed_member_ids": [self.discord.application.user["id"]], "member_count": 1}
        ids = {"id": str(self.id), "guild_id": str(self.guild.id)}
        self.guild.dispatch("THREAD_MEMBERS_UPDATE", ids | removed)

    def permit(self, **changes):
        """Change the bot's permissions: `view_channel=False`. A thread has its parent's."""
        channel = self.parent or self
        channel.granted = _changed(channel.granted, changes)
        self.guild.dispatch("CHANNEL_UPDATE", channel.payload())

    def archive(self):
        self._set_thread(archived=True, locked=self.locked)

    def lock(self):
        self._set_thread(archived=True, locked=True)

    def reopen(self):
        self._set_thread(archived=False, locked=False)

    def _set_thread(self, *, archived, locked):
        if not self.parent:
            raise TypeError(f"{self} is not a thread")
        self.archived, self.locked = archived, locked
        self.guild.dispatch("THREAD_UPDATE", self.payload())

    def delete(self):
        if not self.deleted:
            event = "THREAD_DELETE" if self.parent else "CHANNEL_DELETE"
            self.guild.dispatch(event, self.payload())
            self._vanish()

    def _vanish(self):
        self.deleted = True
        del self.discord.channels[self.id], self.guild.channels[self.id]
        for thread in [c for c in self.guild.channels.values() if c.parent is self]:
            thread._vanish()
        for message in [*self.public.values(), *self._private.values()]:
            message.delete()

    def add(self, message):
        if message.owner:
            self._private[message.id] = message
            message.owner.show(message)
            return
        if self.archived:
            self.reopen()
        self.public[message.id] = message
        if len(self.public) > KEPT:
            del self.public[next(iter(self.public))]

    def forget(self, message):
        if message.owner:
            self._private.pop(message.id, None)
            message.owner.shown.pop(message.id, None)
        else:
            self.public.pop(message.id, None)

    def check_thread(self, *, sending):
        if self.locked:
            raise Refusal(160005)
        if self.archived and not sending:
            raise Refusal(50083)

    def check_access(self, *, sending=False, uploading=False):
        """Refuse what the bot's own token may not do here. Interaction tokens need none of it."""
        if not self.has_bot:
            raise Refusal(50001)
        if not self.guild:
            if sending and not self.people[0].dms_open:
                raise Refusal(50007)
            return
        may = Permissions(self.bot_permissions)
        if not (may.view_channel and self.open_to_bot):
            raise Refusal(50001)
        may_send = may.send_messages_in_threads if self.parent else may.send_messages
        if (sending and not may_send) or (uploading and not may.attach_files):
            raise Refusal(50013)

    def payload(self):
        payload = {"id": str(self.id), "type": self.type, "name": self.name}
        if not self.guild:
            return payload | {"recipients": [person.user for person in self.people]}
        payload["guild_id"] = str(self.guild.id)
        application = self.discord.application
        if not self.parent:
            overwrite = {
                "id": str(application.id),
                "type": 1,
                "allow": str(self.granted & ~INVITED),
                "deny": str(INVITED & ~self.granted),
            }
            return payload | {"position": 0, "permission_overwrites": [overwrite]}
        maker = application.user if self.id in self.parent.public else application.owner
        if self.joined:
            payload["member"] = {"join_timestamp": LONG_AGO, "flags": 0}
        return payload | {
            "parent_id": str(self.parent.id),
            "owner_id": maker["id"],
            "message_count": len(self.public),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 1440,
                "archive_timestamp": LONG_AGO,
            },
        }
