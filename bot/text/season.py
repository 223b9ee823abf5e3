"""The post that tells the table what a tick brought."""

from collections.abc import Sequence

from bot.change import Passage
from bot.text.card import Card
from bot.text.markup import bold, listed
from engine.state.events import Event
from engine.view import View


def season_card(view: View, passages: Sequence[Passage], public: Sequence[Event]) -> Card:
    """The chronicle of each season touched, and then the dice that were rolled in the open."""
    seasons = dict.fromkeys(passage.date.season_name for passage in passages)
    headed = len(seasons) > 1 or view.date.season_name not in seasons
    text = "\n\n".join(
        f"{bold(f'{passage.date.season_name}.')} {passage.text}" if headed else passage.text for passage in passages
    )
    card = Card(f"{view.date.season_name} · {view.date}", text)
    rolls = [event for event in public if event.kind == "rolled" and event.step == "Events"]
    for season in dict.fromkeys(roll.date.season_name for roll in rolls):
        heading = f"Events of {season}" if headed else "Events"
        card.add(heading, *(_roll(view, roll) for roll in rolls if roll.date.season_name == season))
    return card


def _roll(view: View, event: Event) -> str:
    who = listed(view.polity(realm).name for realm in event.about)
    return f"{bold(who)} rolled {event.facts['roll']} on the {event.facts['dice']}: {event.facts['result']}"
