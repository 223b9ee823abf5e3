"""The last step of each month: count what was done, judge the ambitions, and offer more."""

from engine.ambitions import exploits, great_deeds, oaths, offers, standings, written
from engine.ambitions.progress import Progress, is_reached, progress, row_of, seasons_left
from engine.base.calendar import Date
from engine.base.optional import look_up
from engine.core import conditions, storylines
from engine.core.play import Play
from engine.state.ambitions import Ambition, Fate
from engine.state.events import EVERYONE, Fact
from engine.state.realm import Realm

_WARNED_AT = 2  # seasons left
_LATE_BY = 2  # seasons, at most


class OathHalfway(Fact, weight=3):
    realm: str
    ruler: str
    aim: str
    by: str


class OathMetLate(Fact, weight=6):
    realm: str
    ruler: str
    done: str
    due: Date


def run(play: Play) -> None:
    great_deeds.honour_exploits(play, exploits.count(play))
    for _, realm in sorted(play.game.realms.items()):
        for ambition in list(realm.ambitions.values()):
            if not realm.standing:
                oaths.end(play, realm, ambition, Fate.OVERTAKEN)
            elif not ambition.awaiting:
                _review(play, realm, ambition)
        if realm.standing:
            if play.date.ends_season:
                _tell_those_met_late(play, realm)
                great_deeds.honour_milestones(play, realm)
                great_deeds.forfeit_prizes(play, realm)
            offers.renew(play, realm)
    if play.date.ends_year:
        standings.reckon(play)


def _review(play: Play, realm: Realm, ambition: Ambition) -> None:
    _apply_gm_changes(play, realm, ambition)
    if not play.date.ends_season:
        return
    far = progress(play.view(realm), ambition)
    ambition.held = ambition.held + 1 if far and far.reached else 0
    if fate := _fate(play, realm, ambition):
        oaths.end(play, realm, ambition, fate)
    elif ambition.due <= play.date:
        written.fall_due(play, realm, ambition)
    else:
        _keep_up_the_story(play, realm, ambition, far)


def _tell_those_met_late(play: Play, realm: Realm) -> None:
    for past in realm.past_ambitions:
        if not (aim := past.missed) or past.ended.seasons == play.date.seasons:
            continue
        view, scene = play.view(realm), aim.scene
        gone = scene.province not in (None, *play.game.provinces) or scene.other not in (None, *view.names)
        if done := not gone and is_reached(view, aim):
            late = OathMetLate(realm=realm.name, ruler=view.polity(realm.id).ruler, done=aim.done, due=past.ended)
            play.tell(late, EVERYONE, [realm.id])
        if done or play.date.seasons - past.ended.seasons >= _LATE_BY:
            past.missed = None


def _fate(play: Play, realm: Realm, ambition: Ambition) -> Fate | None:
    row, other = row_of(play.rules, ambition), ambition.scene.other
    if ambition.met or row is None:
        return Fate.MET if ambition.met else None
    if not play.game.settings.has(row.module):
        return Fate.OVERTAKEN
    kept = conditions.holds(play.subject(realm, ambition.scene), row.keeps)
    if kept and ambition.held >= (row.goal.hold if row.goal else 1):
        return Fate.MET
    # Land can still be won, or lost, when the realm that was named with it is gone.
    if other and not play.game.polity(other).standing and not (row.goal and ambition.scene.province):
        return Fate.OVERTAKEN
    return Fate.FAILED if not kept or ambition.due <= play.date else None


def _apply_gm_changes(play: Play, realm: Realm, ambition: Ambition) -> None:
    """The GM may have set whether it is sworn."""
    if ambition.sworn and not ambition.story:
        oaths.proclaim(play, realm, ambition)
    elif ambition.story and not ambition.sworn:
        storylines.close(play, ambition.story, f"{realm.name} was released from its oath.")
        ambition.story = None


def _keep_up_the_story(play: Play, realm: Realm, ambition: Ambition, far: Progress | None) -> None:
    if (story := look_up(play.game.storylines, ambition.story)) is None:
        return
    view, by = play.view(realm), ambition.due.season_name
    story.watch = (
        f"{realm.name} has until {by} to {ambition.aim}." if seasons_left(view, ambition) <= _WARNED_AT else ""
    )
    if far and far.percent >= 50 and not ambition.halfway:
        ambition.halfway = True
        news = OathHalfway(realm=realm.name, ruler=view.polity(realm.id).ruler, aim=ambition.aim, by=by)
        play.tell(news, EVERYONE, story.parties, story=story.id)
