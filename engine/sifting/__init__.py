"""Finds the storylines in what has just happened: wars, feuds, alliances, and a realm's own affairs.

What it tells holds only what every court could know, and it changes nothing that bears on play.
"""

from engine.core.play import Play
from engine.sifting import alliances, feuds, home, live, shapes, threads, wars, wrongs
from engine.state.events import Event
from engine.state.memory import Memory
from engine.state.storyline import StoryKind


def sift(play: Play) -> None:
    """Run after each month, and after a command that has made news."""
    news = [event for event in play.unsifted if event.audience.everyone]
    wars.catch_up(play, news)
    alliances.catch_up(play)
    if news:
        _read(play, news)
    threads.follow(play, play.unsifted[:])
    home.review(play, news)
    wars.review(play)
    alliances.review(play)
    feuds.review(play)
    play.unsifted.clear()


def _read(play: Play, news: list[Event]) -> None:
    remembered: dict[str | None, list[Memory]] = {event.id: [] for event in news}
    for deed in play.game.memories:
        if deed.cause in remembered:
            remembered[deed.cause].append(deed)
    fought, feuding = live.of_kind(play, StoryKind.WAR), live.of_kind(play, StoryKind.FEUD)
    for event in news:
        deeds = remembered[event.id]
        wars.read(play, event, fought)
        wrongs.explain(play, event, deeds)
        feuds.read(play, event, deeds, feuding)
        alliances.read(play, event, deeds)
        home.read(play, event)
        shapes.read(play, event, deeds)
