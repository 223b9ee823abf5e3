"""Finds the storylines in what has just happened: wars, feuds, alliances, and a realm's own affairs.

What it tells holds only what every court could know, and it changes nothing that bears on play.
"""

from engine.core.play import Play
from engine.sifting import alliances, feuds, home, live, shapes, threads, wars, wrongs
from engine.state.memory import Memory
from engine.state.storyline import StoryKind


def sift(play: Play) -> None:
    """Run after each month, and after a command that has made news."""
    news = [event for event in play.unsifted if event.audience.everyone]
    wars.catch_up(play, news)
    alliances.catch_up(play)
    deeds: dict[str | None, list[Memory]] = {event.id: [] for event in news}  # what is remembered of each
    for deed in play.game.memories if news else ():
        if deed.cause in deeds:
            deeds[deed.cause].append(deed)
    under_way = live.of_kind(play, StoryKind.WAR) if news else []
    for event in news:
        wars.read(play, event, under_way)
        wrongs.explain(play, event, deeds[event.id])
        feuds.read(play, event, deeds[event.id])
        alliances.read(play, event, deeds[event.id])
        home.read(play, event)
        shapes.read(play, event, deeds[event.id])
    threads.follow(play, play.unsifted[:])
    home.review(play, news)
    wars.review(play)
    alliances.review(play)
    feuds.review(play)
    play.unsifted.clear()
