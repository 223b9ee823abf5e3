"""Just enough of Discord's gateway and HTTP API, on loopback, for an unmocked discord.py to log in and play.

Unlike simcord it outlives the bot, honours nonces and answers 429, so it serves the tests that kill the bot's process
or limit its rate. Each of its servers has one channel, in which everyone may do everything.
"""

import asyncio
import itertools
import json
import time
from collections import defaultdict

import discord
import yarl
from aiohttp import web

BOT, GUILD = 11, 22
_WHEN = "2026-01-01T00:00:00+00:00"
_ALL = str(discord.Permissions.all().value)


def point_at(address, bot, set_attribute=setattr):
    """Sends all of discord.py's traffic to the stand-in at `address`."""
    set_attribute(discord.http.Route, "BASE", f"http://{address}")
    set_attribute(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"ws://{address}/gateway"))
    bot._connection.guild_ready_timeout = 0.01


def _user(user_id):
    return {"id": str(user_id), "username": f"user{user_id}", "discriminator": "0", "avatar": None}


def _member(user_id):
    return {"user": _user(user_id), "roles": [], "joined_at": _WHEN, "flags": 0, "permissions": _ALL}


def _json(body, status=200, **headers):
    # discord.py takes a body for JSON only if its type has no charset.
    return web.Response(body=json.dumps(body).encode(), status=status, content_type="application/json", headers=headers)


def _always(body):
    async def handler(request):
        return _json(body)

    return handler


def _refusal(fault):
    if "429" in fault:
        return _json(
            {"retry_after": 3600 if "long" in fault else 0.1, "global": "global" in fault}, 429, Via="1.1 google"
        )
    return _json({"message": "Refused", "code": 0}, int(fault))


def channel_of(guild):
    return guild + 11


def _channel(guild):
    return {"id": str(channel_of(guild)), "guild_id": str(guild), "type": 0, "name": "chronicle", "position": 0}


def _guild(guild):
    return {
        "id": str(guild),
        "name": "The Table",
        "owner_id": str(BOT),
        "unavailable": False,
        "roles": [{"id": str(guild), "name": "@everyone", "permissions": _ALL, "colors": {}}],
        "channels": [_channel(guild)],
        "members": [_member(BOT)],
    }


def _is_on(guild, shard):
    return (guild >> 22) % shard[1] == shard[0]


class StandIn:
    def __init__(self, guilds=(GUILD,)):
        self.guilds = guilds
        self.posts = []
        self.nonces = {}  # Clear it for "a few minutes later".
        self.commands = []
        self.portal = {"id": str(BOT), "name": "Seneschal", "description": "", "icon": None, "owner": _user(1)}
        self.portal |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""}
        # What befalls the next requests of a kind ("gateway", "post", "callback", "follow-up", "read commands", "write
        # commands"): a status such as "403", "global 429", "long 429", "lost" on the way there, or "no answer" back.
        self.faults = defaultdict(list)
        self.attempts = defaultdict(list)  # The time of each request of a kind.
        self.waits = []  # How long each interaction waited to be acknowledged.
        self.sessions = {}  # The shard of each connected process.
        self.ready = asyncio.Event()
        self._ids = itertools.count(discord.utils.time_snowflake(discord.utils.utcnow()))
        self._replies = {}
        self._unacknowledged = {}

    def _application(self):
        app = web.Application(client_max_size=2**24)
        app.router.add_get("/users/@me", _always(_user(BOT)))
        app.router.add_get("/oauth2/applications/@me", _always(self.portal))
        app.router.add_get("/applications/{id}/commands", self._fallible("read commands", self._commands))
        app.router.add_put("/applications/{id}/commands", self._fallible("write commands", self._commands))
        app.router.add_get("/gateway", self._fallible("gateway", self._gateway))
        app.router.add_post("/interactions/{id}/{token}/callback", self._fallible("callback", self._callback))
        app.router.add_route("*", "/webhooks/{id}/{token}{rest:.*}", self._fallible("follow-up", self._follow_up))
        app.router.add_post("/channels/{id}/messages", self._fallible("post", self._post))
        app.router.add_get("/channels/{id}/messages", self._history)
        return app

    async def __aenter__(self):
        self._runner = web.AppRunner(self._application(), shutdown_timeout=0.1)
        await self._runner.setup()
        self.address = await self.listen()
        return self

    async def listen(self, ssl_context=None):
        await web.TCPSite(self._runner, "127.0.0.1", 0, ssl_context=ssl_context).start()
        return f"127.0.0.1:{self._runner.addresses[-1][1]}"

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    async def command(self, user, path, /, guild=GUILD, **options):
        """Uses a slash command with text or number options, and returns the reply."""
        name, *within = path.split()
        given = [
            {"name": key, "type": 4 if isinstance(value, int) else 3, "value": value} for key, value in options.items()
        ]
        given = [{"name": within[0], "type": 1, "options": given}] if within else given
        return await self._interact(user, guild, 2, data={"id": "1", "type": 1, "name": name, "options": given})

    async def press(self, user, reply, label, guild=GUILD):
        (button,) = (each for row in reply["components"] for each in row["components"] if each.get("label") == label)
        return await self._interact(
            user, guild, 3, message=reply, data={"custom_id": button["custom_id"], "component_type": 2}
        )

    async def _interact(self, user, guild, kind, **details):
        token = str(next(self._ids))
        self._replies[token] = asyncio.get_running_loop().create_future()
        interaction = {"id": token, "token": token, "type": kind, "application_id": str(BOT), "version": 1}
        interaction |= {"guild_id": str(guild), "channel": _channel(guild), "member": _member(user)}
        self._unacknowledged[token] = time.perf_counter()
        # As on Discord, every process that has the server's shard gets it.
        for socket in [socket for socket, shard in self.sessions.items() if _is_on(guild, shard)]:
            await self._dispatch(socket, "INTERACTION_CREATE", interaction | {"attachment_size_limit": 2**23} | details)
        return await self._replies[token]

    async def _dispatch(self, socket, name, data):
        await socket.send_json({"op": 0, "t": name, "s": 1, "d": data})

    def _fallible(self, kind, handler):
        async def handle(request):
            self.attempts[kind].append(time.perf_counter())
            fault = self.faults[kind].pop(0) if self.faults[kind] else ""
            if fault[-3:].isdigit():
                return _refusal(fault)
            response = web.Response() if fault == "lost" else await handler(request)
            if fault:
                request.transport.abort()
            return response

        return handle

    async def _commands(self, request):
        if request.method == "PUT":
            self.commands = [
                each | {"id": str(next(self._ids)), "application_id": str(BOT)} for each in await request.json()
            ]
        return _json(self.commands)

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        if not socket.can_prepare(request):
            return _json({"url": f"ws://{self.address}/gateway"})
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 600_000}})
        async for frame in socket:
            if frame.type is web.WSMsgType.TEXT and frame.json()["op"] == 2:
                ready = {"user": _user(BOT), "session_id": "1", "resume_gateway_url": f"ws://{self.address}/gateway"}
                shard = frame.json()["d"].get("shard", [0, 1])
                guilds = [guild for guild in self.guilds if _is_on(guild, shard)]
                ready |= {"shard": shard, "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds]}
                await self._dispatch(socket, "READY", ready)
                for guild in guilds:
                    await self._dispatch(socket, "GUILD_CREATE", _guild(guild))
                self.sessions[socket] = shard
                self.ready.set()
        self.sessions.pop(socket, None)
        return socket

    async def _body(self, request):
        if request.content_type == "application/json":
            return await request.json()
        return json.loads((await request.post())["payload_json"])

    def _message(self, body, channel=0):
        message = {"id": str(next(self._ids)), "channel_id": str(channel), "author": _user(BOT), "type": 0}
        message |= {"timestamp": _WHEN, "edited_timestamp": None, "mentions": [], "mention_roles": []}
        message |= {"mention_everyone": False, "pinned": False, "tts": False, "flags": 0, "embeds": []}
        return message | body | {"content": body.get("content") or "", "attachments": []}

    def _answer(self, request, body):
        message, reply = self._message(body), self._replies[request.match_info["token"]]
        if not reply.done():
            reply.set_result(message | {"flags": 64})
        return message

    async def _callback(self, request):
        body = await self._body(request)
        if (sent := self._unacknowledged.pop(request.match_info["token"], None)) is None:
            return _json({"message": "Interaction has already been acknowledged.", "code": 40060}, 400)
        self.waits.append(time.perf_counter() - sent)
        if body["type"] in (4, 7):  # Not a deferral.
            self._answer(request, body["data"])
        return _json({"interaction": {"id": request.match_info["id"], "type": body["type"]}})

    async def _follow_up(self, request):
        return _json(self._answer(request, await self._body(request)))

    async def _post(self, request):
        body = await self._body(request)
        assert body["enforce_nonce"] and len(body["nonce"]) <= 25
        if body["nonce"] not in self.nonces:
            self.nonces[body["nonce"]] = self._message(body, request.match_info["id"])
            self.posts.append(self.nonces[body["nonce"]])
        return _json(self.nonces[body["nonce"]])

    async def _history(self, request):
        return _json(self.posts_in(request.match_info["id"])[::-1][: int(request.query["limit"])])

    def posts_in(self, channel):
        return [post for post in self.posts if post["channel_id"] == str(channel)]
