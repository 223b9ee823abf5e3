"""The real bot on a simulated server, driven as people drive it.

    async def test_cancelling(table):                     # Ann rules Aldmark and Bob rules Brennor
        await table.ann("project", name="Commerce")       # a slash command; "realm show" for a subcommand
        reply = await table.ann("orders")
        assert "Commerce" in reply and reply.private      # all of its text, as the reader sees it
        reply = await reply.pick("Commerce")              # also .press("Label") and, for a form, .fill(name="…")
        assert await table.ann.suggest("project", "name", "comm") == ["Commerce"]
        await table.edit(lambda play: ...)                # arranges the stored game
        await table.tick()
        assert "Aldmark" in table.posts()[-1]
        assert (await table.game()).realms

Every use checks that the bot answered, that it logged no error, and that each control it showed has a handler.
The `server` fixture is the same with no game set up.
"""

import copy
import logging
import re
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import discord

from bot.app import create_bot
from bot.text.routing import unroute
from bot.ui.caller import NOTE
from tests.support.client import Client

START = datetime(2026, 1, 5, 12, tzinfo=UTC)  # a Monday


class Clock:
    def __init__(self):
        self.now = START

    def __call__(self):
        return self.now


class Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(record)

    def check(self):
        records, self.records = self.records, []
        if records:
            cause = records[0].exc_info[1] if records[0].exc_info else None
            raise AssertionError(f"the bot logged an error: {records[0].getMessage()}") from cause


def as_read(markdown):
    """Markup as its reader sees it: escapes undone and formatting gone. Channels and times stay as tags."""
    return re.sub(r"`([^`]*)`|\\(.)|\*", lambda found: found[1] or found[2] or "", markdown)


def commands_of(bot):
    found = (each for each in bot.tree.walk_commands() if isinstance(each, discord.app_commands.Command))
    return sorted(found, key=lambda command: command.qualified_name)


def action_of(control):
    return unroute(control.custom_id.split(":", 2)[2])[0]


def _filled(box):
    if box["type"] == discord.ComponentType.file_upload.value:
        return []
    if "options" in box:
        return [option["value"] for option in box["options"] if option.get("default")]
    return box.get("value") or ""


class Reply:
    """One or more messages, as they stood when they were read. `"words" in reply` searches `text`."""

    def __init__(self, table, person, messages, result=None):
        self.table, self.person, self.messages, self.result = table, person, messages, result
        self.embeds = [embed for message in messages for embed in message.embeds]
        self.files = [file for message in messages for file in message.attachments]
        table.client.check(messages)
        self.private = all(message.flags.ephemeral for message in messages)
        self._controls = [(m, control) for m in messages for row in m.components for control in row.children]
        self.buttons = [c.label for _, c in self._controls if isinstance(c, discord.Button)]
        self.choices = [option.label for _, _, option in self._options()]

        parts = []
        for message in messages:
            parts.append(message.content)
            for embed in message.embeds:
                fields = [text for field in embed.fields for text in (field.name, field.value)]
                parts += [embed.title, embed.description, *fields, embed.footer.text]
        self.markdown = "\n".join(part for part in parts if part and part != "\u200b")
        self.text = as_read(self.markdown)

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return f"{self.text}\nbuttons={self.buttons} choices={self.choices}"

    def _options(self):
        return [(m, c, option) for m, c in self._controls if isinstance(c, discord.SelectMenu) for option in c.options]

    @property
    def refused(self):
        """Whether this is a refusal: a private warning with no title and nothing to press but the way on."""
        first = self.embeds[0]
        way_on = {action_of(control) for _, control in self._controls} <= {"form.open", "seats.way_in"}
        return self.private and not first.title and way_on and first.colour.value == 0xD9A427

    @property
    def pinged(self):
        """The ids of the users that it really pinged."""
        backend = self.table.env.backend
        return [user for m in self.messages for user in backend.get_message(m.channel.id, m.id).ping_user_ids]

    @property
    def form(self):
        """The open form's fields, as their keywords and what is filled in beforehand."""
        boxes = [row["component"] for row in self.table.client.form(self.person.actor, self.result)["components"]]
        return {box["custom_id"]: _filled(box) for box in boxes}

    async def press(self, label, by=None):
        """Presses the first button with this label, or else the first whose label holds it."""
        buttons = [(c.label, m, c) for m, c in self._controls if isinstance(c, discord.Button)]
        message, button = self._best(label, buttons)
        person = by or self.person
        return person.read(await person.actor.click(message, custom_id=button.custom_id))

    async def pick(self, label, by=None, menu=""):
        """Picks a choice by its label. `menu` is part of a placeholder, for when two menus share a label.

        If that leads to a form, it goes on to open it.
        """
        options = [(o.label, m, c, o) for m, c, o in self._options() if menu in c.placeholder]
        message, select, option = self._best(label, options)
        person = by or self.person
        reply = person.read(await self.table.client.select(person.actor, message, select.custom_id, option.value))
        return await reply.press("Fill it in") if reply.buttons == ["Fill it in"] else reply

    async def fill(self, **values):
        """Submits the open form. Fields that are not given keep what they held."""
        return self.person.read(await self.person.actor.submit_modal(self.result, self.form | values))

    def _best(self, label, entries):
        found = [entry for entry in entries if entry[0] == label] or [entry for entry in entries if label in entry[0]]
        assert found, f"nothing is labelled {label!r} in:\n{self!r}"
        return found[0][1:]


class Person:
    def __init__(self, table, actor):
        self.table, self.actor, self.id = table, actor, actor.id

    async def __call__(self, command, /, **options):
        options = {key: value.actor if isinstance(value, Person) else value for key, value in options.items()}
        return self.read(await self.table.client.slash(self.actor, self.table.channel, command, **options))

    async def quote(self, message):
        """Chooses **Add to the chronicle** in a message's menu."""
        return self.read(await self.actor.context_menu(self.table.channel, "Add to the chronicle", message))

    def at(self, table):
        """The same person, typing in that table's channel."""
        return Person(table, self.actor)

    async def suggest(self, command, option, typed="", /, *, notes=False, **filled):
        """What autocomplete offers: the values or, with `notes`, the lines as shown."""
        choices = await self.table.client.suggest(self.actor, self.table.channel, command, option, typed, **filled)
        self.table.errors.check()
        assert len(choices) <= 25
        assert all(1 <= len(choice[part]) <= 100 for choice in choices for part in ("name", "value"))
        return [choice["name"].replace(NOTE, " ·") if notes else choice["value"] for choice in choices]

    def read(self, result):
        self.table.errors.check()
        assert result.acknowledged, "the bot did not answer"
        first = None if getattr(result, "only_cleared", False) else result.response
        messages = [each.message for each in (first, *result.followups) if each]
        # A public answer that is slow or has a file follows a private deferral, which is no part of it.
        if first and first.message.embeds and first.message.embeds[0].description == "Posted below.":
            del messages[0]
        return Reply(self.table, self, messages, result)

    async def realm(self):
        """This player's realm, as stored."""
        campaign = await self.table.campaign()
        return campaign.game.realms[campaign.seats[self.id].realm]


class Table:
    """A server with a #chronicle channel, a GM (who has Manage Server) and two players."""

    def __init__(self, env, clock, errors):
        self.env, self.clock, self.errors = env, clock, errors
        self.client = Client(env)
        self.guild = env.create_guild("The Table")
        self.channel = self.guild.create_text_channel("chronicle")
        managers = self.guild.create_role("Managers", permissions=discord.Permissions(manage_guild=True))
        self.gm = self.join("Gwen", roles=[managers])
        self.ann, self.bob = self.join("Ann"), self.join("Bob")

    @property
    def bot(self):
        return self.env.bot

    def join(self, name, roles=()):
        """Someone new on the server."""
        return Person(self, self.guild.add_member(self.env.create_user(name), roles=roles))

    async def begin(self, **setup):
        """Sets a game up with these options of `/game setup`, and founds Ann's Aldmark and Bob's Brennor."""
        for reply in (
            await self.gm("game setup", **setup),
            await self.ann("realm found", name="Aldmark"),
            await self.bob("realm found", name="Brennor"),
        ):
            assert not reply.refused, reply

    async def tick(self, span="season"):
        """The GM advances the clock. Returns what that posted in the channel."""
        before = len(self.posts())
        await (await self.gm("tick", span=span)).press("Advance")
        return Reply(self, self.gm, [message for post in self.posts()[before:] for message in post.messages])

    async def wait(self, **duration):
        """Real time passes, as in `wait(hours=6)`, and the scheduler wakes."""
        self.clock.now += timedelta(**duration)
        await self.bot.scheduler.sweep(self.clock.now)
        await self.bot.outbox.sent()
        await self.env.settle()
        self.errors.check()

    def posts(self, channel=None):
        """Each message that everyone can see in the channel, oldest first. Press with `by=`."""
        return [Reply(self, self.gm, [m]) for m in (channel or self.channel).history() if not m.flags.ephemeral]

    async def restart(self):
        old = self.bot
        await self.env.restart_bot(create_bot(clock=self.clock))
        await old.close()

    async def campaign_id(self):
        headers = list((await self.bot.games.store.headers(self.guild.id)).values())
        (only,) = headers if len(headers) == 1 else (each for each in headers if each.uses(self.channel.id))
        return only.id

    def moved_to(self, channel):
        """The same server and people, typing in another channel or thread. A name makes a new channel."""
        moved = copy.copy(self)
        moved.channel = self.guild.create_text_channel(channel) if isinstance(channel, str) else channel
        moved.gm, moved.ann, moved.bob = (Person(moved, each.actor) for each in (self.gm, self.ann, self.bob))
        return moved

    async def campaign(self):
        return await self.bot.games.read(await self.campaign_id())

    async def glance(self):
        """The campaign, only to read. It is quicker than `campaign`, since its game is the one that commands share."""
        return self.bot.games.shared.opened(*await self.bot.games.store.load(await self.campaign_id()))

    async def change(self, fn):
        """Runs `fn(change)` on the stored campaign and saves it."""
        return await self.bot.games.change(await self.campaign_id(), fn)

    async def game(self):
        return (await self.campaign()).game

    async def edit(self, fn):
        """Runs `fn(play)` on the stored game and saves it."""
        return await self.change(lambda change: fn(change.play))

    @contextmanager
    def expecting_errors(self):
        """Lets the bot log errors, and yields the list that they go to."""
        expected = Errors()
        self.errors.addFilter(expected.emit)
        try:
            yield expected.records
        finally:
            self.errors.removeFilter(expected.emit)
