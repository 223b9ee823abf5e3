"""How the table stands."""

from collections import Counter
from collections.abc import Iterable

from bot.model.campaign import Campaign
from bot.store.posts import Queued
from bot.text.card import Card
from bot.text.markup import code, count, listed, mention


def add_readiness(card: Card, campaign: Campaign) -> Card:
    """Lists who is ready and who is not. It says nothing of their orders."""
    ready, waiting, unplayed = [], [], []
    for key, realm in campaign.game.realms.items():
        players = campaign.players(key)
        if late := [user for user in players if user in campaign.awaited]:
            waiting.append(f"{realm.name}: {listed(map(mention, late))}")
        elif players and realm.standing:
            ready.append(realm.name)
        elif realm.standing:
            unplayed.append(realm.name)
    if not campaign.game.realms:
        card.add("No realms yet", f"Each player makes one with {code('/realm found')}.")
    return card.add("Ready", *ready).add("Not ready", *waiting).add("Without a player", *unplayed)


def add_troubles(card: Card, campaign: Campaign, troubled: Iterable[Queued]) -> Card:
    """Says which posts are held up or set aside, and why."""
    realms = campaign.game.realms
    for (realm, fault, held), number in Counter((row.realm, row.fault, bool(row.due_at)) for row in troubled).items():
        posts = f"Posts to {realms[realm].name}'s council room" if realm in realms else count(number, "post")
        if held:
            command = code("/realm channel" if realm else "/game settings")
            card.add(f"{posts} held up", fault, f"Posts arrive in order once that is mended, or {command} moves them.")
        else:
            card.add(f"{posts} set aside", fault, f"Seasons can still be read in {code('/chronicle')}.")
    return card
