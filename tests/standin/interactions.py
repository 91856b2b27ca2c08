"""One command or tap: its delivery, its answer, and what its token reaches afterwards."""

import asyncio
import time

from discord import Permissions

from .messages import Message
from .wire import EPHEMERAL, FILE_SIZE, Refusal, refuse_if, snowflake

COMMAND, COMPONENT = 2, 3
REPLY, THINK, DEFER, UPDATE, LAUNCH = 4, 5, 6, 7, 12
_GUILD_INSTALL, _USER_INSTALL = "0", "1"


class Interaction:
    """Await it for the answer or the end of the window. `outcome` is then one of:

    "answered"
    "unanswered"  the bot was there and did not answer in time
    "offline"     no gateway was there, and no resume brought it an answer in time
    """

    # A load run holds 15 minutes of these.
    __slots__ = (
        "_expired",
        "_timer",
        "_waiters",
        "answer_type",
        "answered_at",
        "channel",
        "followups",
        "heard",
        "id",
        "message",
        "outcome",
        "owners",
        "person",
        "sent_at",
        "setbacks",
        "source",
        "type",
    )

    def __init__(self, person, channel, type, data, source=None):
        self.id = snowflake()
        self.person, self.channel, self.type = person, channel, type
        self.source = source  # the message that was tapped
        self.message = None  # @original: the reply, or the tapped message after an update
        self.followups = ()
        self.setbacks = ()  # (when, the Fault or the error code) for each try at answering it
        self.sent_at = time.monotonic()
        self.outcome = self.answered_at = self.answer_type = None
        self.owners = self._owners()
        self._expired, self._waiters = False, ()

        discord = person.discord
        discord.remember(self)
        # With no install left to authorise it, a tap goes nowhere.
        gateway = discord.gateway_of(channel.guild)
        self.heard = self.owners and gateway.dispatch("INTERACTION_CREATE", self._payload(data))
        self._timer = asyncio.get_running_loop().call_later(
            discord.answer_window, self._settle, "unanswered" if self.heard else "offline"
        )

    def __repr__(self):
        return f"<Interaction by {self.person}: {self.outcome or 'waiting'}, {self.message}>"

    def __await__(self):
        if self.outcome is None:
            waiter = asyncio.get_running_loop().create_future()
            self._waiters += (waiter,)
            yield from waiter
        return self

    @property
    def token(self):
        return f"standin-{self.id}"

    @property
    def answered(self):
        return self.outcome == "answered"

    @property
    def seconds(self):
        """From sending to the answer, or None."""
        return self.answered_at - self.sent_at if self.answered else None

    def set_back(self, by):
        self.setbacks += ((time.monotonic(), by),)

    def expire(self):
        """Kill its token."""
        self._expired = True

    @property
    def expired(self):
        discord = self.person.discord
        holders = (discord, self.person, self.message, *self.followups)
        return (
            self._expired
            or time.monotonic() - self.sent_at > discord.token_life
            or any(holder and holder.expired_before > self.id for holder in holders)
        )

    def answer(self, body, files):
        if self.answered:
            raise Refusal(40060)
        if self.outcome:
            raise Refusal(10062)
        kind, data = body.get("type"), body.get("data") or {}
        if kind in (REPLY, THINK):
            self.message = self._send(data, files, loading=kind == THINK)
        elif kind in (DEFER, UPDATE) and self.source:
            self.source.check_exists()
            self.message = self.source.edit(data, files) if kind == UPDATE else self.source
        elif kind == LAUNCH:
            self.person.discord.application.launch(self.person, self.channel)
        else:
            refuse_if([f"callback type {kind} does not answer an interaction of type {self.type}"])
        self.answer_type, self.answered_at = kind, time.monotonic()
        self._settle("answered")

    def follow_up(self, body, files):
        if self.message.loading and self.answer_type == THINK and not self.message.deleted:
            # It takes the place of "thinking…", and keeps that message's visibility.
            return self.message.edit(body, files)
        if _GUILD_INSTALL not in self.owners and len(self.followups) >= 5:
            raise Refusal(40094)
        message = self._send(body, files)
        self.followups += (message,)
        return message

    def reach(self, message_id):
        """Only what Discord documents: its own answer as "@original", and follow-ups by id."""
        known = {"@original": self.message} | {str(sent.id): sent for sent in self.followups}
        if message := known.get(message_id):
            message.check_exists()
            return message
        raise Refusal(10008)

    def _send(self, body, files, *, loading=False):
        if self.channel.deleted:
            raise Refusal(10003)
        guild = self.channel.guild
        private = (body.get("flags") or 0) & EPHEMERAL
        if guild and _GUILD_INSTALL not in self.owners:
            private |= not Permissions(guild.permissions(self.person)).use_external_apps
        message = Message(self.channel, self.person if private else None, self)
        return message.send(body, files, loading=loading)

    def _settle(self, outcome):
        self.outcome = outcome
        self._timer.cancel()
        for waiter in self._waiters:
            if not waiter.done():
                waiter.set_result(None)
        self._timer, self._waiters = None, ()
        discord = self.person.discord
        discord.outcomes[outcome] += 1
        discord.notify(discord.interaction_hooks, self)

    def _owners(self):
        channel, owners = self.channel, {}
        if channel.has_app:
            owners[_GUILD_INSTALL] = str(channel.guild.id) if channel.guild else "0"
        if self.source:
            # A tap runs on the install that made the message, whoever taps.
            made_by = self.source.origin and self.source.origin["authorizing_integration_owners"]
            if made_by and _USER_INSTALL in made_by:
                owners[_USER_INSTALL] = made_by[_USER_INSTALL]
        elif self.person.installed or not channel.has_app:
            owners[_USER_INSTALL] = str(self.person.id)
        return owners

    def metadata(self):
        return {
            "id": str(self.id),
            "type": self.type,
            "user": self.person.user,
            "authorizing_integration_owners": self.owners,
        }

    def answer_payload(self):
        """What `with_response` asks for."""
        about, resource = {"id": str(self.id), "type": self.type}, {"type": self.answer_type}
        if self.answer_type not in (DEFER, LAUNCH):
            about["response_message_id"] = str(self.message.id)
            about["response_message_loading"] = self.message.loading
            about["response_message_ephemeral"] = self.message.ephemeral
        if self.answer_type in (REPLY, UPDATE):
            resource["message"] = self.message.payload()
        return {"interaction": about, "resource": resource}

    def _payload(self, data):
        person, channel, guild = self.person, self.channel, self.channel.guild
        payload = {
            "id": str(self.id),
            "application_id": str(person.discord.application.id),
            "type": self.type,
            "token": self.token,
            "version": 1,
            "data": data,
            "channel_id": str(channel.id),
            "channel": channel.payload(),
            "context": channel.context,
            "authorizing_integration_owners": self.owners,
            "app_permissions": str(channel.bot_permissions),
            "locale": person.locale,
            "attachment_size_limit": FILE_SIZE,
            "entitlements": (),
        }
        if guild:
            payload["guild_id"] = str(guild.id)
            payload["guild"] = {"id": str(guild.id), "locale": guild.locale, "features": ()}
            payload["guild_locale"] = guild.locale
            payload["member"] = guild.member(person) | {"user": person.user}
        else:
            payload["user"] = person.user
        if self.source:
            payload["message"] = self.source.payload()
        return payload
