"""Making rivals, and finding room for them on the map."""

from collections.abc import Collection, Sequence
from itertools import cycle

from engine.core.play import Play
from engine.state.geography import Position, apart
from engine.state.holder import figures_of
from engine.state.province import Province
from engine.state.rival import Rival
from engine.world import land, naming, overseas
from engine.world.continent import RIVAL_PROVINCES


def raise_first_rivals(play: Play) -> None:
    """Fill the first homeland's plots with rivals of different temperaments, the aggressive ones among them."""
    rows, homeland = play.rules.temperaments, play.game.homelands[0]
    temperaments = sorted(play.dice("first rivals", "world").shuffled(rows), key=lambda key: not rows[key].aggressive)
    for place in homeland.provinces:
        land.chart(play, place)
    for plot, temperament in zip(list(homeland.rivals), cycle(temperaments)):
        homeland.rivals.remove(plot)
        raise_rival(play, plot, temperament)


def raise_rival(play: Play, places: Sequence[Position], temperament: str) -> Rival:
    """A new rival on free land, with its capital at the first place."""
    rules = play.rules
    dice = play.dice("new rival", "world", places[0])
    culture = naming.culture_name(play, dice)
    provinces = [land.chart(play, place, culture) for place in places]
    religion = dice.pick(rules.names.religions)
    for province in provinces:
        province.culture, province.religion = culture, religion
    rival = found_rival(play, provinces, temperament, dice.pick(rules.world.rival_ranks))
    if capitals := [kind for kind in rules.world.rival_capitals if not land.only_one(play, kind)]:
        land.set_type(play, provinces[0], dice.pick(capitals), "Founded")
    land.chart_around(play, rival)
    return rival


def found_rival(
    play: Play, provinces: Sequence[Province], temperament: str, rank: str, name: str | None = None
) -> Rival:
    """Make a rival of these provinces, the first its capital, whoever held them before."""
    rival_id = f"v{play.game.count('world', 'rival')}"
    dice = play.dice("found rival", rival_id)
    row, figures = play.rules.ranks[rank], figures_of(Rival)
    rival = Rival(
        id=rival_id,
        name=name or naming.realm_name(play, dice),
        ruler=naming.person_name(play, dice, naming.people_in_play(play), provinces[0].culture),
        temperament=temperament,
        rank=rank,
        culture=provinces[0].culture,
        religion=provinces[0].religion,
        capital=provinces[0].id,
        founded=play.date,
        legitimacy=figures["legitimacy"].clamp(row.legitimacy + dice.roll(3, 10)),
        stability=3 + dice.d(4),
        field_power=figures["field_power"].clamp(play.rules.world.rival_power * row.income),
        ruler_age=28 + dice.roll(4, 10),
    )
    for other in play.rivals():
        # Old grudges and friendships, so that rivals have something to act on among themselves.
        rival.relations[other.id] = other.relations[rival.id] = dice.roll(2, 4) - 5
    play.game.rivals[rival.id] = rival
    for province in provinces:
        land.hand_over(play, province, rival)
    return rival


def plot_near(play: Play, near: Collection[Position]) -> list[Position]:
    """The free land closest to these or, if there is none, an islet."""
    if free := land.free(play.game):
        return plot_at(play, min(free, key=lambda place: (min(apart(place, other) for other in near), place)))
    return [overseas.raise_islet(play, near)]


def plot_at(play: Play, seat: Position) -> list[Position]:
    """A capital, and what free land lies behind it that no players' realm borders."""
    game, plot = play.game, [seat]
    borders = land.borders(play.onlooker())
    room = land.free(game).difference(*(borders[at.position] for realm in play.realms() for at in game.lands(realm)))
    while len(plot) < RIVAL_PROVINCES and (beside := {near for at in plot for near in borders[at] & room} - {*plot}):
        plot.append(min(beside, key=lambda place: (apart(place, seat), place)))
    return plot
