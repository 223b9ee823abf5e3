"""The step that ends each month: what its work meant to the people who did it, or were not asked to."""

from engine.core.play import Play
from engine.people import bynames, exiles, grudges, kin, quarrels, wants


def run(play: Play) -> None:
    for rival in play.rivals():
        bynames.credit(play, rival, play.labours.get(rival.id, ()))
    for realm in play.realms():
        labours = play.labours.get(realm.id, ())
        bynames.credit(play, realm, labours)
        quarrels.review(play, realm, labours)
        kin.review(play, realm, labours)
        wants.review(play, realm, labours)
        exiles.review(play, realm, labours)
    grudges.follow(play)
    play.labours.clear()
