"""The way of a request: read, delay, fault, authorise, rate-limit, route, count."""

import asyncio
import re
from functools import partial

import orjson
from aiohttp import web

from .routes import ROUTES, Call
from .traffic import TooFast
from .wire import FILE_SIZE, Refusal

PREFIX = "/api/v10"

_FILE = re.compile(rb'name="files\[(\d+)\]"; filename="([^"]*)"')


def make_app(discord):
    app = web.Application(client_max_size=11 * FILE_SIZE)
    app.router.add_get("/gateway", discord.gateway.serve)
    app.router.add_get("/gateway/{shard}", partial(_resume, discord))
    app.router.add_post(PREFIX + "/oauth2/token", partial(_grant, discord))
    for kind, method, path, handler in ROUTES:
        app.router.add_route(method, PREFIX + path, partial(_serve, discord, kind, handler))
    app.router.add_route("*", "/{rest:.*}", partial(_unknown, discord))
    return app


async def _resume(discord, request):
    return await discord.gateways[int(request.match_info["shard"])].serve(request)


async def _grant(discord, request):
    form, application = await request.post(), discord.application
    if (form["client_id"], form["client_secret"]) != (str(application.id), application.secret):
        return _json(401, {"error": "invalid_client"})
    if form["grant_type"] != "authorization_code" or form["code"] not in application.codes:
        return _json(400, {"error": "invalid_grant"})
    token = f"standin-bearer-{form['code']}"
    application.bearers[f"Bearer {token}"] = application.codes.pop(form["code"])
    return _json(200, {"access_token": token, "token_type": "Bearer", "scope": "identify"})


async def _unknown(discord, request):
    discord.violations.append(f"no such route in the stand-in: {request.method} {request.path}")
    discord.requests["unknown", 404] += 1
    return _json(404, {"code": 0, "message": "404: Not Found"})


async def _serve(discord, kind, handler, request):
    try:
        raw = await request.read()
    except ConnectionError:  # the bot was killed halfway through sending
        return web.Response(status=400)
    fault = discord.traffic.fault(kind, request)
    if fault and kind == "callback" and request.match_info["token"] in discord.interactions:
        discord.interactions[request.match_info["token"]].set_back(fault)
    before = after = discord.traffic.one_way()
    if fault and fault.after:
        after += fault.delay
    elif fault:
        before += fault.delay

    if before:
        await asyncio.sleep(before)
    if fault and fault.gate and not fault.after:
        await fault.gate.wait()
    refused = discord.refusals[50035]
    if not fault or not fault.status or fault.after:
        response = _respond(discord, kind, handler, request, raw)
    # What the stand-in's own limits refuse is among the violations already.
    if discord.spec and discord.refusals[50035] == refused:
        _hold_to_spec(discord, request, raw)
    if fault and fault.status:
        response = _failure(fault)
    discord.requests[kind, response.status] += 1
    if after:
        await asyncio.sleep(after)
    if fault and fault.gate:
        await fault.gate.wait()
    return response


def _respond(discord, kind, handler, request, raw):
    path, headers = request.match_info, None
    if not request.headers.get("User-Agent", "").startswith("DiscordBot ("):
        discord.violations.append(f"{kind}: the User-Agent is not a DiscordBot's")
    person = discord.application.bearers.get(request.headers.get("Authorization"))
    if person and kind == "login":
        return _json(200, person.user | {"locale": person.locale})
    try:
        if "token" not in path and request.headers.get("Authorization") != f"Bot {discord.token}":
            raise Refusal(0)
        if discord.rate_limits:
            headers = _spend(discord.traffic, kind, path)
        payload = handler(Call(discord, path, request.query, *_parse(request, raw)))
    except TooFast as limit:
        return _json(429, limit.body, limit.headers)
    except Refusal as refusal:
        discord.refusals[refusal.code] += 1
        discord.violations += [f"{kind}: {problem}" for problem in refusal.problems]
        return _json(refusal.status, refusal.payload(), headers)
    except Exception as error:
        # The bot would retry a 500 in silence, so the test has to hear of it another way.
        discord.fail(error)
        return web.Response(status=500)
    if payload is None:
        return web.Response(status=204, headers=headers)
    return _json(200, payload, headers)


def _hold_to_spec(discord, request, raw):
    path, body = request.path.removeprefix(PREFIX), _parse(request, raw)[0] if raw else None
    if problems := discord.spec.problems(request.method, path, request.query, body):
        discord.fail(AssertionError(f"not in Discord's OpenAPI description: {problems}"))


def _spend(traffic, kind, path):
    if kind == "callback":
        return None
    if "token" in path:
        return traffic.spend("token", path["token"])
    traffic.spend("global")
    return traffic.spend(kind, path["channel"]) if kind in ("send", "edit") else None


def _parse(request, raw):
    """The JSON body and the uploads. The bytes are all here, so no streaming parser is needed."""
    _, multipart, boundary = request.headers.get("Content-Type", "").partition("boundary=")
    if not multipart:
        return orjson.loads(raw) if raw else {}, {}
    body, files = {}, {}
    for part in raw.split(b"--" + boundary.strip('"').encode())[1:-1]:
        head, _, data = part.partition(b"\r\n\r\n")
        data = data.removesuffix(b"\r\n")
        if file := _FILE.search(head):
            files[int(file[1])] = file[2].decode(), data
        elif b'name="payload_json"' in head:
            body = orjson.loads(data)
    return body, files


def _failure(fault):
    if fault.scope == "cloudflare":
        return web.Response(status=429, text="error code: 1015", headers={"Retry-After": "3600"})
    if fault.status == 429:
        limit = TooFast(fault.retry_after, scope=fault.scope)
        return _json(429, limit.body, limit.headers)
    if fault.body:
        return _json(fault.status, fault.body)
    return web.Response(status=fault.status, text="upstream error")


def _json(status, payload, headers=None):
    # discord.py parses only this exact content type, with no charset.
    body = orjson.dumps(payload)
    return web.Response(status=status, body=body, headers=headers, content_type="application/json")
