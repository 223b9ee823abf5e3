"""Finds the storylines in what has just happened: wars, feuds, alliances, and a realm's own affairs.

What it tells holds only what every court could know, and it changes nothing that bears on play.
"""

from engine.core.play import Play
from engine.sifting import alliances, feuds, home, quarrels, shapes, threads, wars


def sift(play: Play) -> None:
    """Run after each month, and after a command that has made news."""
    news = [event for event in play.unsifted if event.audience.everyone]
    wars.catch_up(play, news)
    alliances.catch_up(play)
    for event in news:
        for read in (wars.read, quarrels.explain, feuds.read, alliances.read, home.read, shapes.read):
            read(play, event)
    threads.follow(play, play.unsifted[:])
    home.review(play, news)
    wars.review(play)
    alliances.review(play)
    feuds.review(play)
    play.unsifted.clear()
