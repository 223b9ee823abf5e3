"""Public events, told as history: each season's few named stories, and each year's weightiest."""

from collections.abc import Sequence
from itertools import groupby

from bot.chronicle import annal, post
from bot.chronicle.telling import tellings
from bot.model.passage import Passage
from engine.core.decisions import Ruled
from engine.core.view import View
from engine.gm.story import Narrated
from engine.state.events import Event

SEASONS_REMEMBERED = 12
GM_WORDS = (Narrated, Ruled)  # facts that are posted at once, before any passage holds them


def write(events: Sequence[Event], view: View, earlier: Sequence[Passage] = ()) -> list[Passage]:
    """A passage for each season that had news, and an annal if a year has ended. `earlier` is oldest first."""
    news = [event for event in events if event.audience.everyone and event.weight]
    passages = list(earlier)
    yearly = [event for event in news if tellings()[event.kind].yearly]
    seasonal = (event for event in news if not tellings()[event.kind].yearly)
    for _, together in groupby(seasonal, lambda event: event.happened.seasons):
        passages.append(post.write(list(together), view, passages))
    if view.date.ends_year:
        passages.append(annal.write(passages, view, yearly))
    return [passage for passage in passages[len(earlier) :] if passage.text]
