"""`/scene`, and the threads of claimed events and matters."""

from bot.model.change import Change
from bot.model.seating import SceneThread
from bot.service import discord_threads, scenes
from bot.text import shared_routes
from bot.text.buttons import MY_REALM
from bot.text.card import Card
from bot.text.choices import player_realm_names
from bot.text.markup import bold, channel, code, lines
from bot.ui import Autocomplete, Caller, Cog
from bot.ui.council import echo
from bot.ui.options import several
from cogs.scenes import cards, routes
from engine.base import names
from engine.base.optional import required
from engine.base.refusal import Refusal
from engine.core import custom_answers
from engine.state.decisions import CustomAnswerTerms, Decision
from engine.state.events import Narrative
from engine.story import matters

cog = Cog("Scenes")

_CLAIMED = "It is yours to play, and stays open until the GM says how it went."


@cog.command(
    "scene",
    title="What the scene is called; leave this out to see those that are open",
    stakes="What hangs on it, for the head of the thread",
    realms=Autocomplete(
        "Other realms in it, with commas between them, or all",
        from_caller=lambda caller: several(caller.typed("realms"), player_realm_names(caller.view).values()),
    ),
    private="Let in only those realms' players and the GM",
)
async def scene(
    caller: Caller, title: str | None = None, stakes: str = "", realms: str = "", private: bool = False
) -> Card:
    """Open a thread for roleplay, or see the scenes that are open."""
    if title is None:
        if stakes or realms or private:
            raise Refusal("Give the scene a title.")
        here = caller.interaction.channel_id
        return await show(caller, here) if here and here in caller.campaign.scenes else _open_scenes(caller)
    own = [caller.seat.realm] if caller.is_seated or not caller.is_gm else []
    named = names.match_several(realms, player_realm_names(caller.view), "player realm") if realms else []
    opened = SceneThread(
        title=names.new_name(title),
        stakes=stakes and names.free_text(stakes),
        realms=tuple(dict.fromkeys([*own, *named])),
        private=private,
        opener=None if caller.is_gm else caller.id,
    )
    return Card(text=await _open(caller, opened), tone="good")


def _may_see(caller: Caller, scene: SceneThread) -> bool:
    """A GM who plays sees other realms' private scenes, but not unlogged."""
    if not scene.private or caller.campaign.realm_of(caller.id) in scene.realms:
        return True
    if caller.is_gm:
        caller.go_behind_the_screen("looked behind the screen")
    return caller.is_gm


def _open_scenes(caller: Caller) -> Card:
    campaign = caller.campaign
    return cards.open_scenes(campaign, {key: one for key, one in campaign.scenes.items() if _may_see(caller, one)})


@cog.action(routes.show)
async def show(caller: Caller, thread: int) -> Card:
    campaign = caller.campaign
    if (found := campaign.scenes.get(thread)) is None or not _may_see(caller, found):
        return _open_scenes(caller).noting("That scene is closed.")
    card = cards.head(campaign, thread, found).add("Where", channel(thread))
    if not caller.is_gm:
        card.buttons = []
    elif thread in campaign.threads and caller.id not in campaign.threads[thread].members:
        card.buttons.append(routes.enter(thread).button("Let me in"))
    return card


@cog.action(routes.enter)
async def enter(caller: Caller, thread: int) -> Card:
    def let_in(change: Change) -> None:
        if thread not in change.campaign.scenes.keys() & change.campaign.threads.keys():
            raise Refusal("That scene is closed.")
        change.campaign.threads[thread].guests += (caller.id,)

    caller.go_behind_the_screen("looked behind the screen")
    await caller.change(let_in)
    return Card(text=f"You are let in to {channel(thread)}.", tone="good")


@cog.action(shared_routes.claim_event)
async def claim_event(caller: Caller, decision_id: str) -> Card:
    def claim(change: Change) -> str:
        asked = custom_answers.claim_as_scene(change.play, caller.realm_in(change), decision_id)
        echo(caller, change, "claimed an event as a scene", bold(asked.title))
        return asked.id

    return await open_thread(caller, await caller.change(claim))


@cog.action(routes.open_thread)
async def open_thread(caller: Caller, decision_id: str) -> Card:
    """The claim stands whether or not Discord gives it a thread."""
    campaign, realm = caller.campaign, caller.seat.realm
    asked = campaign.game.decisions.get(decision_id)
    if not (asked and asked.concerns == realm and asked.kind in (matters.SCENE, custom_answers.SCENE)):
        raise Refusal(f"The GM has settled that. See {code('/inbox')}.")
    card = Card(asked.title, _CLAIMED, buttons=[MY_REALM], tone="good")
    if thread := scenes.thread_for(campaign, asked):
        return card.add("Where", channel(thread))
    heard = await _as_the_table_heard(caller, asked)
    stakes = heard or asked.text.rpartition("\n\n")[0]
    claimed = SceneThread(title=asked.title, stakes=stakes, realms=(realm,), private=not heard, decision=asked.id)
    try:
        return card.add("", await _open(caller, claimed))
    except Refusal as refusal:
        card.buttons.insert(0, routes.open_thread(asked.id).button("Open its thread"))
        return card.add("It has no thread", str(refusal))


async def _as_the_table_heard(caller: Caller, asked: Decision) -> str | None:
    """Only what everyone has been told may head a public thread, so those very words are looked up."""
    if not (isinstance(asked.terms, CustomAnswerTerms) and asked.terms.decision.public):
        return None
    campaign, cause = caller.campaign, asked.terms.decision.cause
    for turn in range(campaign.turn, max(campaign.first_turn, campaign.turn - 3) - 1, -1):
        for event in await caller.bot.games.history.events(campaign, turn, None):
            if event.id == cause and isinstance(event.fact, Narrative):
                return event.fact.told
    return None


async def _open(caller: Caller, scene: SceneThread) -> str:
    """Makes the thread, and says where it is."""
    scenes.check_room(caller.campaign, scene.opener)
    guild = required(caller.interaction.guild)
    thread = (await discord_threads.create(guild, caller.campaign.channel, scene.title, private=scene.private)).id
    guests = [caller.id] if caller.is_gm and caller.id != caller.campaign.founder else []

    def begin(change: Change) -> None:
        campaign = change.campaign
        scenes.check_room(campaign, scene.opener)
        doubled = scene.decision and any(one.decision == scene.decision for one in campaign.scenes.values())
        if doubled or not campaign.game.realms.keys() >= set(scene.realms):
            raise Refusal(f"Someone else has just changed that. See {code('/scene')}.")
        scenes.begin(change, thread, scene, cards.head(campaign, thread, scene), guests)

    await caller.change(begin)
    kept = caller.campaign.threads.get(thread)
    shut_out = kept and not guests and caller.campaign.founder not in kept.members
    return lines(
        f"The scene is in {channel(thread)}.",
        f"The head GM plays another realm, so I have not let them in. They can join from {code('/scene')}."
        if shut_out
        else None,
    )
