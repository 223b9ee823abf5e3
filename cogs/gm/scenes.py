"""The GM's part in roleplay: closing a scene, and keeping a message in the chronicle."""

from bot.model.campaign import Campaign
from bot.model.change import Change
from bot.model.seating import SceneThread
from bot.service import scenes
from bot.text.card import Card
from bot.text.markup import address, bold, code, lines
from bot.ui import Caller, Cog, Field, Form
from cogs.gm import inbox, routes
from cogs.gm.desk import THE_TABLE, amend, behind_the_screen, effect_fields, who_hears
from engine.base.refusal import Refusal
from engine.gm import closing
from engine.gm.story import Ruling
from engine.rulings import OWN_WORDS
from engine.story import quotations

cog = Cog("GM's scenes")


def _open_scene(campaign: Campaign, thread: int) -> SceneThread:
    if thread not in campaign.scenes:
        raise Refusal(f"That scene is closed. {code('/scene')} lists those that are open.")
    return campaign.scenes[thread]


@cog.action(routes.close_scene)
async def ask_how_it_ends(caller: Caller, thread: int) -> Card | Form:
    play, scene = behind_the_screen(caller), _open_scene(caller.campaign, thread)
    if scene.decision:
        if (claim := scenes.claim_of(play.game, scene)) is None:
            raise Refusal("That scene was claimed after a tick that has been undone. Take the tick again first.")
        return inbox.waiting_card(caller, play, claim)
    picked, effects = effect_fields(play.rules)
    effects.long, effects.hint = True, "Coin -20 (for each realm in it)\nAldmark: Legitimacy +5"
    return routes.end_scene(
        thread,
        words=Field("How it ends", long=True, required=False, hint="Leave all empty to close it without a trace"),
        picked=picked,
        effects=effects,
        hears=who_hears(public=not scene.private),
    ).form(scene.title)


@cog.action(routes.end_scene)
async def end_scene(caller: Caller, thread: int, words: str, picked: str, effects: str, hears: str) -> Card:
    public = hears == THE_TABLE

    def close(change: Change) -> str:
        scene, play = _open_scene(change.campaign, thread), change.play
        ruling = Ruling(OWN_WORDS, words, lines(picked, effects), public, scenes.link_for(change.campaign, thread))
        parties = [realm for realm in play.realms() if realm.id in scene.realms]
        closing.close_scene(play, "A scene" if scene.private and public else scene.title, parties, ruling)
        scenes.close(change, thread)
        return scene.title

    title = await amend(caller, "closed a scene", close)
    kept = " Your words are in the chronicle." if words and public else ""
    return Card(text=f"{bold(title)} is closed.{kept}", tone="good").add("Effects", picked, effects)


@cog.action(routes.quote)
async def quote(caller: Caller, place: int, message: int, author: int, words: str, speaker: str) -> Card:
    def enter(change: Change) -> None:
        change.writer, realm = author, change.campaign.realm_of(author)
        quotations.enter(
            change.play, words, speaker, address(caller.guild_id, place, message), [realm] if realm else []
        )

    await amend(caller, "added to the chronicle", enter)
    return Card(text=f"It is in the {code('/chronicle')}, and will be told with the season.", tone="good")
