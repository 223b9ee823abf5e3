"""The pretend server: its people, its two channels, and the threads and messages that it had when it last closed."""

import contextlib
from collections.abc import AsyncIterator, Iterator
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import discord
import simcord
from simcord import ChannelHandle, MemberActor
from simcord.backend.access import can_access_channel
from simcord.backend.models import Message

from bot.app import Seneschal
from bot.host.practice.talk import Talk, TalkFile

# A kept game names the server, its people and its channels by id, so these never change.
_FIRST_ID = 1_000_000_000_000_000_000
_GUILD, _MANAGERS, _CHRONICLE, _SIXTH_YEAR, *_PEOPLE = range(_FIRST_ID, _FIRST_ID + 9)
_NAMES = ("Ann", "Bob", "Cat", "Dan", "GM")


class Spot(NamedTuple):
    """Who a page is being, and which channel or thread it shows."""

    person: MemberActor
    place: ChannelHandle


class Server:
    def __init__(self, env: simcord.Env, bot: Seneschal, file: TalkFile) -> None:
        self.env, self._backend, self._clock, self._file = env, env.backend, bot.clock, file
        with self._numbered(_GUILD - 1):
            owner = env.create_user("Owner")
        self.guild = env.create_guild("Practice table", id=_GUILD, owner=owner)
        with self._numbered(_MANAGERS):
            managers = self.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        with self._numbered(_CHRONICLE):
            self.chronicle = self.guild.create_text_channel("chronicle")
        with self._numbered(_SIXTH_YEAR):
            self.sixth_year = self.guild.create_text_channel("sixth-year")
        self.people: dict[str, MemberActor] = {}
        for name, number in zip(_NAMES, _PEOPLE, strict=True):
            with self._numbered(number):
                user = env.create_user(name)
            self.people[name] = self.guild.add_member(user, roles=[managers] if name == "GM" else [])
        self.unfinished: set[int] = set()
        self._restore()
        self.keep_time()
        self.news = self._saved = 0  # Raised by whatever happens on the server.
        self._backend.subscribers.append(self._note)

    def _numbered(self, number: int) -> contextlib.AbstractContextManager[object]:
        return mock.patch.object(self._backend, "snowflake", lambda: number)

    def _note(self, event: str, _: object) -> None:
        self.news += event.startswith(("MESSAGE", "THREAD"))

    def _restore(self) -> None:
        backend = self._backend
        talk, files = self._file.read()
        self.unfinished = talk.unfinished
        for thread in talk.threads:
            backend.channels[thread.id], backend.messages[thread.id] = thread, {}
            backend.guilds[_GUILD].thread_ids.append(thread.id)
        for message in talk.messages:
            backend.messages[message.channel_id][message.id] = message
            for file in message.attachments:
                if data := files.get(file["url"]):
                    backend.cdn.store_attachment(int(file["id"]), message.channel_id, file["filename"], data, None)
        if talk.messages:  # Messages are ordered by the time in their ids, and the machine's clock may have gone back.
            newest = discord.utils.snowflake_time(max(message.id for message in talk.messages))
            backend.clock.advance(max(0, (newest - self.env.now()).total_seconds()) + 1)

    def save(self) -> None:
        places = [place.id for place in self.places()]
        messages = [one for place in places for one in self._backend.messages[place].values() if not one.is_ephemeral]
        threads = [channel for place in places if (channel := self._backend.channels[place]).is_thread]
        urls = (file["url"] for message in messages for file in message.attachments)
        files = {url: data for url in urls if (data := self._backend.cdn.get(url))}
        self._file.write(Talk(threads=threads, messages=messages, unfinished=self.unfinished), files)
        self._saved = self.news

    def save_any_news(self) -> None:
        if self.news != self._saved:
            self.save()

    def keep_time(self) -> None:
        """simcord's clock stands still until it is moved."""
        self._backend.clock.advance(max(0, (self._clock() - self.env.now()).total_seconds()))

    def places(self, person: MemberActor | None = None) -> list[ChannelHandle]:
        """Each channel and then its threads: those that this person may read, or all."""
        every = [place for channel in (self.chronicle, self.sixth_year) for place in (channel, *channel.threads)]
        return [place for place in every if not person or can_access_channel(self.env, place.id, person)]

    def place(self, place_id: int, person: MemberActor) -> ChannelHandle:
        """For a thread that is gone or closed to them, the channel that it is in."""
        readable = {place.id: place for place in self.places(person)}
        return readable.get(place_id) or readable[self.parent_of(place_id) or self.chronicle.id]

    def parent_of(self, place_id: int) -> int | None:
        return channel.parent_id if (channel := self._backend.channels.get(place_id)) else None

    def messages(self, at: Spot) -> list[Message]:
        """Those that the person can see there, oldest first."""
        seen = (one for one in self._backend.messages[at.place.id].values() if one.visible_to(at.person.id))
        return sorted(seen, key=lambda one: one.id)

    def empty(self, channel: ChannelHandle) -> None:
        for thread in channel.threads:
            self._backend.delete_channel(thread.id)
        for message in list(self._backend.messages[channel.id]):
            self._backend.delete_message(channel.id, message)

    @contextlib.contextmanager
    def setting_up(self, channel: ChannelHandle) -> Iterator[None]:
        """The channel counts as unfinished until the block has run to its end, in this start and in later ones."""
        self.unfinished.add(channel.id)
        self.save()
        yield
        self.unfinished.remove(channel.id)
        self.save()


@contextlib.asynccontextmanager
async def pretend_server(bot: Seneschal, talk: Path) -> AsyncIterator[Server]:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    env = simcord.Env(bot, settle_timeout=60)
    env.backend.bot_user.name = "Seneschal"
    async with contextlib.AsyncExitStack() as stack:
        file = stack.enter_context(contextlib.closing(TalkFile(talk)))
        server = Server(env, bot, file)  # Before the bot starts, or it would take itself to have been removed.
        stack.callback(server.save_any_news)
        stack.push_async_callback(bot.close)  # Even if it never starts.
        await env.start()
        stack.push_async_callback(env.shutdown)
        stack.push_async_callback(bot.close)
        yield server
