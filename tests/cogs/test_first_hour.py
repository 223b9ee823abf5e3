"""A newcomer, a latecomer, one who comes back and a first GM, by buttons wherever there are any."""

from bot.chronicle.report.screen import SCREEN
from engine.core import outcomes
from engine.state.decisions import Scene
from engine.state.steps import Step
from engine.war import wars
from tests.support.wars import border


class Thumb:
    """Follows one card to the next. `card` is the last message, which is what a phone shows."""

    def __init__(self, reply):
        self.card, self.presses = reply, 0

    async def press(self, label, by=None):
        self._see(await self.card.press(label, by=by))

    async def pick(self, *labels):
        for label in labels:
            self._see(await self.card.pick(label))

    async def decide(self):
        """Gives each decision its default answer, and returns how many there were."""
        before = self.presses
        while "it becomes: " in self.card:
            await self.press(self.card.text.partition("it becomes: ")[2].partition(".\n")[0])
        return self.presses - before

    def _see(self, reply):
        assert not reply.refused and "And more:" not in reply, reply
        self.card, self.presses = type(reply)(reply.table, reply.person, reply.messages[-1:]), self.presses + 1


def attack_and_raid(play):
    rival, home, _ = border(play)
    realm, play.step = play.game.realms["r1"], Step.RIVALS
    wars.declare(play, rival, realm, province=home.id)
    outcomes.open_thread(play, realm, "rival-raid", Scene(province=home.id, other=rival.id))
    return f"{rival.name} attacks {home.name}"


async def test_a_founder_gives_an_order_in_three_presses_and_a_season_in_a_dozen(table):
    cat = table.join("Cat")
    thumb = Thumb(await (await table.posts()[0].press("Found a realm", by=cat)).fill(name="Corvale"))
    assert "You play for Renown" in thumb.card and len(thumb.card.buttons) <= 5 and len(thumb.card.text) <= SCREEN
    await thumb.press("Give an order")
    assert (
        "Authority: What the realm's acts cost" in thumb.card
        and "Safe starts: Foster Growth and Rouse Populace" in thumb.card
    )
    await thumb.pick("Foster Growth")
    assert len((await cat.realm()).orders) == 1 and thumb.presses <= 3
    assert "DoS: Degrees of success" in thumb.card

    await thumb.pick("Rouse Populace", "Seek Talent", "Counter-Spy", "Research", "Husbandry")
    for act in ("Granary", "Temple"):
        await thumb.pick(act)
        await thumb.pick(thumb.card.choices[0])
    await thumb.press("I am ready")
    assert len((await cat.realm()).orders) == 7 and thumb.presses <= 12


async def test_a_season_with_decisions_a_battle_and_a_thread_takes_a_dozen(table):
    for project in ("Foster Growth", "Rouse Populace", "Seek Talent"):
        await table.ann("project", name=project)
    await table.ann("act", name="Send an envoy", target="Brennor")
    thumb = Thumb(await table.tick())
    attack = await table.edit(attack_and_raid)
    await table.bob("diplomacy offer", realm="Aldmark", deal="Trade route")
    await table.bob("diplomacy message", realm="Aldmark", text="Hold on.")
    assert attack in await table.ann("report")

    await thumb.press("My turn", by=table.ann)
    assert await thumb.decide() >= 3
    assert attack in thumb.card
    await thumb.press("Deploy")
    await thumb.pick("All foot")
    await thumb.press("Repeat last season")
    await thumb.pick("Raiders")
    await thumb.press("I am ready")
    kinds = [order.kind for order in (await table.ann.realm()).orders]
    assert sorted(kinds) == ["deploy", "envoy", "project", "project", "project", "thread"] and thumb.presses <= 12


async def test_being_ready_brings_in_one_new_thing_at_a_time_and_a_battle_before_any(table):
    async def ready_again():
        await table.ann("ready")
        return await table.ann("ready")

    card = await table.ann("ready")
    assert "Ambitions of Aldmark" in await card.press("Choose an ambition")
    card = await ready_again()
    assert "ambition" not in card and "motto" in (await card.press("Describe the realm")).form
    assert "Skill Training" in (await (await ready_again()).press("Free Time")).choices
    assert "While you wait" not in await ready_again()

    attack = await table.edit(attack_and_raid)
    card = await ready_again()
    assert attack in card and "While you wait" not in card
    await (await card.press("Deploy")).pick("All foot")
    assert "Brennor" in (await (await ready_again()).press("Treaties")).choices


async def test_whoever_comes_back_or_comes_late_is_told_how_things_stand(table):
    await (await (await table.bob("steward")).press("I am going away")).press("Leave it to the steward")
    posts = [await table.tick() for _ in range(3)]
    attack = await table.edit(attack_and_raid)

    assert "the 2 seasons that you missed" in await table.ann("help")
    card = await posts[-1].press("My turn", by=table.ann)
    assert "Aldmark while you were away" in card and attack in card and len(card.text) <= SCREEN
    assert all(post.embeds[0].title in card for post in posts) and "decisions went by default" in card
    coin = (await table.ann.realm()).coin
    assert f"Coin {coin} (+{coin - 100})" in card
    assert "Decision 1 of" in await card.press("On to my turn")
    await table.ann("project", name="Foster Growth")
    assert "while you were away" not in await posts[-1].press("My turn", by=table.ann)

    assert "Not heard from" not in await table.gm("status")
    card = await (await (await table.bob("steward")).press("I am back")).press("What I missed")
    assert "Brennor while you were away" in card and posts[0].embeds[0].title in card
    assert "Foster Growth" not in card

    card = await table.join("Cat")("realm found", name="Corvale")
    assert "against Aldmark" in card and "The chronicle, 1541" in await card.press("The story so far")

    dan, eve = table.join("Dan"), table.join("Eve")
    await table.bob("realm invite", player=dan)
    card = await table.posts()[-1].press("Join", by=dan)
    assert "You now play Brennor" in card and "against Aldmark" in card and "Your civics" not in card
    await (await eve("realm claim")).pick(attack.partition(" attacks")[0])
    await table.posts()[-1].press("Allow")
    card = await table.posts()[-1].press("First steps", by=eve)
    assert card.private and "against Aldmark" in card and "Give an order" in card.buttons


async def test_a_word_that_is_no_rule_is_explained(table):
    assert "Authority: What the realm's acts cost" in await table.ann("rules", name="authority")
    assert "Chapter: A season." in await table.ann("help", topic="words")


async def test_a_first_gm_is_greeted_and_then_led_to_what_awaits_them(server):
    guild = server.bot.get_guild(server.guild.id)
    assert not server.posts()  # It had no system channel when the bot joined.
    guild._system_channel_id = server.channel.id
    await server.bot.on_guild_join(guild)
    (greeting,) = server.posts()
    assert "/game setup" in greeting and "Make the world" in await greeting.press("Help")

    await server.begin()
    await server.bot.on_guild_join(guild)
    assert sum("has arrived" in post for post in server.posts()) == 1
    assert "your own clock" in await server.gm("game schedule", days="daily")
    await server.ann("petition", text="A lighthouse, please.")
    assert (await server.posts()[-1].press("GM's inbox", by=server.bob)).refused
    assert "A lighthouse" in await server.posts()[-1].press("GM's inbox")
