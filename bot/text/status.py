"""How the table stands."""

from bot.campaign import Campaign
from bot.text.card import Card
from bot.text.markup import code, listed, mention


def add_readiness(card: Card, campaign: Campaign) -> Card:
    """Lists who is ready and who is not. It says nothing of their orders."""
    ready, waiting, unplayed = [], [], []
    for key, realm in campaign.game.realms.items():
        players = campaign.players(key)
        if late := [user for user in players if not campaign.seats[user].ready]:
            waiting.append(f"{realm.name}: {listed(map(mention, late))}")
        elif players:
            ready.append(realm.name)
        elif realm.standing:
            unplayed.append(realm.name)
    if not campaign.game.realms:
        card.add("No realms yet", f"Each player makes one with {code('/realm found')}.")
    return card.add("Ready", *ready).add("Not ready", *waiting).add("Without a player", *unplayed)
