"""Just enough of Discord's gateway and HTTP API, on loopback, for an unmocked discord.py to log in and play.

Unlike simcord it outlives the bot, honours nonces and answers 429, so it serves the tests that kill the bot's process
or limit its rate. It has one server, with one channel, in which everyone may do everything.
"""

import asyncio
import itertools
import json

import discord
import yarl
from aiohttp import web

BOT, GUILD, CHANNEL = 11, 22, 33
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


_CHANNEL = {"id": str(CHANNEL), "guild_id": str(GUILD), "type": 0, "name": "chronicle", "position": 0}
_GUILD = {
    "id": str(GUILD),
    "name": "The Table",
    "owner_id": str(BOT),
    "unavailable": False,
    "roles": [{"id": str(GUILD), "name": "@everyone", "permissions": _ALL, "colors": {}}],
    "channels": [_CHANNEL],
    "members": [_member(BOT)],
}


class StandIn:
    def __init__(self):
        self.posts = []
        self.nonces = {}  # Clear it for "a few minutes later".
        self.faults = []  # What befalls the next posts: "429", "global 429" or "no answer".
        self.attempts = []  # The time of each attempt to post.
        self.ready = asyncio.Event()
        self._ids = itertools.count(discord.utils.time_snowflake(discord.utils.utcnow()))
        self._replies = {}

    async def __aenter__(self):
        application = {"id": str(BOT), "name": "Seneschal", "description": "", "icon": None, "owner": _user(1)}
        application |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""}

        def always(body):
            async def handler(request):
                return _json(body)

            return handler

        app = web.Application(client_max_size=2**24)
        app.router.add_get("/users/@me", always(_user(BOT)))
        app.router.add_get("/oauth2/applications/@me", always(application))
        app.router.add_put("/applications/{id}/commands", always([]))
        app.router.add_get("/gateway", self._gateway)
        app.router.add_post("/interactions/{id}/{token}/callback", self._callback)
        app.router.add_route("*", "/webhooks/{id}/{token}{rest:.*}", self._follow_up)
        app.router.add_post("/channels/{id}/messages", self._post)
        app.router.add_get("/channels/{id}/messages", self._history)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.address = f"127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    async def command(self, user, path, **options):
        """Uses a slash command with text or number options, and returns the reply."""
        name, *within = path.split()
        given = [
            {"name": key, "type": 4 if isinstance(value, int) else 3, "value": value} for key, value in options.items()
        ]
        given = [{"name": within[0], "type": 1, "options": given}] if within else given
        return await self._interact(user, 2, data={"id": "1", "type": 1, "name": name, "options": given})

    async def press(self, user, reply, label):
        (button,) = (each for row in reply["components"] for each in row["components"] if each.get("label") == label)
        return await self._interact(
            user, 3, message=reply, data={"custom_id": button["custom_id"], "component_type": 2}
        )

    async def _interact(self, user, kind, **details):
        token = str(next(self._ids))
        self._replies[token] = asyncio.get_running_loop().create_future()
        interaction = {"id": token, "token": token, "type": kind, "application_id": str(BOT), "version": 1}
        interaction |= {"guild_id": str(GUILD), "channel": _CHANNEL, "member": _member(user)}
        await self._dispatch("INTERACTION_CREATE", interaction | {"attachment_size_limit": 2**23} | details)
        return await self._replies[token]

    async def _dispatch(self, name, data):
        await self._socket.send_json({"op": 0, "t": name, "s": 1, "d": data})

    async def _gateway(self, request):
        self._socket = socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 600_000}})
        async for frame in socket:
            if frame.type is web.WSMsgType.TEXT and frame.json()["op"] == 2:
                ready = {"user": _user(BOT), "session_id": "1", "resume_gateway_url": f"ws://{self.address}/gateway"}
                await self._dispatch("READY", ready | {"guilds": [{"id": str(GUILD), "unavailable": True}]})
                await self._dispatch("GUILD_CREATE", _GUILD)
                self.ready.set()
        return socket

    async def _body(self, request):
        if request.content_type == "application/json":
            return await request.json()
        return json.loads((await request.post())["payload_json"])

    def _message(self, body):
        message = {"id": str(next(self._ids)), "channel_id": str(CHANNEL), "author": _user(BOT), "type": 0}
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
        if body["type"] in (4, 7):  # Not a deferral.
            self._answer(request, body["data"])
        return _json({"interaction": {"id": request.match_info["id"], "type": body["type"]}})

    async def _follow_up(self, request):
        return _json(self._answer(request, await self._body(request)))

    async def _post(self, request):
        body = await self._body(request)
        self.attempts.append(asyncio.get_running_loop().time())
        fault = self.faults.pop(0) if self.faults else ""
        if "429" in fault:
            return _json({"retry_after": 0.1, "global": "global" in fault}, 429, Via="1.1 google")
        assert body["enforce_nonce"] and len(body["nonce"]) <= 25
        if body["nonce"] not in self.nonces:
            self.nonces[body["nonce"]] = self._message(body)
            self.posts.append(self.nonces[body["nonce"]])
        if fault == "no answer":
            request.transport.abort()
        return _json(self.nonces[body["nonce"]])

    async def _history(self, request):
        return _json(self.posts[::-1][: int(request.query["limit"])])
