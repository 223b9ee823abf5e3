"""What a realm is given when it is founded in a game under way."""

from engine.base.calendar import Date, Season
from engine.core.play import Play
from engine.core.view import View
from engine.state.events import EVERYONE, Fact
from engine.state.realm import Realm
from engine.state.war import Truce


class FoundersTruce(Fact, weight=4):
    realm: str
    until: str


def years_late(play: Play) -> int:
    """The full years since the first realm was founded."""
    first = min((realm.founded for realm in play.game.realms.values()), default=play.date)
    return (play.date.seasons - first.seasons) // len(Season)


def endow(play: Play, realm: Realm) -> None:
    """More Prosperity, Enthusiasm and coin for each year that it is late."""
    rule = play.rules.latecomers
    years = min(years_late(play), rule.most_years)
    realm.prosperity = min(100, realm.prosperity + years * rule.prosperity)
    realm.enthusiasm = min(100, realm.enthusiasm + years * rule.enthusiasm)
    realm.coin += years * rule.coin


def sheltered_until(view: View) -> Date | None:
    """When the reader's founder's truce ends, while any of it holds."""
    realm = view.realm
    until = realm.founded.next_turn(view.rules.latecomers.truce_seasons)
    return until if any(realm.id in one.parties and one.until == until for one in view.affairs.truces) else None


def shelter(play: Play, realm: Realm, cause: str) -> None:
    """A truce with every other player's realm, and with the rivals next door."""
    seasons = play.rules.latecomers.truce_seasons
    if seasons and years_late(play) > 0:
        others = dict.fromkeys([*(one.id for one in play.realms() if one is not realm), *play.game.neighbours(realm)])
        until = play.date.next_turn(seasons)
        play.game.affairs.truces += [Truce(parties=(realm.id, other), until=until) for other in others]
        play.tell(FoundersTruce(realm=realm.name, until=str(until)), EVERYONE, [realm.id], cause)
