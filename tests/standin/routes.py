"""The REST routes. Each takes a Call, gives a payload or None for 204, and may raise Refusal."""

import asyncio
import time
from typing import Any, NamedTuple

from .messages import Message
from .places import INVITED
from .wire import Refusal, snowflake

REMEMBERED_DEAD = 50_000  # tokens

ROUTES = []


class Call(NamedTuple):
    discord: Any
    path: dict
    query: Any
    body: Any
    files: dict  # index: (filename, bytes)


def route(kind, method, path):
    """`kind` is the name that requests are counted and faults are aimed by."""

    def add(handler):
        ROUTES.append((kind, method, path, handler))
        return handler

    return add


@route("login", "GET", "/users/@me")
def login(call):
    return call.discord.application.user


@route("application", "GET", "/oauth2/applications/@me")
@route("application", "GET", "/applications/@me")
def application(call):
    return call.discord.application.payload()


@route("gateway", "GET", "/gateway/bot")
def gateway(call):
    left = 1000 - call.discord.gateway.identifies
    limit = {"total": 1000, "remaining": left, "reset_after": 86_400_000, "max_concurrency": 1}
    shards = len(call.discord.gateways)
    return {"url": call.discord.gateway_url, "shards": shards, "session_start_limit": limit}


def _application(call):
    if call.path["app"] != str(call.discord.application.id):
        raise Refusal(10002)
    return call.discord.application


@route("commands", "GET", "/applications/{app}/commands")
def commands(call):
    return _application(call).listed(localizations=call.query.get("with_localizations") == "true")


@route("sync", "PUT", "/applications/{app}/commands")
def sync(call):
    return _application(call).sync(call.body)


@route("instance", "GET", "/applications/{app}/activity-instances/{instance}")
def activity_instance(call):
    if found := _application(call).instances.get(call.path["instance"]):
        return found
    raise Refusal(10002)


@route("emojis", "GET", "/applications/{app}/emojis")
def emojis(call):
    return {"items": list(_application(call).emojis.values())}


@route("emoji_create", "POST", "/applications/{app}/emojis")
def emoji_create(call):
    return _application(call).create_emoji(call.body)


@route("emoji_delete", "DELETE", "/applications/{app}/emojis/{emoji}")
def emoji_delete(call):
    _application(call).delete_emoji(int(call.path["emoji"]))


@route("dm", "POST", "/users/@me/channels")
def open_dm(call):
    person = call.discord.people.get(int(call.body["recipient_id"]))
    if not person:
        raise Refusal(10013)
    if len(call.discord.dms_opened) >= call.discord.most_dms:
        raise Refusal(40003)
    call.discord.dms_opened.append(time.monotonic())
    return person.dm.payload()


def _guild(call):
    guild = next((g for g in call.discord.guilds if str(g.id) == call.path["guild"]), None)
    if not (guild and guild.has_bot):
        raise Refusal(10004)
    return guild


def _member(call):
    guild = _guild(call)
    if not (person := call.discord.people.get(int(call.path["user"]))):
        raise Refusal(10007)
    return guild, person


@route("member", "GET", "/guilds/{guild}/members/{user}")
def member(call):
    guild, person = _member(call)
    return guild.member(person) | {"user": person.user}


@route("role_create", "POST", "/guilds/{guild}/roles")
def role_create(call):
    """It starts at the bottom, with @everyone's permissions unless others are named."""
    guild = _guild(call)
    guild.check_may_manage()
    role = {"id": str(snowflake()), "name": call.body["name"], "position": 1}
    role["permissions"] = call.body.get("permissions", str(INVITED))
    guild.roles.append(role)
    # The event may come after the answer.
    event = ("GUILD_ROLE_CREATE", {"guild_id": str(guild.id), "role": role})
    asyncio.get_running_loop().call_later(0.1, guild.dispatch, *event)
    return role


@route("role_delete", "DELETE", "/guilds/{guild}/roles/{role}")
def role_delete(call):
    guild, role_id = _guild(call), call.path["role"]
    guild.roles.remove(guild.check_may_manage(role_id))
    for held in guild.held.values():
        held.discard(role_id)
    guild.dispatch("GUILD_ROLE_DELETE", {"guild_id": str(guild.id), "role_id": role_id})


@route("role_add", "PUT", "/guilds/{guild}/members/{user}/roles/{role}")
def role_add(call):
    guild, person = _member(call)
    guild.check_may_manage(call.path["role"])
    guild.held[person.id].add(call.path["role"])


@route("role_remove", "DELETE", "/guilds/{guild}/members/{user}/roles/{role}")
def role_remove(call):
    guild, person = _member(call)
    guild.check_may_manage(call.path["role"])
    guild.held[person.id].discard(call.path["role"])


def _channel(call, *, sending=False):
    channel = call.discord.channels.get(int(call.path["channel"]))
    if not channel:
        raise Refusal(10003)
    channel.check_access(sending=sending, uploading=bool(call.files))
    return channel


def _public(call):
    message = _channel(call).public.get(int(call.path["message"]))
    if not message:
        raise Refusal(10008)
    return message


@route("channel", "GET", "/channels/{channel}")
def channel(call):
    newest = max(_channel(call).public, default=None)
    return _channel(call).payload() | {"last_message_id": newest and str(newest)}


@route("send", "POST", "/channels/{channel}/messages")
def send(call):
    return Message(_channel(call, sending=True)).send(call.body, call.files).payload()


@route("history", "GET", "/channels/{channel}/messages")
def history(call):
    """Only with `after`: the oldest that follow it, given newest first."""
    later = [m for m in _channel(call).messages if m.id > int(call.query["after"])]
    return [message.payload() for message in reversed(later[: int(call.query["limit"])])]


@route("get", "GET", "/channels/{channel}/messages/{message}")
def get(call):
    return _public(call).payload()


@route("edit", "PATCH", "/channels/{channel}/messages/{message}")
def edit(call):
    return _public(call).edit(call.body, call.files).payload()


@route("delete", "DELETE", "/channels/{channel}/messages/{message}")
def delete(call):
    _public(call).delete()


@route("thread", "POST", "/channels/{channel}/messages/{message}/threads")
def thread(call):
    return _channel(call).thread(call.body["name"], id=_public(call).id).payload()


@route("archive", "PATCH", "/channels/{channel}")
def archive(call):
    if call.body["archived"]:
        _channel(call).archive()
    return _channel(call).payload()


@route("callback", "POST", "/interactions/{id}/{token}/callback")
def callback(call):
    interaction = call.discord.interactions.get(call.path["token"])
    if not interaction or str(interaction.id) != call.path["id"]:
        raise Refusal(10062)
    try:
        interaction.answer(call.body, call.files)
    except Refusal as refusal:
        interaction.set_back(refusal.code)
        raise
    wanted = call.query.get("with_response", "").lower() in ("1", "true")
    return interaction.answer_payload() if wanted else None


def _interaction(call):
    discord, token = call.discord, call.path["token"]
    if call.path["app"] != str(discord.application.id):
        raise Refusal(10015)
    interaction = discord.interactions.get(token)
    if interaction and interaction.outcome is None:
        raise Refusal(10015)  # too early, not dead
    if interaction and interaction.answered and not interaction.expired:
        return interaction
    discord.dead_token_uses += token in discord.reported_dead
    discord.reported_dead[token] = True
    if len(discord.reported_dead) > REMEMBERED_DEAD:
        discord.reported_dead.popitem(last=False)
    raise Refusal(10015 if interaction and not interaction.answered else 50027)


@route("followup", "POST", "/webhooks/{app}/{token}")
def followup(call):
    return _interaction(call).follow_up(call.body, call.files).payload()


@route("token_get", "GET", "/webhooks/{app}/{token}/messages/{message}")
def token_get(call):
    return _interaction(call).reach(call.path["message"]).payload()


@route("token_edit", "PATCH", "/webhooks/{app}/{token}/messages/{message}")
def token_edit(call):
    return _interaction(call).reach(call.path["message"]).edit(call.body, call.files).payload()


@route("token_delete", "DELETE", "/webhooks/{app}/{token}/messages/{message}")
def token_delete(call):
    _interaction(call).reach(call.path["message"]).delete()
