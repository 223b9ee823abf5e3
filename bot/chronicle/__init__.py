"""Public events, told as history: each season's few named stories, and each year's weightiest."""

from collections.abc import Sequence
from itertools import groupby

from msgspec.structs import replace

from bot.chronicle import annal, post, telling
from bot.chronicle.telling import tellings
from bot.model.passage import Passage
from engine.core.decisions import Ruled
from engine.core.view import View
from engine.economy.provinces import RealmFell
from engine.gm.story import Narrated
from engine.realms.founding import RealmFounded
from engine.realms.identity import RulerNamed
from engine.state.events import Event, events_of
from engine.story.mortality import RulerDied

SEASONS_REMEMBERED = 12
GM_WORDS = (Narrated, Ruled)  # facts that are posted at once, before any passage holds them


def is_quoted(event: Event) -> bool:
    return tellings()[event.kind].quoted


def as_told(quoted: Event) -> str:
    """Someone's own words, as the season's passage will give them."""
    return telling.render(tellings()[quoted.kind].chronicle[0], quoted)


def write(events: Sequence[Event], view: View, earlier: Sequence[Passage] = ()) -> list[Passage]:
    """A passage for each season that had news, and an annal if a year has ended. `earlier` is oldest first."""
    news = _as_things_stand([event for event in events if event.audience.everyone and event.weight], view)
    passages = list(earlier)
    yearly = [event for event in news if tellings()[event.kind].yearly]
    seasonal = (event for event in news if not tellings()[event.kind].yearly)
    for season, together in groupby(seasonal, lambda event: event.happened.seasons):
        yet_to_fall = {fall.about[0] for fall in events_of(RealmFell, news) if fall.happened.seasons >= season}
        fallen = view.names.keys() - view.polities.keys() - yet_to_fall
        passages.append(post.write(list(together), view, passages, fallen))
    if view.date.ends_year:
        passages.append(annal.write(passages, view, yearly))
    return [passage for passage in passages[len(earlier) :] if passage.text]


def _as_things_stand(news: list[Event], view: View) -> list[Event]:
    """A founder who has taken another name since the founding is told by the new one."""
    replaced = {event.about[0] for event in news if isinstance(event.fact, RulerNamed | RulerDied)}
    return [
        replace(event, fact=replace(event.fact, ruler=view.polity(event.about[0]).ruler))
        if isinstance(event.fact, RealmFounded) and event.about[0] not in replaced
        else event
        for event in news
    ]
