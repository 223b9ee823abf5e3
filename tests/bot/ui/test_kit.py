"""The kit, through a cog of its own."""

import asyncio
from unittest.mock import AsyncMock

import discord
import pytest

from bot.text.card import Card, Choice, File
from bot.text.markup import bold, mention
from bot.text.routing import PICKED, route
from bot.ui import Autocomplete, Caller, Cog, Field, Form, actions
from bot.ui.errors import APOLOGY
from engine.base.refusal import Refusal

cog = Cog("Kit")
NAMES = [*(f"Province {number}" for number in range(60)), Choice("King’s Rëach", note="n" * 200), "King"]


@route("kit.pay")
def paying(amount: int, *, note: Field = "", tags: Field = ""): ...
@route("kit.look")
def looking(): ...
@route("kit.ask")
def asking(amount: int): ...
@route("kit.write")
def writing(amount: int): ...
@route("kit.rule", gm=True)
def ruling(): ...


@cog.command(
    "kit", how="What to do", name=Autocomplete("A name", lambda _: NAMES), broken=Autocomplete("Fails", lambda _: 1 / 0)
)
async def kit(caller: Caller, how: str = "", name: str = "", broken: str = "") -> Card | None:
    """Try the kit."""
    if "slow" in how:
        while not caller.interaction.response.is_done():
            await asyncio.sleep(0.005)
    if "refuse" in how:
        raise Refusal("Not now.")
    if "crash" in how:
        raise KeyError("a secret")
    if "silent" in how:
        return None
    card = Card("Kit", f"Name: {name}" + "\nA long line of text." * 400 * ("long" in how))
    card.picture = File("my map.png", b"png", "A map")
    links = {"Pay": paying(5), "Look": looking(), "Ask": asking(5), "Write": writing(5), "Rule": ruling()}
    card.buttons = [links[label].button(label) for label in ("Pay", *links)]
    card.menus = [paying(PICKED).menu("Pay", [Choice(f"{n} coin", str(n)) for n in range(30)])]
    await caller.show(card, public="public" in how)
    return None


@cog.command("gm kit", name=Autocomplete("A secret", lambda _: ["Secret"]))
async def secret(caller: Caller, name: str = "") -> Card:
    """Try a GM's command."""
    return Card(text="Secret")


@cog.action(paying)
async def pay(caller: Caller, amount: int, note: str = "", tags: str = "") -> Card:
    await caller.play(lambda _, realm: setattr(realm, "coin", realm.coin + amount))
    return Card(text=f"Paid {amount}. {note}{tags}")


@cog.action(looking)
async def look(caller: Caller) -> Card:
    return Card(text=f"Coin {caller.view.realm.coin}")


@cog.action(asking)
async def ask(caller: Caller, amount: int) -> Card:
    return paying(amount).confirm("Sure?", "Pay")


@cog.action(writing)
async def write(caller: Caller, amount: int) -> Form:
    return paying(amount, note=Field("Note"), tags=Field("Tags", choices="abc", most=2, required=False)).form("Pay")


@cog.action(ruling)
async def rule(caller: Caller) -> Card:
    return Card(text="Ruled")


@pytest.fixture
async def table(table):
    await cog.setup(table.bot)
    await table.bot.tree.sync()
    await table.edit(lambda play: setattr(play.realms()[0], "coin", 0))
    return table


async def coin(table):
    return (await table.ann.realm()).coin


@pytest.mark.parametrize("pace", ["quick", "slow"])
async def test_only_what_is_meant_to_be_public_is(table, pace, monkeypatch):
    monkeypatch.setattr("bot.ui.reply.PATIENCE", 0 if pace == "slow" else 2.5)
    seen = len(table.posts())
    private = await table.ann("kit", how=f"{pace} long")
    assert private.private and len(private.messages) > 1 and private.text.count("A long line") == 400
    assert (await table.ann("kit", how=f"{pace} public refuse")).refused
    assert "Paid 5" in await private.press("Pay")
    assert len(table.posts()) == seen
    public = await table.ann("kit", how=f"{pace} public")
    assert not public.private and len(table.posts()) == seen + 1
    assert (public.files[0].filename, public.files[0].description) == ("my-map.png", "A map")


@pytest.mark.parametrize("how", ["crash", "silent"])
async def test_a_failure_is_logged_and_its_text_kept_back(table, how):
    with table.expecting_errors() as logged:
        reply = await table.ann("kit", how=how)
    assert reply.text == APOLOGY and reply.private and len(logged) == 1


async def test_a_failure_and_help_say_how_to_reach_the_host(table):
    assert "host" not in await table.ann("help")
    table.bot.settings.host_contact = "https://discord.gg/a_b_c"
    with table.expecting_errors():
        assert "To reach the bot's host\nhttps://discord.gg/a_b_c" in await table.ann("kit", how="crash")
    assert "https://discord.gg/a_b_c" in await table.ann("help")
    assert "discord.gg" not in await table.ann("project", name="No such thing")


async def test_typed_text_cannot_carry_marks(table):
    assert (await table.ann("kit", name=bold("x") + mention(1))).markdown == "Kit\nName: x@1"
    form = await (await table.ann("kit")).press("Write")
    assert (await form.fill(note=bold("x"))).markdown == "Paid 5. x"


async def test_a_form_can_hold_a_menu(table):
    form = await (await table.ann("kit")).press("Write")
    assert (await form.fill(note="Tags: ", tags=["a", "c"])).text == "Paid 5. Tags:a\nc"


async def test_a_press_replaces_a_private_card_but_answers_a_public_one_in_private(table):
    private = await table.ann("kit")
    assert (await private.pick("29 coin")).messages[0].id == private.messages[0].id
    assert await coin(table) == 29
    public = await table.ann("kit", how="public")
    answer = await public.press("Look")
    assert answer.private and "Coin 29" in answer
    assert "Coin 29" not in table.posts()[-1]
    assert "Coin 29" not in await public.press("Look", by=table.bob)


async def test_controls_outlive_a_restart_and_expire_with_the_season(table):
    card = await table.ann("kit", how="public")
    form, late_form = await card.press("Write"), await card.press("Write")
    await table.restart()
    await cog.setup(table.bot)
    assert "Paid 5" in await card.press("Pay")
    assert "Paid 5. Thanks" in await form.fill(note="Thanks")
    assert await coin(table) == 10

    await table.tick()
    before = await coin(table)
    late = await late_form.fill(note="My long letter")
    for expired in (await card.press("Pay"), await card.pick("3 coin"), await card.press("Write"), late):
        assert "expired" in expired and "1541-05-4" in expired and expired.private
    assert "My long letter" in late
    assert f"Coin {before}" in await card.press("Look")


async def test_a_question_is_answered_once(table):
    cancelled = await (await (await table.ann("kit")).press("Ask")).press("Cancel")
    assert not cancelled.buttons and await coin(table) == 0

    question = await (await table.ann("kit")).press("Ask")
    assert not (await question.press("Pay")).buttons
    assert await coin(table) == 5


async def test_a_double_click_counts_once(table, monkeypatch):
    # simcord handles one press at a time, so the second half of the click is slipped in beside the first.
    dispatch, second = actions._dispatch, AsyncMock()

    async def twice(interaction, found):
        second.user, second.message = interaction.user, interaction.message
        await asyncio.gather(dispatch(interaction, found), dispatch(second, found))

    card = await table.ann("kit")
    monkeypatch.setattr(actions, "_dispatch", twice)
    await card.press("Pay")
    assert await coin(table) == 5
    second.response.defer.assert_awaited_once()


async def test_being_a_gm_is_checked_at_each_use(table):
    role = table.guild.create_role("Referees")
    referee = table.join("Rae", roles=[role])
    card = await table.ann("kit", how="public")
    assert (await card.press("Rule", by=referee)).refused
    await table.gm("game settings", gm_role=role)
    assert "Ruled" in await card.press("Rule", by=referee)
    assert await referee.suggest("gm kit", "name") == ["Secret"]

    table.env.backend.delete_role(table.guild.id, role.id)
    await table.env.settle()
    for person in (referee, table.ann):
        assert (await card.press("Rule", by=person)).refused and (await person("gm kit")).refused
        assert await person.suggest("gm kit", "name") == []
    admin = table.join("Ada", roles=[table.guild.create_role("Admins", permissions=discord.Permissions(8))])
    assert "Secret" in await admin("gm kit")


async def test_autocomplete_offers_25_and_typing_reaches_the_rest(table):
    assert await table.ann.suggest("kit", "name") == NAMES[:25]
    assert await table.ann.suggest("kit", "name", "59 prov") == ["Province 59"]
    assert await table.ann.suggest("kit", "name", " KING'S rea") == ["King’s Rëach"]
    assert await table.ann.suggest("kit", "name", "king") == ["King", "King’s Rëach"]
    with table.expecting_errors() as logged:
        assert await table.ann.suggest("kit", "broken") == []
    assert len(logged) == 1


async def test_a_suggestion_sent_with_its_note_means_its_name(table):
    (shown,) = await table.ann.actor.autocomplete(table.channel, "kit", "name", "reach")
    assert (await table.ann("kit", name=shown["name"])).text == "Kit\nName: King’s Rëach"
