"""The post that tells the table what a tick brought."""

from collections.abc import Sequence

from bot.model.passage import Passage
from bot.text.card import Card
from bot.text.markup import bold
from engine.base import own_words
from engine.core.view import View
from engine.state.events import Event, events_of
from engine.story.events import RealmEvent

_OWN_WORDS = 400  # characters of each piece. The chronicle and the book keep the whole.


def season_card(view: View, passages: Sequence[Passage], public: Sequence[Event]) -> Card:
    """The chronicle of each season touched, and then each realm's event roll."""
    now = view.date.season_name
    several = any(passage.date.season_name != now for passage in passages)
    text = "\n\n".join(headed(passage) if several or passage.heading else passage.text for passage in passages)
    headline = "" if several else next((passage.headline for passage in passages if passage.headline), "")
    card = Card(
        " · ".join(filter(None, (now, headline))),
        own_words.shortened(text, _OWN_WORDS) or "No news.",
        footer=f"Tick of {view.date}",
    )
    rolls = events_of(RealmEvent, public)
    for season in dict.fromkeys(roll.date.season_name for roll in rolls):
        lines = (_roll(roll.fact) for roll in rolls if roll.date.season_name == season)
        card.add(f"Events of {season}" if several else "Events", *lines)
    return card


def headed(passage: Passage) -> str:
    if passage.heading or passage.headline or passage.instalments:
        return f"{bold(passage.full_title)}\n{passage.text}"
    return f"{bold(passage.title + '.')} {passage.text}"


def _roll(event: RealmEvent) -> str:
    return f"🎲 {bold(event.realm)} rolled {event.roll} on the d20: {event.title}"
