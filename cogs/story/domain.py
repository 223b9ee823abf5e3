"""The factions and the domain matters of `/realm show`."""

from collections.abc import Iterator

from bot.model.change import Change
from bot.text.card import Card
from bot.text.markup import bold, signed
from bot.ui import Caller, Cog
from bot.ui.actions import follow
from bot.ui.council import echo
from bot.ui.wiring import Response
from cogs.scenes import routes as scene_routes
from cogs.story import routes
from cogs.story.domain_cards import factions_card, matters_card
from engine.core.view import View
from engine.story import matters, service

cog = Cog("Domain")


async def factions(caller: Caller) -> Card:
    return factions_card(caller.view)


async def waiting(caller: Caller) -> Card:
    return matters_card(caller.view)


@cog.action(routes.matter_claim, stale=lambda caller: matters_card(caller.view))
async def claim(caller: Caller, matter: str) -> Response:
    def take(change: Change) -> str:
        asked = matters.claim(change.play, caller.realm_in(change), matter)
        echo(caller, change, "claimed a domain matter as a scene", bold(asked.title))
        return asked.id

    return await follow(caller, scene_routes.open_thread(await caller.change(take)))


def wavering(view: View) -> Iterator[str]:
    begun = {thread.kind for thread in view.threads.values()}
    for key, faction in view.rules.factions.items():
        loyalty, limit = view.realm.factions.get(key, 0), faction.thread_at
        if faction.thread and faction.thread not in begun and loyalty <= limit + 1:
            yield f"The {faction.name} are at Loyalty {signed(loyalty)}, and make trouble at {signed(limit)} or less."
    leaves_at = view.rules.service.leaves_at
    for aide in service.free_to_leave(view.realm):
        if aide.loyalty <= leaves_at + 1:
            yield f"{bold(aide.styled)} is at Loyalty {signed(aide.loyalty)}, and leaves at {signed(leaves_at)}."
            if aide.grudge:
                yield f"{aide.name} resents {aide.grudge}. /officer show says what would help."
