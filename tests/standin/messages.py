"""A message of the bot's: what people see of it, and how a request changes it."""

import re
import time
from typing import NamedTuple

from . import limits
from .wire import (
    EPHEMERAL,
    FILE_SIZE,
    LOADING,
    SILENT,
    V2,
    Refusal,
    refuse_if,
    snowflake,
    timestamp,
)

_USER = re.compile(r"<@!?(\d+)>")
_ROLE = re.compile(r"<@&(\d+)>")
_UPLOAD = "attachment://"


class Button(NamedTuple):
    label: str
    custom_id: str | None
    disabled: bool
    style: int
    emoji: str | None  # its name
    url: str | None = None


class Attachment(NamedTuple):
    id: int
    filename: str
    data: bytes


class Message:
    def __init__(self, channel, owner=None, interaction=None):
        self.id = snowflake()
        self.channel = channel
        self.owner = owner  # the one person who sees it, or None if it is public
        self.flags = EPHEMERAL if owner else 0
        self.content = ""
        self.components = []
        self.attachments = []
        self.pings = set()  # who was notified: people, "@everyone" and "<@&role>"
        self.edits = 0
        self.deleted = False
        self.changed_at = time.monotonic()
        self.expired_before = 0
        # Not the interaction itself: it holds the tapped message, which would chain them all.
        self.origin = interaction.metadata() if interaction else None
        self._flat = []
        self._created, self._edited = timestamp(), None

    def __repr__(self):
        labels = [button.label for button in self.buttons]
        return f"<Message for {self.owner or 'all'}: {self.text!r} {labels}>"

    @property
    def ephemeral(self):
        return self.owner is not None

    @property
    def loading(self):
        return bool(self.flags & LOADING)

    @property
    def text(self):
        return self.content or "\n".join(c["content"] for c in self._flat if "content" in c)

    @property
    def buttons(self):
        return [
            Button(
                c.get("label") or "",
                c.get("custom_id"),
                c.get("disabled", False),
                c["style"],
                (c.get("emoji") or {}).get("name"),
                c.get("url"),
            )
            for c in self._flat
            if c["type"] == limits.BUTTON
        ]

    @property
    def selects(self):
        """The select menus as sent, by custom_id."""
        return {c["custom_id"]: c for c in self._flat if c["type"] in limits.SELECTS}

    def component(self, custom_id):
        return next((c for c in self._flat if c.get("custom_id") == custom_id), None)

    def delete(self):
        """Delete it as a moderator would. Edits then get 10008."""
        if not self.deleted:
            self.deleted = True
            self.channel.forget(self)
            self._changed()

    dismiss = delete  # what its owner does to an ephemeral one

    def expire_tokens(self):
        """Kill every token that reaches this message now. A later tap gives a new one."""
        self.expired_before = snowflake()

    def send(self, body, files, *, loading=False):
        if not self.owner:
            self.channel.check_thread(sending=True)
        if loading:
            self.flags |= LOADING
        else:
            self._write(body, files)
            if not self.owner and not (body.get("flags") or 0) & SILENT:
                self.pings = self._pinged(body.get("allowed_mentions"))
        self.channel.add(self)
        self._changed()
        return self

    def edit(self, body, files):
        self.check_exists()
        if not self.owner:
            self.channel.check_thread(sending=False)
        self._write(body, files)
        self.edits += 1
        self._edited = timestamp()
        self._changed()
        return self

    def check_exists(self):
        if self.deleted:
            raise Refusal(10003 if self.channel.deleted else 10008)

    def _changed(self):
        self.changed_at = time.monotonic()
        discord = self.channel.discord
        discord.notify(discord.message_hooks, self)

    def _write(self, body, files):
        """Apply the fields that the body names, or none of them if Discord would refuse it."""
        v2 = (self.flags | (body.get("flags") or 0)) & V2
        content = body.get("content", self.content) or ""
        components = body.get("components", self.components) or []
        attachments = self._attachments_after(body.get("attachments"), files)
        flat = limits.walk(components)

        found = limits.problems(components)
        if self.flags & V2 and body.get("flags") is not None and not body["flags"] & V2:
            found.append("the Components V2 flag cannot be removed")
        if v2 and (content or body.get("embeds")):
            found.append("Components V2 rules out content and embeds")
        if not v2 and (len(components) > 5 or any(c["type"] != limits.ROW for c in components)):
            found.append("this layout needs the Components V2 flag")
        if not (components or (not v2 and (content or attachments or body.get("embeds")))):
            found.append("the message is empty")
        if len(content) > 2000:
            found.append(f"{len(content)} characters of content, over 2000")
        if len(attachments) > 10 or any(len(a.data) > FILE_SIZE for a in attachments):
            found.append("over 10 attachments, or one over 10 MiB")
        found += self._unknown_emoji(flat)
        found += self._resolve_media(flat, attachments)
        refuse_if(found)
        if self.channel.guild and not self.owner:
            self.channel.guild.moderate(content, components)

        taken = {c.get("id") for c in flat}
        free = (n for n in range(1, 100) if n not in taken)
        for component in flat:
            component["id"] = component.get("id") or next(free)
        self.flags = self.flags & ~LOADING | v2
        self.content, self.attachments = content, attachments
        self.components, self._flat = components, flat

    def _attachments_after(self, listed, files):
        if listed is None:
            return self.attachments + [Attachment(snowflake(), *f) for f in files.values()]
        ids = [int(entry["id"]) for entry in listed]
        kept = [a for a in self.attachments if a.id in ids]
        return kept + [Attachment(snowflake(), *files[n]) for n in ids if n in files]

    def _unknown_emoji(self, flat):
        known = self.channel.discord.application.emojis
        for component in flat:
            for item in component.get("options") or (component,):
                emoji = item.get("emoji")
                if emoji and emoji.get("id") and int(emoji["id"]) not in known:
                    yield f"unknown emoji {emoji}"

    def _resolve_media(self, flat, attachments):
        """Swap each attachment:// for an address, as Discord does, and name those that fail."""
        for component in flat:
            if component["type"] not in (limits.THUMBNAIL, limits.GALLERY, limits.FILE):
                continue
            for item in component.get("items") or (component,):
                media = item.get("media") or item.get("file") or {}
                url = media.get("url", "")
                if url.startswith(_UPLOAD):
                    named = [a for a in attachments if _UPLOAD + a.filename == url]
                    if not named:
                        yield f"{url} is not among the attachments"
                        continue
                    media.update(self._addresses(named[-1]), attachment_id=str(named[-1].id))
                elif "attachment_id" in media and all(
                    str(a.id) != media["attachment_id"] for a in attachments
                ):
                    yield f"{url} is shown but no longer attached"

    def _addresses(self, attachment):
        url = f"{self.channel.discord.url}/attachments/{attachment.id}/{attachment.filename}"
        return {"url": url, "proxy_url": url}

    def _pinged(self, allowed):
        if allowed is None:
            allowed = {"parse": ["users"] if self.origin else ["users", "roles", "everyone"]}
        parse, text = allowed.get("parse") or (), self.text

        def named(kind, pattern):
            listed = {str(n) for n in allowed.get(kind) or ()}
            return [int(n) for n in pattern.findall(text) if kind in parse or n in listed]

        people = self.channel.discord.people
        pings = {people[n] for n in named("users", _USER) if n in people}
        pings.update(f"<@&{n}>" for n in named("roles", _ROLE))
        if "everyone" in parse and ("@everyone" in text or "@here" in text):
            pings.add("@everyone")
        return pings

    def payload(self):
        application = self.channel.discord.application
        payload = {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "type": 20 if self.origin and self.origin["type"] == 2 else 0,
            "author": application.user,
            "content": self.content,
            "components": self.components,
            "attachments": [
                {"id": str(a.id), "filename": a.filename, "size": len(a.data)} | self._addresses(a)
                for a in self.attachments
            ],
            "flags": self.flags,
            "timestamp": self._created,
            "edited_timestamp": self._edited,
            "embeds": (),
            "mentions": (),
            "mention_roles": (),
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
        }
        if self.origin:
            payload["interaction_metadata"] = self.origin
            payload["webhook_id"] = payload["application_id"] = str(application.id)
        return payload
