"""The stand-in for Discord with a token to check, channels of each type, threads, and permissions that it enforces.

The bits and the error codes are those of Discord's docs. Every server gives the bot what its invite asks for.
"""

from email.utils import formatdate

from aiohttp import web

from tests.support.standin import _WHEN, BOT, GUILD, StandIn, _channel, _guild, _json, _member, channel_of

TOKEN = "MTE.pretend.this-works"
BITS = {
    "View Channel": 10,
    "Send Messages": 11,
    "Embed Links": 14,
    "Attach Files": 15,
    "Read Message History": 16,
    "Manage Threads": 34,
    "Create Public Threads": 35,
    "Create Private Threads": 36,
    "Send Messages in Threads": 38,
}
INVITED = set(BITS) - {"Manage Threads"}
TEXT, VOICE, NEWS, PUBLIC, PRIVATE, FORUM = 0, 2, 5, 11, 12, 15
_THREAD_CREATED = 18
_BY_TOKEN = ("/users", "/oauth2", "/applications", "/gateway/bot", "/guilds", "/channels")


def bits(names):
    return str(sum(1 << BITS[name] for name in names))


class _Refused(Exception):
    pass


class StrictStandIn(StandIn):
    def __init__(self, guilds=(GUILD,)):
        super().__init__(guilds)
        self.portal["bot_public"] = False
        self.channels = {channel_of(guild): _channel(guild) for guild in guilds}
        self.member = _member(BOT)
        self.starts = {"total": 1000, "remaining": 998, "reset_after": 7_200_000, "max_concurrency": 1}
        self.mfa_level = 0
        self.date = None  # Its clock, as a timestamp, if that is not this machine's.
        self.requests = []  # The method, path and status of each.
        self.sent, self.edits = [], []  # These keep what has since been deleted.
        self.on_post = None  # Awaited between making a message and answering.
        self._has = {}

    def add_channel(self, kind=TEXT, name="council", parent=None, owner=1, guild=GUILD, **metadata):
        key = next(self._ids)
        channel = _channel(guild) | {"id": str(key), "type": kind, "name": name, "bitrate": 64000, "user_limit": 0}
        if parent:
            channel |= {"parent_id": str(parent), "owner_id": str(owner), "message_count": 0, "member_count": 1}
            channel["thread_metadata"] = {"archived": False, "auto_archive_duration": 60, "archive_timestamp": _WHEN}
            channel["thread_metadata"] |= metadata
        self.channels[key] = channel
        return key

    def permit(self, channel, deny=(), allow=()):
        self._has[channel] = INVITED - set(deny) | set(allow)
        overwrite = {"id": str(BOT), "type": 1, "allow": bits(allow), "deny": bits(deny)}
        self.channels[channel]["permission_overwrites"] = [overwrite]

    def threads(self):
        return [channel for channel in self.channels.values() if "thread_metadata" in channel]

    def _application(self):
        app = super()._application()
        app.middlewares.append(self._guard)
        for method, path, kind, handler in (
            ("GET", "/gateway/bot", "limits", self._limits),
            ("GET", "/users/@me/guilds", "servers", self._servers),
            ("GET", "/guilds/{guild}", "server", self._server),
            ("GET", "/guilds/{guild}/members/{user}", "member", self._me),
            ("GET", "/guilds/{guild}/channels", "channels", self._channels),
            ("GET", "/guilds/{guild}/threads/active", "threads", self._active),
            ("GET", "/channels/{id}", "channel", self._get_channel),
            ("POST", "/channels/{id}/threads", "start thread", self._start_thread),
            ("PUT", "/channels/{id}/thread-members/{user}", "admit", self._admit),
            ("DELETE", "/channels/{id}", "delete thread", self._delete_thread),
            ("PATCH", "/channels/{id}/messages/{message}", "edit", self._edit),
            ("DELETE", "/channels/{id}/messages/{message}", "delete", self._delete),
        ):
            app.router.add_route(method, path, self._fallible(kind, handler))
        return app

    @web.middleware
    async def _guard(self, request, handler):
        try:
            if request.path.startswith(_BY_TOKEN) and request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise _Refused(401, 0)
            if "guild" in request.match_info and int(request.match_info["guild"]) not in self.guilds:
                raise _Refused(404, 10004)
            response = await handler(request)
        except _Refused as refused:
            response = _json({"message": "Refused", "code": refused.args[1]}, refused.args[0])
        if self.date and not response.prepared:
            response.headers["Date"] = formatdate(self.date, usegmt=True)
        self.requests.append((request.method, request.path, response.status))
        return response

    def _open(self, request, *needs):
        """The request's channel, if the bot may see it and do this in it."""
        if (channel := self.channels.get(int(request.match_info["id"]))) is None:
            raise _Refused(404, 10003)
        has = self._has.get(int(channel.get("parent_id", channel["id"])), INVITED)
        if "View Channel" not in has or int(channel["guild_id"]) not in self.guilds:
            raise _Refused(403, 50001)
        if not has.issuperset(needs):
            raise _Refused(403, 50013)
        return channel

    async def _limits(self, request):
        return _json({"url": f"ws://{self.address}/gateway", "shards": 1, "session_start_limit": self.starts})

    async def _servers(self, request):
        after = [guild for guild in sorted(self.guilds) if guild > int(request.query.get("after", 0))]
        return _json([{"id": str(guild), "name": "The Table"} for guild in after[: int(request.query["limit"])]])

    async def _server(self, request):
        guild = _guild(int(request.match_info["guild"])) | {"owner_id": "1", "mfa_level": self.mfa_level}
        guild["roles"][0]["permissions"] = bits(INVITED)
        del guild["channels"], guild["members"]
        return _json(guild)

    async def _me(self, request):
        return _json(self.member)

    async def _channels(self, request):
        here = (each for each in self.channels.values() if each["guild_id"] == request.match_info["guild"])
        return _json([channel for channel in here if "thread_metadata" not in channel])

    async def _active(self, request):
        return _json({"threads": self.threads(), "members": []})

    async def _get_channel(self, request):
        return _json(self._open(request))

    async def _start_thread(self, request):
        body = await request.json()
        parent = self._open(request, f"Create {'Private' if body['type'] == PRIVATE else 'Public'} Threads")
        thread = self.add_channel(body["type"], body["name"], parent["id"], BOT, int(parent["guild_id"]))
        if body["type"] == PUBLIC:  # The notice outlasts the thread.
            self.posts.append(self._message({"content": body["name"], "type": _THREAD_CREATED}, parent["id"]))
        return _json(self.channels[thread])

    async def _admit(self, request):
        self._open(request, "Send Messages in Threads")
        return web.Response(status=204)

    async def _delete_thread(self, request):
        thread = self._open(request, "Manage Threads")
        self.posts[:] = [post for post in self.posts if post["channel_id"] != thread["id"]]
        return _json(self.channels.pop(int(thread["id"])))

    async def _post(self, request):
        body, in_thread = await self._body(request), "thread_metadata" in self._open(request)
        files = {} if request.content_type == "application/json" else await request.post()
        files = {file.filename: file.file.read() for name, file in files.items() if name != "payload_json"}
        needs = ["Send Messages in Threads" if in_thread else "Send Messages"]
        self._open(request, *needs, *["Embed Links"] * bool(body.get("embeds")), *["Attach Files"] * bool(files))
        response = await super()._post(request)
        self.sent.append(self.nonces[body["nonce"]] | {"files": files})
        if self.on_post:
            await self.on_post()
        return response

    async def _history(self, request):
        try:
            self._open(request, "Read Message History")
        except _Refused:
            return _json([])
        return await super()._history(request)

    def _posted(self, request):
        for post in self.posts_in(self._open(request)["id"]):
            if post["id"] == request.match_info["message"]:
                return post
        raise _Refused(404, 10008)

    async def _edit(self, request):
        post = self._posted(request)
        self.edits.append(post["id"])
        return _json(post | await self._body(request))

    async def _delete(self, request):
        self.posts.remove(self._posted(request))
        return web.Response(status=204)
