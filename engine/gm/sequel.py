"""A new game in an ended one's world, a generation later.

It is built from lists of what is handed down. All else starts afresh, so no secret or deadline comes along unasked.
"""

from typing import NamedTuple

from engine.base.calendar import START, Date
from engine.base.model import fields_of
from engine.base.optional import look_up
from engine.core import memory
from engine.core.play import Play
from engine.gm import takeover
from engine.realms import founding
from engine.rules import Rules
from engine.state.crisis import Crises
from engine.state.ending import Ending
from engine.state.game import Game
from engine.state.polity import Polity
from engine.state.realm import Realm
from engine.state.rival import STEADY, Rival
from engine.state.war import VASSALAGE
from engine.story import family
from engine.war import armies, pacts
from engine.world import naming
from engine.world.people import new_officer

GENERATION = 25  # years
OLDEST_HEIR = 55

_WORLD = {
    *("settings", "overrides", "rival_neighbours", "counters"),
    *("provinces", "outlines", "uncharted", "homelands", "fealties"),
}
_REALM = {
    *("government", "civics", "prosperity", "enthusiasm", "prestige", "constructions", "armory", "imported"),
    *("research", "tax", "dragons", "house", "estate"),
}
_RIVAL = {"temperament", "stability", "treasury", "field_power"}


class Succession(NamedTuple):
    realm: str  # its id
    was: str | None
    ruler: str
    age: int
    known: bool  # whether the first campaign knew them


def generation_later(ended: Game, rules: Rules, seed: int) -> tuple[Game, list[Succession]]:
    old, date = ended.copied(), Date(ended.date.game_year + GENERATION, START.month, START.week)
    game = Game.from_data({field: getattr(old, field) for field in _WORLD} | {"seed": seed, "date": date})
    game.setting = old.setting.altered(title="")
    game.ending = Ending(first_year=date.game_year)
    game.crises = Crises(past=old.crises.past)
    play, standing = Play(game, rules), {one.id for one in old.polities() if one.standing}
    for province in game.provinces.values():
        province.occupier = province.besieger = None
        province.building, province.idle, province.integration, province.in_revolt = {}, [], 0, False
    for was in old.polities():
        if was.standing:
            _hand_down(play, was, standing)
    game.figures = {key: kept for key, kept in old.figures.items() if key in standing or key in game.provinces}
    _keep_fealties(play, old)
    _remember(game, old, standing)

    late = naming.people_in_play(Play(old, rules))
    for rival in game.rivals.values():
        dice = play.dice("heir", rival.id)
        rival.ruler = naming.person_name(play, dice, [*late, *naming.people_in_play(play)], rival.culture)
        rival.ruler_age = GENERATION + dice.d(20)
    return game, [_crown(play, realm, old.realms[key], late) for key, realm in game.realms.items()]


def _hand_down(play: Play, was: Realm | Rival, standing: set[str]) -> None:
    """Relationships are halved."""
    relations = {key: int(feeling / 2) for key, feeling in was.relations.items() if key in standing}
    fields = {
        field: getattr(was, field) for field in {*fields_of(Polity), *(_REALM if isinstance(was, Realm) else _RIVAL)}
    }
    fields |= {"founded": play.date, "relations": relations, "legitimacy": play.rules.new_realm.legitimacy}
    if isinstance(was, Rival):
        play.game.rivals[was.id] = Rival.from_data(fields | {"ruler": was.ruler})
        return
    fresh = {"coin": play.rules.new_realm.coin, "grain": 0, "factions": dict.fromkeys(play.rules.factions, 0)}
    realm = play.game.realms[was.id] = Realm.from_data(fields | fresh)
    armies.form(play, realm, realm.capital).companies = max(
        play.rules.new_realm.companies, sum(army.companies for army in was.armies.values() if not army.hired)
    )
    for dragon in realm.dragons.values():
        dragon.age = min(dragon.age + GENERATION, 10_000)
    if house := realm.house:
        house.sightings, house.last, house.taken = {}, {}, []
        house.fiefs = [fief for fief in house.fiefs if fief.finished]
    if estate := realm.estate:
        estate.shelved, estate.raid_met, estate.plague, estate.arrears, estate.kings_price = [], None, 0, 0, 0


def _keep_fealties(play: Play, old: Game) -> None:
    """Vassalage with no end date is the only pact that lasts."""
    for pact in old.affairs.pacts:
        if pact.kind == VASSALAGE and pact.until is None:
            pact.cause = None
            play.game.affairs.pacts.append(pact)
            pacts.start_payments(play, pact)


def _remember(game: Game, old: Game, standing: set[str]) -> None:
    """Of all that each did to each, the gravest."""
    for pair in dict.fromkeys((one.by, one.to) for one in old.memories):
        if standing.issuperset(pair) and (gravest := memory.gravest(memory.between(old.memories, *pair))):
            game.memories.append(gravest.altered(cause=None, handed_down=game.date))
    game.memories.sort(key=lambda one: one.date)


def _crown(play: Play, realm: Realm, was: Realm, late: list[str]) -> Succession:
    """The named heir, or else the ruler's eldest child, if they are not too old by now. Otherwise one born since."""
    named, ruler = look_up(was.officers, was.heir), look_up(was.officers, was.ruler)
    children = (child for child in was.children if child.name and child.parent == was.ruler)
    line = [(named.name, named.age + GENERATION)] if named else []
    line += [(child.name, family.years(child.born, play.date)) for child in children]
    heir = next(((name, age) for name, age in line if age <= OLDEST_HEIR), None)
    dice = play.dice("heir", realm.id)
    name, age = heir or (
        naming.person_name(play, dice, [*late, *naming.people_in_play(play)], realm.culture),
        GENERATION - dice.d(4),
    )
    crowned = founding.add_adventurer(play, realm)
    crowned.name, crowned.age = name, age
    for post in play.rules.new_realm.aides:
        new_officer(play, realm, post)
    founding.open_for_play(play, realm)
    takeover.stock(play.view(realm), STEADY)
    return Succession(realm.id, ruler.name if ruler else None, name, age, known=heir is not None)
