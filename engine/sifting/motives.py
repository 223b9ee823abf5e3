"""Why one realm struck at another, as an onlooker would judge it.

Only what every court knows is weighed, so a motive gives away no plan, strength or temperament.
Each is a clause that begins with `because` and then a name.
"""

from collections.abc import Iterator
from itertools import takewhile

from engine.base.calendar import Date
from engine.base.names import fold
from engine.base.optional import look_up
from engine.base.phrases import spelt
from engine.core import memory, narration
from engine.core.known import KnownProvince, KnownRealm
from engine.core.play import Play
from engine.core.view import View
from engine.rivals.designs.scheme import scheme_of
from engine.state.memory import Did, Memory

_RANKLES_FOR = 12  # seasons
_WEAKENED_FOR = 4
_ASKING = (Did.CLAIM, Did.DEMAND)

# Where nothing has passed between the two, what there was to gain. The wordings of each say the same.
_PLUNDER = (
    "{place} lay just over the border, and there was plunder in it",
    "{place} lay just over the border, and its cattle looked better than those of {by}",
    "{place} lay just over the border, and {by} liked its soldiers to pay for themselves",
)
_ENVY = (
    "{by} wanted {to}, the greater realm, kept busy at home",
    "{by} had less land than {to}, and hoped to make up the difference by stealth",
)
_MASTERY = (
    "{by} meant to see that {to} never outgrew it",
    "{by} liked to have {to} weak, and this was cheaper than a war",
)
_DISORDER = (
    "{by} had long since stopped keeping order in {place}",
    "{place} had seen nothing of the government of {by} but its tax collectors",
)


def of(play: Play, deed: Memory, done: Date | None = None) -> str:
    """The likeliest. `done` is when a plot that has only now come to light was hatched."""
    view = play.onlooker()
    by, to = view.polity(deed.by), view.polity(deed.to)
    land = view.land(deed.province) if deed.province in play.game.provinces else None
    theirs = view.dealings(by.id, to.id)
    earlier = takewhile(lambda one: one is not deed, theirs)  # A date cannot order the deeds of one month.
    past = [one for one in earlier if one.date <= (done or deed.date)]
    opportunities = () if deed.did is Did.PLOT else _opportunities(view, by, to)
    seen = (*_designs(play, deed), *_grievances(view, deed, past), *opportunities)
    return seen[0] if seen else _interest(play, deed, by, to, land)


def of_secession(play: Play, former: str, province: str) -> str:
    realm, land = play.onlooker().polity(former), play.onlooker().land(province)
    if fold(land.religion) != fold(realm.religion):
        return f"because {land.name} was {land.religion}, and had tired of {realm.religion} masters"
    if fold(land.culture) != fold(realm.culture):
        return f"because {land.name} was {land.culture}, and had tired of {realm.culture} masters"
    return _one_of(play, _DISORDER, by=realm.name, place=land.name)


def _designs(play: Play, deed: Memory) -> Iterator[str]:
    rival = play.game.rivals.get(deed.by)
    scheme = scheme_of(play, rival) if rival and deed.did is not Did.PLOT else None
    if scheme and scheme.open and scheme.foe and scheme.foe.id == deed.to:
        story = play.game.storylines.get(scheme.design.story)
        if story and story.known.everyone and story.cause.startswith("because "):
            yield story.cause


def _grievances(view: View, deed: Memory, past: list[Memory]) -> Iterator[str]:
    """A wrong suffered, then something asked for and not got, then a snub. Lost land is never forgotten."""
    lately = [one for one in past if deed.date.seasons - one.date.seasons <= _RANKLES_FOR or one.did is Did.CONQUEST]
    suffered = [one for one in memory.between(lately, deed.to, deed.by) if not one.kindness]
    if wrong := memory.gravest(one for one in suffered if one.wrong):
        yield memory.grudge(view.names, wrong)
    asked = [one for one in memory.between(lately, deed.by, deed.to) if one.did in _ASKING]
    held = [one for one in asked if not (land := look_up(view.lands, one.province)) or land.owner == deed.to]
    if held and deed.did not in _ASKING:
        yield f"because {view.names[deed.by]} had never given up {held[-1].what}, made in {held[-1].date.game_year}"
    if suffered:
        yield memory.grudge(view.names, suffered[-1])


def _opportunities(view: View, by: KnownRealm, to: KnownRealm) -> Iterator[str]:
    affairs = view.affairs
    if by.id in affairs.coalition_against(to.id):
        yield f"because {by.name} was of the league against {to.name}, and feared what it might become"
    if war := next((war for war in affairs.wars_of(to.id) if by.id not in war.parties), None):
        yield f"because {to.name} had its hands full with {view.names[war.foes_of(to.id)[0]]}"
    if (beaten := affairs.last_defeat.get(to.id)) and 0 < view.date.seasons - beaten.seasons <= _WEAKENED_FOR:
        yield f"because {to.name} had lately been beaten in the field"


def _interest(play: Play, deed: Memory, by: KnownRealm, to: KnownRealm, land: KnownProvince | None) -> str:
    ours, theirs = len(by.provinces), len(to.provinces)
    place = land.name if land else to.name
    if deed.did is Did.DENUNCIATION:
        return f"because {place} was {land.religion if land else to.religion}, and {by.name} was {by.religion}"
    if deed.did is Did.UNDERCUTTING:
        return f"because {by.name} wanted the customers of {to.name} for its own merchants"
    if deed.did is Did.RAID:
        return _one_of(play, _PLUNDER, by=by.name, place=place)
    if deed.did is Did.BROKEN_PACT:
        return f"because {by.name} wanted a free hand against {to.name}"
    if deed.did is Did.PLOT:
        return _one_of(play, _ENVY if theirs > ours else _MASTERY, by=by.name, to=to.name)
    if deed.did not in (Did.WAR, Did.CONQUEST, *_ASKING):
        return f"because {by.name} cared more for its own advantage than for the goodwill of {to.name}"
    if 0 < 3 * theirs <= 2 * ours:
        return f"because {to.name} looked easy prey, with {_provinces(theirs)} against {spelt(ours)}"
    return f"because {by.name} wanted more land, and {place} was within its reach"


def _one_of(play: Play, wordings: tuple[str, ...], **names: str) -> str:
    return f"because {narration.news(play, wordings).format(**names)}"


def _provinces(number: int) -> str:
    return f"{spelt(number)} province{'s' * (number != 1)}"
