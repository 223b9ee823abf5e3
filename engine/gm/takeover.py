"""A rival becomes a player realm. It keeps its id, so all that names it (pacts, wars, history) holds as it is."""

from engine.base.model import fields_of
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.core.view import View
from engine.economy import collect, holdings, rank
from engine.estate import granting as estate
from engine.features import FEATURES
from engine.gm import solvency
from engine.house import granting as house
from engine.realms import founding
from engine.state.events import EVERYONE, Fact
from engine.state.forces import Unit
from engine.state.polity import Polity
from engine.state.realm import Realm
from engine.state.rival import STEADY, Rival
from engine.war import armies
from engine.world.people import new_officer

OLD_GUARD = "The Old Guard"


class TakenOver(Fact, weight=6):
    realm: str
    ruler: str


def shared(polity: Polity) -> dict[str, object]:
    """What realms and rivals both have, and so keep."""
    return {field: getattr(polity, field) for field in fields_of(Polity)}


def take_over(play: Play, rival: Rival) -> Realm:
    """Its ruler becomes its first Adventurer. What a rival never had, it gets as a new realm does."""
    game, rules, new = play.game, play.rules, play.rules.new_realm
    if len(play.realms()) >= founding.MOST_REALMS:
        raise Refusal(f"A game holds {founding.MOST_REALMS} player realms. Retire one with /gm retire first.")
    realm = Realm.from_data(
        shared(rival)
        | {field: getattr(new, field) for field in ("government", "prosperity", "enthusiasm", "coin", "grain")}
        | {"civics": rules.governments[new.government].civics, "factions": dict.fromkeys(rules.factions, 0)}
        | {"reformed": play.date}  # which lets its players choose their civics
    )
    game.realms[realm.id] = realm
    del game.rivals[rival.id]
    _furnish(play.view(realm))
    for post in new.aides:
        new_officer(play, realm, post)
    ruler = founding.add_adventurer(play, realm)
    ruler.name, ruler.age = rival.ruler, rival.ruler_age
    army = armies.form(play, realm, realm.capital)
    estate.endow(play, realm)
    house.endow(play, realm)
    for feature in FEATURES:
        if feature.on_takeover:
            feature.on_takeover(play, rival, realm)
    founding.open_for_play(play, realm)

    army.companies = new.companies
    solvency.trim(play, realm, army)
    solvency.enrich(play, realm)
    if (lacking := rival.field_power - armies.power_of(play, realm)) > 0:
        army.units.append(Unit(name=OLD_GUARD, strength=lacking))
    stock(play.view(realm), rival.treasury)
    play.tell(TakenOver(realm=realm.name, ruler=ruler.name), EVERYONE, [realm.id])
    return realm


def _furnish(view: View) -> None:
    """A new realm's holdings in the capital, and in as many bare provinces as it takes to keep its rank."""
    realm, rules = view.realm, view.rules
    for province in sorted(view.provinces, key=lambda province: (province.id != realm.capital, -province.halves)):
        if province.id == realm.capital:
            province.holdings = province.holdings or list(rules.new_realm.holdings)
        elif rank.holdings(view).value < rules.ranks[realm.rank].holdings:
            room = holdings.room(rules, realm, province)
            province.holdings = province.holdings or list(rules.new_realm.holdings[:room])


def stock(view: View, treasury: int) -> None:
    """Coin by a rival's Treasury, and grain to see it past the next harvest."""
    realm = view.realm
    realm.last_collect = collect.income(view).value
    realm.coin = max(realm.coin, realm.last_collect) * (1 + treasury) // (1 + STEADY)
    realm.grain = solvency.grain_for(view, spare=1)
