"""How rivals spread and climb beside their printed roll, and how the small and the fallen give way to others."""

from engine.core import memory
from engine.core.play import Play
from engine.economy import provinces
from engine.rivals import growth
from engine.rivals.growth import RivalNews
from engine.state.events import EVERYONE
from engine.state.geography import apart
from engine.state.memory import Did
from engine.state.province import Province
from engine.state.rival import POOR, Rival
from engine.war import armies, pacts
from engine.world import land, neighbours
from engine.world.continent import RIVAL_PROVINCES


class RivalsUnited(RivalNews, weight=6):
    other: str  # the one that is no more


class ExilesRose(RivalNews, weight=7):
    fallen: str
    capital: str


class RivalSplit(RivalNews, weight=8):
    other: str
    capital: str


def pass_a_year(play: Play) -> None:
    for rival in play.dice("order of rising", "world").shuffled(play.rivals()):
        if not rival.scripted:
            _loosen_loyalty(play, rival)
            _spread(play, rival)
    fallen = (one for one in play.game.rivals.values() if one.in_exile and not (one.standing or one.scripted))
    if gone := next((one for one in fallen if not _is_rebel(play, one)), None):
        gone.in_exile = not (_rise_in_exile(play, gone) or _split_the_largest(play))
    _forget_the_fallen(play)


def _forget_the_fallen(play: Play) -> None:
    """Rivals fall and are replaced for as long as a game runs, so each must leave little in the save."""
    standing = {polity.id for polity in (*play.realms(), *play.rivals())}
    for rival in play.game.rivals.values():
        known = standing if rival.standing else set()
        rival.slights = {key: one for key, one in rival.slights.items() if key in known}
        rival.turned_to = {key: one for key, one in rival.turned_to.items() if key in known}
        rival.alarmed = {key: one for key, one in rival.alarmed.items() if key in known}
        if not rival.standing:
            rival.signs, rival.reasons = [], []


def _loosen_loyalty(play: Play, vassal: Rival) -> None:
    if liege := play.game.affairs.liege_of(vassal.id):
        power = armies.power_of(play, play.game.polity(liege))
        if power < play.rules.pacts.overawed_at * vassal.field_power:
            pacts.shift_loyalty(play, vassal, play.rules.rising.unawed_loyalty, "It is not overawed")


def _spread(play: Play, rival: Rival) -> None:
    rule, affairs = play.rules.rising, play.game.affairs
    if affairs.wars_of(rival.id):
        return
    dice = play.dice("spreading", rival.id)
    chance = rule.small_chance if len(rival.provinces) < RIVAL_PROVINCES else rule.settling_chance
    room = rule.size + rule.size_a_rank * list(play.rules.ranks).index(rival.rank)
    if play.onlooker().halves_of(rival.id) >= 2 * room:
        growth.rise(play, rival, rule.spare_legitimacy)
    elif rival.treasury > POOR and dice.chance(chance) and (wilds := _wilds(play, rival)):
        growth.settle(play, rival, dice.pick(wilds))
    alone = len(rival.provinces) == 1 and play.date.seasons - rival.founded.seasons >= rule.alone_seasons
    if alone and _is_rebel(play, rival) and not affairs.liege_of(rival.id):
        _unite(play, rival)


def _wilds(play: Play, rival: Rival) -> list[Province]:
    """The unclaimed land on its border that no players' realm borders too."""
    game, free = play.game, land.free(play.game)
    beside = sorted({near for province in game.lands(rival) for near in province.neighbours})
    wilds = (game.provinces[key] for key in beside if game.provinces[key].position in free)
    remote = [one for one in wilds if not any(game.provinces[near].owner in game.realms for near in one.neighbours)]
    return remote if len(free) > play.rules.rising.wilds_left else []


def _is_rebel(play: Play, rival: Rival) -> bool:
    return rival.rank == play.rules.revolt.rebel_rank


def _unite(play: Play, small: Rival) -> None:
    near = [one for one in play.rivals() if one.id in play.game.neighbours(small) and not one.scripted]
    if host := max(near, key=lambda one: (small.relations.get(one.id, 0), -len(one.provinces)), default=None):
        news = RivalsUnited(rival=host.name, ruler=host.ruler, other=small.name)
        event = play.tell(news, EVERYONE, [host.id, small.id])
        provinces.transfer(play, play.game.provinces[small.capital], host, "Union", event)


def _rise_in_exile(play: Play, fallen: Rival) -> bool:
    """On the free land nearest to its old capital, with a grudge against whoever holds that now."""
    game, free = play.game, land.free(play.game)
    if len(free) <= play.rules.rising.wilds_left or not (lost := game.provinces.get(fallen.capital)):
        return False
    seats = sorted(free, key=lambda place: (apart(place, lost.position), place))
    plots = (neighbours.plot_at(play, seat) for seat in seats)
    if not (plot := next((one for one in plots if len(one) == RIVAL_PROVINCES), None)):
        return False
    heir = neighbours.raise_rival(play, plot, fallen.temperament)
    news = ExilesRose(rival=heir.name, ruler=heir.ruler, fallen=fallen.name, capital=game.provinces[heir.capital].name)
    event = play.tell(news, EVERYONE, [heir.id, fallen.id])
    if lost.owner:
        victor = game.polity(lost.owner)
        heir.relations[victor.id] = victor.relations[heir.id] = play.rules.revolt.rebel_relationship
        memory.remember(play, victor, heir, Did.CONQUEST, f"the fall of {fallen.name}", event, province=lost.id)
    return True


def _split_the_largest(play: Play) -> bool:
    """Its farthest province, and those beside that one, go their own way."""
    game, rule = play.game, play.rules.rising
    calm = (one for one in play.rivals() if not (one.scripted or game.affairs.wars_of(one.id)))
    largest = max(calm, key=lambda one: len(one.provinces), default=None)
    if not largest or len(largest.provinces) < rule.splits_from:
        return False
    outlying = [one for one in game.lands(largest) if one.id != largest.capital]
    seat = max(outlying, key=lambda one: apart(one.position, game.provinces[largest.capital].position))
    march = [seat, *(one for one in outlying if one.id in seat.neighbours)][:RIVAL_PROVINCES]
    dice = play.dice("split", largest.id)
    for province in march:
        provinces.transfer(play, province, None, "Secession")
    heir = neighbours.found_rival(
        play, march, dice.pick(list(play.rules.temperaments)), dice.pick(play.rules.world.rival_ranks)
    )
    news = RivalSplit(rival=heir.name, ruler=heir.ruler, other=largest.name, capital=seat.name)
    play.tell(news, EVERYONE, [heir.id, largest.id])
    heir.relations[largest.id] = largest.relations[heir.id] = play.rules.revolt.rebel_relationship
    return True
