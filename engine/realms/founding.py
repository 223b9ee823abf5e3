"""New games and new realms."""

from engine.ambitions import great_deeds
from engine.ambitions import offers as ambitions
from engine.base import names
from engine.base.calendar import START, Date
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.court.government import check_open_to_players, refit
from engine.court.offers import keep_one_on_offer
from engine.crises import seasons as crisis
from engine.economy.collect import income
from engine.economy.stability import resting_unrest
from engine.estate import granting as estate
from engine.house import granting as house
from engine.realms import latecomers
from engine.rules import Rules
from engine.state.economy import FULFILLED
from engine.state.events import EVERYONE, Fact
from engine.state.forces import Army
from engine.state.game import Game, GameSettings, Wars
from engine.state.officer import Officer
from engine.state.province import Province
from engine.state.realm import Realm
from engine.world import continent, homeland, land, naming, neighbours, overseas, sounds
from engine.world.people import ADVENTURER, new_officer

MOST_REALMS = 50
MOST_FIRST_RIVALS = 20
MOST_ADVENTURERS = 25
DEFAULT_RIVALS = 4
DEFAULT_REALMS = 4


class RealmFounded(Fact, weight=6):
    realm: str
    ruler: str
    capital: str


def new_game(
    seed: int,
    rules: Rules,
    start: Date = START,
    rivals: int = DEFAULT_RIVALS,
    settings: GameSettings | None = None,
    realms: int = DEFAULT_REALMS,
) -> Game:
    """A continent with homelands for so many realms, and for a few latecomers."""
    if not 0 <= rivals <= MOST_FIRST_RIVALS:
        raise Refusal(f"A world starts with 0 to {MOST_FIRST_RIVALS} rivals. More can be added with /gm rival.")
    game = Game(seed=seed, date=start, settings=settings or GameSettings())
    game.rival_neighbours = min(rivals, game.rival_neighbours)
    play = Play(game, rules)
    homelands = min(realms + homeland.LATECOMERS, MOST_REALMS)
    made = continent.plan(
        play.dice("continent", "world"), rules.world.terrains, homelands, rivals, game.rival_neighbours
    )
    game.uncharted, game.homelands = made.sites, made.homelands
    neighbours.raise_first_rivals(play)
    for number, island in enumerate(made.islands):
        overseas.open_crossing(play, island, made.islands[number + 1 :])
    return game


def configure(
    play: Play,
    estates: bool | None = None,
    houses: bool | None = None,
    wars: Wars | None = None,
    crises: bool | None = None,
) -> None:
    """Change the settings that are given."""
    before = play.game.settings
    given = {"estates": estates, "houses": houses, "wars": wars, "crises": crises}
    play.game.settings = before.altered(**{key: value for key, value in given.items() if value is not None})
    estate.follow_setting(play, before)
    house.follow_setting(play, before)
    if before.crises and not play.game.settings.crises:
        crisis.switch_off(play)


def found(
    play: Play,
    name: str,
    government: str | None = None,
    culture: str | None = None,
    religion: str | None = None,
    *,
    make_room: bool = True,
) -> Realm:
    """A realm that is ready to play, ruled by its founder's Adventurer. All but `government`, an id, are as typed.

    In a full world it is founded on new land overseas or, without `make_room`, refused with `NoRoom`.
    """
    if len(play.realms()) >= MOST_REALMS:
        raise Refusal(f"A game holds {MOST_REALMS} realms. Ask a player to invite you to theirs.")
    if government:
        check_open_to_players(play.rules, government)
    name = names.new_name(name, (polity.name for polity in play.game.polities()))
    if make_room and not homeland.has_room(play):
        overseas.raise_homeland(play)
    # Charted land keeps its name, but for the homeland that a new world holds ready for its first realm.
    known = set() if play.game.homelands and not play.game.realms else set(play.game.provinces)
    site = homeland.take(play)
    provinces = [land.chart(play, place) for place in site.provinces]
    realm = new_realm(play, name, provinces, government, culture, religion)
    for province in (province for province in provinces if province.id not in known):
        sounds.localise(play, province, realm.culture)
    homeland.settle(play, realm, provinces, site.rivals)
    for post in play.rules.new_realm.aides:
        new_officer(play, realm, post)
    ruler = add_adventurer(play, realm)
    latecomers.endow(play, realm)
    open_for_play(play, realm)
    founded = RealmFounded(realm=realm.name, ruler=ruler.name, capital=provinces[0].name)
    latecomers.shelter(play, realm, play.tell(founded, EVERYONE, [realm.id]))
    return realm


def new_realm(
    play: Play,
    name: str,
    provinces: list[Province],
    government: str | None,
    culture: str | None,
    religion: str | None,
    realm_id: str | None = None,
) -> Realm:
    """A realm with the starting figures and these provinces, the first its capital, but nobody in it yet."""
    new = play.rules.new_realm
    realm_id = realm_id or f"r{play.game.count('world', 'realm')}"
    dice = play.dice("identity", realm_id)
    owners = {play.game.provinces[near].owner for province in provinces for near in province.neighbours}
    faiths = {play.game.polity(owner).religion for owner in owners if owner}
    # Not the faith of all its neighbours, or its minority province would have nobody's to share.
    religions = [faith for faith in play.rules.names.religions if {faith} != faiths]
    people, foreign = naming.culture_name(play, dice), {play.game.polity(owner).culture for owner in owners if owner}
    if people in foreign:  # Every culture is in use.
        people = dice.pick([each for each in play.rules.names.cultures if each not in foreign] or [people])
    government = government or new.government
    realm = Realm(
        id=realm_id,
        name=name,
        rank=new.rank,
        government=government,
        civics=list(play.rules.governments[government].civics),
        culture=naming.spelt(play, culture) if culture else people,
        religion=naming.spelt(play, religion) if religion else dice.pick(religions),
        capital=provinces[0].id,
        founded=play.date,
        legitimacy=new.legitimacy,
        prosperity=new.prosperity,
        enthusiasm=new.enthusiasm,
        coin=new.coin,
        grain=new.grain,
        factions=dict.fromkeys(play.rules.factions, 0),
    )
    play.game.realms[realm.id] = realm
    for province in provinces:
        land.hand_over(play, province, realm)
    _raise_first_army(play, realm)
    estate.endow(play, realm)
    house.endow(play, realm)
    return realm


def open_for_play(play: Play, realm: Realm) -> None:
    """Work out the figures that a realm's first season starts from."""
    refit(play, realm)
    realm.old_right = realm.old_right or max(0, len(realm.provinces) - play.rules.territory.heartland)
    view = play.view(realm)
    realm.needs = dict.fromkeys(play.rules.needs, FULFILLED)
    for province in view.provinces:
        province.unrest = resting_unrest(view, province).value
    realm.last_collect = income(view).value
    keep_one_on_offer(play, realm)
    great_deeds.inherit_milestones(play, realm)
    ambitions.draw(play, realm)


def add_adventurer(play: Play, realm: Realm) -> Officer:
    """A ready-made Adventurer for a player who joins. The first one rules."""
    if len(realm.adventurers) >= MOST_ADVENTURERS:
        raise Refusal(f"A realm holds {MOST_ADVENTURERS} Adventurers, and {realm.name} is full.")
    adventurer = new_officer(play, realm, ADVENTURER)
    realm.ruler = realm.ruler or adventurer.id
    return adventurer


def _raise_first_army(play: Play, realm: Realm) -> None:
    key, home, companies = play.game.new_id(realm.id, "a"), realm.capital, play.rules.new_realm.companies
    realm.armies[key] = Army(id=key, name="First Army", realm=realm.id, home=home, province=home, companies=companies)
