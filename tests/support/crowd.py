"""A crowd that uses every command, and whatever controls come back, at random but the same way for one seed.

It reads the command tree, so a new command joins by itself. `tests.support.table` checks that each use is answered
and logs no error, and simcord refuses most of what breaks a limit. The lookout and `step` check the rest.
"""

from collections import Counter, deque
from random import Random

import discord

from bot.service.stamps import Stamp
from bot.text.routing import unroute
from tests.support.lookout import Lookout
from tests.support.service import export_of
from tests.support.table import action_of, commands_of
from tests.support.typist import Typist

GM_COMMANDS = ("game", "gm", "setting", "tick", "undo")
# Seldom, or no game would grow old.
_ENDINGS = ("game delete", "game import", "realm leave", "gm seat", "gm retire", "forget")


def controls_of(reply):
    rows = ((message, row) for message in reply.messages for row in message.components)
    return [(message, control) for message, row in rows for control in row.children if not control.disabled]


class Crowd:
    def __init__(self, table, seed):
        self.table, self.chance = table, Random(seed)
        role = table.guild.create_role("Heralds")
        room = table.guild.create_text_channel("council")
        self.lobby, self.porch = table.moved_to("lobby"), table.moved_to("porch")  # No campaign is ever in the porch.
        self.players = [table.ann, table.bob]
        self.everyone = [*self.players, table.gm, table.join("@everyone **x", roles=[role]), table.join("Dee")]
        self.trail = deque(maxlen=12)
        self.used, self.accepted = Counter(), Counter()  # By command and by action.
        self.typist = Typist(table, self.chance, self.everyone, role, room)
        self.lookout = Lookout(table)
        self._old = deque(maxlen=40)
        self._made_for = {}  # The seat that each private message was shown to.

    async def round(self):
        """Every command once, in any order, with the clock moving now and then."""
        commands = commands_of(self.table.bot)
        for command in self.chance.sample(commands, len(commands)):
            try:
                await self.keep_a_game_going()
                await self._use(command)
                if command.name in ("scene", "dice", "narrate"):
                    await self._roleplay()
                await self._meanwhile()
                self.lookout.check_requests()
            except Exception as error:
                error.add_note("\n".join(["The last steps:", *self.trail]))
                raise

    def _sometimes(self, share):
        return self.chance.random() < share

    async def keep_a_game_going(self):
        table = self.table
        if not await table.bot.games.store.on_server(table.guild.id):
            await self._use(self.chance.choice(commands_of(table.bot)))
            await table.gm("game setup", estates=True, houses=True)
        await self._play_on()
        campaign = await table.glance()
        for player in self.players:
            name = f"Realm {self.chance.randrange(10**6)}"
            if player.id not in campaign.seats:
                await player("realm found", name=name)
                if not await self.lookout.seat_of(player):
                    await self._seat(player)
        await self.lookout.plant(await table.glance())
        if not (campaign.game.settings.estates and campaign.game.settings.houses) and self._sometimes(0.1):
            await table.gm("game settings", estates=True, houses=True)
        if any(realm.orders_locked for realm in campaign.game.realms.values()) and self._sometimes(0.3):
            await table.tick("month")

    async def _play_on(self):
        """An ended game seeds a sequel, and is reopened. One whose last year is over is given no set end."""
        gm, game = self.table.gm, (await self.table.glance()).game
        if game.ending.ended:
            await self.step(gm, "/game sequel", {}, gm.actor.slash(self.lobby.channel, "game sequel"))
            await (await gm("game end")).press("Reopen")
        if game.ending.stops_the_clock(game.date):
            await gm("game settings", years=0)

    async def _meanwhile(self):
        table, roll = self.table, self.chance.random()
        if roll < 0.05 and await table.bot.games.store.on_server(table.guild.id):
            await self._play_on()
            self.trail.append("The GM ticks")
            posted = await table.tick(self.chance.choice(["month", "season", "season"]))
            self.typist.files["game.json"] = await export_of(table)
            await self._follow(self.chance.choice(self.everyone), posted)
        elif roll < 0.07:
            self.trail.append("A day passes")
            await table.wait(days=1)
        elif roll < 0.2 and self._old:  # What it showed may be gone by now.
            await self._follow(*self.chance.choice(self._old))
        elif roll < 0.28 and await self.lookout.header():
            moved = self.chance.choice(self.everyone)
            await self._seat(moved)
            for person, reply in [each for each in self._old if each[0] is moved][-2:]:
                await self._follow(person, reply)

    async def _roleplay(self):
        """Someone writes a message, someone offers it for the chronicle, and the GM looks in on any scene."""
        table, (writer, person) = self.table, self.chance.choices(self.everyone, k=2)
        message = await writer.actor.send(table.channel, self.typist.text(self._sometimes(0.5))[:2000].strip() or "?")
        use = person.actor.context_menu(table.channel, "Add to the chronicle", message)
        await self._follow(person, await self.step(person, "Add to the chronicle", message.content, use))
        header = await self.lookout.header()
        for thread in table.channel.threads:
            if header and thread.id in header.scenes and self._sometimes(0.5):
                use = table.gm.actor.slash(table.channel, "scene")
                await self._follow(table.gm, await self.step(table.gm, "/scene", {}, use))

    async def _seat(self, person):
        """The GM puts someone in a player realm or, now and then, a rival."""
        game = (await self.table.glance()).game
        realms, rivals = ([one.name for one in kind.values() if one.standing] for kind in (game.realms, game.rivals))
        options = {"player": person.actor, "realm": self.chance.choice(realms * 4 + rivals[:1] or ["Aldmark"])}
        gm = self.table.gm
        await self.step(gm, "/gm seat", options, gm.actor.slash(self.table.channel, "gm seat", **options))

    async def _use(self, command):
        path = command.qualified_name
        usual = [self.table.gm] if path.startswith(GM_COMMANDS) else self.players
        person = self.chance.choice(usual if self._sometimes(0.85) else self.everyone)
        for spite in (self.chance.choice([0, 0.3, 0.7]), 0, 0):  # Someone who is refused tries again, more gently.
            options = await self._options(person, command, spite)
            reply = await self.step(
                person, f"/{path}", options, self.table.client.slash(person.actor, self.table.channel, path, **options)
            )
            if not (reply.embeds and reply.refused and command.parameters):
                break
        if path not in _ENDINGS or self._sometimes(0.2):
            await self._follow(person, reply)

    async def _options(self, person, command, spite):
        zeal, options = self.chance.choice([0, 0.3, 0.7]), {}
        for option in command.parameters:
            if option.required or self._sometimes(0.8 if option.name == "target" else zeal):
                hostile = self._sometimes(spite)
                offered = await self._suggestions(person, command, option, options) if option.autocomplete else None
                offered = offered and ([each for each in offered if each not in options.values()] or offered)
                if offered and not hostile:
                    options[option.display_name] = self.chance.choice(offered[: self.chance.choice([3, 25])])
                elif option.required or hostile or offered is None:
                    options[option.display_name] = self.typist.value(option, hostile)
        return options

    async def _suggestions(self, person, command, option, filled):
        path = command.qualified_name
        typed = self.typist.text(True)[:100] if self._sometimes(0.1) else ""
        self.trail.append(f"{person.actor.name} types {typed!r} in {option.name} of /{path} {filled!r:.300}")
        offered = await person.suggest(path, option.display_name, typed, **filled)
        await self.lookout.check(person, repr(offered), "", await self.lookout.seat_of(person))
        return offered

    async def _follow(self, person, reply):
        """Goes on from a reply for a while, leaning toward the controls that have been used least."""
        for _ in range(6):
            if reply.result and reply.result.modal:
                reply = await self.submit(person, reply.result, self.typist.filled(reply.result))
                continue
            controls = [each for each in controls_of(reply) if self._still_there(*each)]
            if not controls:
                return
            self._old.append((person, reply))
            weights = [1 / (1 + self.used[action_of(control)]) ** 2 for _, control in controls]
            if not self._sometimes(0.45 + max(weights)):
                return
            ((message, control),) = self.chance.choices(controls, weights)
            if not message.flags.ephemeral and self._sometimes(0.6):
                person = self.chance.choice(self.everyone)
            in_a_campaign = Stamp.parse(control.custom_id.split(":")[1]).campaign_id  # Those of /dice are in none.
            made_for = in_a_campaign and self._made_for.get(message.id)
            moved = made_for and made_for != await self.lookout.seat_of(person)
            reply = await self.press(person, message, control)
            if moved and not self.table.bot.wiring.actions[action_of(control)].route.gm:
                assert "nothing was changed" in reply, "a control acted for a realm that it was not made for"

    def _still_there(self, message, control):
        rows = self.table.env.backend.get_message(message.channel.id, message.id).components
        return any(each["custom_id"] == control.custom_id for row in rows for each in row["components"])

    async def press(self, person, message, control, value=None):
        if isinstance(control, discord.Button):
            use = person.actor.click(message, custom_id=control.custom_id)
            return await self.step(person, action_of(control), control.custom_id, use)
        rows = self.table.env.backend.get_message(message.channel.id, message.id).components
        (menu,) = (each for row in rows for each in row["components"] if each["custom_id"] == control.custom_id)
        value = value or self.chance.choice(menu["options"][: self.chance.choice([3, 25])])["value"]
        use = self.table.client.select(person.actor, message, control.custom_id, value)
        return await self.step(person, action_of(control), (control.custom_id, value), use)

    async def submit(self, person, shown, values):
        name = unroute(shown.modal["custom_id"].split(":", 2)[2])[0]
        return await self.step(person, name, values, person.actor.submit_modal(shown, values))

    async def step(self, person, name, details, use):
        self.trail.append(f"{person.actor.name}: {name} {details!r:.400}")
        self.used[name] += 1
        seat, logged = await self.lookout.seat_of(person), await self.lookout.last_logged()
        reply = person.read(await use)
        await self.lookout.check(person, repr(reply), repr(details), seat, logged)
        await self.lookout.check_rooms()
        now = await self.lookout.seat_of(person)
        self._made_for |= {message.id: now for message in reply.messages if message.flags.ephemeral}
        assert reply.messages or reply.result.modal, "it was acknowledged, but never answered"
        assert not reply.pinged and not any(message.mention_everyone for message in reply.messages)
        await self._back_to_one_campaign()
        self.accepted[name] += not (reply.embeds and reply.refused)
        return reply

    async def _back_to_one_campaign(self):
        """The lookout watches one. A second is asked about from outside both, and deleted."""
        games = self.table.bot.games
        for extra in (await games.store.on_server(self.table.guild.id))[1:]:
            for person in (self.table.gm, self.chance.choice(self.everyone)):
                if "Which campaign" in (asked := await person.at(self.porch)("status")):
                    answer = await asked.press(self.chance.choice(asked.buttons))
                    self.accepted["campaign.choose"] += not answer.refused
            await games.erase(extra, None)
