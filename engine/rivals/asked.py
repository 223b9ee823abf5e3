"""What rivals have put to each realm and when, so that they do not ask the same few things again and again."""

from engine.core.play import Play
from engine.state.polity import Polity

LONG_AGO = 60  # seasons, after which it is forgotten
_KEPT_FOR_A_RIVAL = 16


def note(play: Play, of: Polity, topic: str) -> None:
    kept, span = play.game.asked.get(of.id, {}).items(), LONG_AGO if of.id in play.game.realms else _KEPT_FOR_A_RIVAL
    play.game.asked[of.id] = {old: date for old, date in kept if seasons_since(play, of, old) < span}
    play.game.asked[of.id][topic] = play.today


def seasons_since(play: Play, of: Polity, topic: str) -> int:
    date = play.game.asked.get(of.id, {}).get(topic)
    return min(LONG_AGO, play.today.seasons - date.seasons) if date else LONG_AGO


def of_anyone(play: Play, seasons: int) -> set[str]:
    """The topics that have come up anywhere within so many seasons."""
    since = play.today.seasons - seasons
    return {topic for topics in play.game.asked.values() for topic, date in topics.items() if date.seasons > since}
