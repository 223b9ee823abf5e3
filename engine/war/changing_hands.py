"""What pacts need when a rival becomes a player realm, or the reverse."""

from engine.core.play import Play
from engine.economy import payments
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.war import pacts


def on_takeover(play: Play, was: Rival, realm: Realm) -> None:
    """A rival keeps no copy of its payments. A player is bound by no loyalty figure, and by no rivals' coalition."""
    game = play.game
    for pact in pacts.with_secrets(play).affairs.pacts_of(realm.id):
        if pact.other(realm.id) in game.rivals:
            pacts.start_payments(play, pact)
    for other in play.realms():
        for payment in payments.between(other, realm.id) if other is not realm else ():
            payments.agree(play, payment)
    game.fealties.pop(realm.id, None)
    for coalition in game.affairs.coalitions.values():
        coalition.members = [member for member in coalition.members if member != realm.id]
    game.affairs.coalitions = {key: one for key, one in game.affairs.coalitions.items() if one.members}


def on_retirement(play: Play, was: Realm, rival: Rival) -> None:
    if liege := play.game.affairs.liege_of(rival.id):
        pacts.swear(play, rival, liege)
