"""Scenes under way. Each is a Discord thread, so it is kept in the header; what it decides goes into the game."""

from collections.abc import Iterable

from bot.model.campaign import FORGOTTEN, NOBODY, CampaignHeader
from bot.model.change import Change, Door
from bot.model.seating import KeptThread, SceneThread
from bot.service import rooms
from bot.text.card import Card
from bot.text.markup import address, code, lines, small
from engine.base.refusal import Refusal
from engine.core.decisions import Ruled
from engine.state.decisions import Decision
from engine.state.events import events_of
from engine.state.game import Game

MOST_OPEN = 25  # In one campaign.
MOST_A_PLAYER = 3  # Of their own making: each pings others.


def check_room(header: CampaignHeader, opener: int | None) -> None:
    if len(header.scenes) >= MOST_OPEN:
        raise Refusal(f"A campaign has at most {MOST_OPEN} scenes open. The GM closes one from {code('/scene')}.")
    realm = header.realm_of(opener or NOBODY)
    theirs = (
        one.opener == opener or (one.opener == FORGOTTEN and realm in one.realms) for one in header.scenes.values()
    )
    if opener and sum(theirs) >= MOST_A_PLAYER:
        raise Refusal(f"You have {MOST_A_PLAYER} scenes open. Ask the GM to close one first.")


def thread_for(header: CampaignHeader, asked: Decision) -> int | None:
    return next((key for key, scene in header.scenes.items() if scene.is_about(asked)), None)


def link_for(header: CampaignHeader, thread: int | None) -> str:
    return address(header.guild_id, thread) if thread else ""


def begin(change: Change, thread: int, scene: SceneThread, head: Card, guests: Iterable[int] = ()) -> None:
    """Post its head, and call its players and the head GM. A private one calls only those whom it lets in."""
    campaign = change.campaign
    campaign.scenes[thread] = scene
    kept = KeptThread(realms=scene.realms, guests=tuple(guests))
    if scene.private:
        campaign.threads[thread] = kept
        kept.members = rooms.members_of(campaign, thread)
        change.post_to_thread(thread, head, Door(admit=kept.members), kept.members)
    else:
        players = [user for realm in scene.realms for user in campaign.players(realm)]
        change.post_to_thread(thread, head, ping=[*players, *kept.guests, campaign.founder])


def close(change: Change, thread: int) -> None:
    """The GM's words go to the thread only if all who are in it may hear them."""
    campaign = change.campaign
    scene, link = campaign.scenes.pop(thread), link_for(campaign, thread)
    campaign.threads.pop(thread, None)
    rulings = (event for event in events_of(Ruled, change.play.events) if event.fact.link == link)
    words = next((event.fact.told for event in rulings if event.audience.everyone or scene.private), None)
    left = small("I no longer keep this thread's members in step with the seats.") if scene.private else None
    change.post_to_thread(thread, Card("The scene is closed", lines(words, left) or scene.title))


def close_the_settled(change: Change) -> None:
    """However a claim was settled or taken back, its scene ends with it. One that an undo took may yet come again."""
    game, ruled = change.play.game, {event.fact.link for event in events_of(Ruled, change.play.events)}
    for thread, scene in list(change.campaign.scenes.items()):
        may_return = game.ahead and link_for(change.campaign, thread) not in ruled
        if scene.decision and not claim_of(game, scene) and not may_return:
            close(change, thread)


def claim_of(game: Game, scene: SceneThread) -> Decision | None:
    asked = game.decisions.get(scene.decision or "")
    return asked if asked and scene.is_about(asked) else None


def keep_only(change: Change, realms: set[str]) -> None:
    for thread, scene in list(change.campaign.scenes.items()):
        if not realms.issuperset(scene.realms):
            close(change, thread)
