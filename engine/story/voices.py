"""Rivals' rulers write in their own voice, and name what has passed between them and their reader."""

from string import Template

from engine.core import memory
from engine.core.known import ruler_of
from engine.core.play import Play
from engine.rules.designs import Character
from engine.rules.outcomes import Wordings
from engine.state.events import Fact, only
from engine.state.memory import Did
from engine.state.polity import Polity
from engine.state.realm import Realm
from engine.state.rival import Rival


class RulerWrote(Fact):
    rival: str
    ruler: str
    words: str


def character(play: Play, rival: Rival) -> Character:
    """A ruler's character is drawn when it first matters, and says nothing of the temperament."""
    if rival.character is None:
        taken = {other.character for other in play.rivals()}
        rows = [key for key in play.rules.characters if key not in taken] or list(play.rules.characters)
        rival.character = play.dice("character", rival.id).pick(rows)
    return play.rules.characters[rival.character]


def letter(play: Play, rival: Rival, realm: Polity, body: str, *, friendly: bool) -> str:
    """`Oswin of Varn writes: “…”`. It names no memory that is in the body already."""
    voice = character(play, rival).told
    opening = _opening(play, rival, realm, friendly, body)
    closing = _say(play, rival, realm, voice.entreats if friendly else voice.presses)
    return f"{rival.ruler} of {rival.name} writes: “{' '.join(filter(None, (opening, body, closing)))}”"


def reply(play: Play, rival: Rival, to: Polity, matter: str, cause: str, *, pleased: bool) -> None:
    """A line to a player's realm about what it has just done, which `matter` names."""
    if isinstance(to, Realm):
        voice = character(play, rival).told
        words = _say(play, rival, to, voice.pleased if pleased else voice.crossed, matter)
        play.tell(RulerWrote(rival=rival.name, ruler=rival.ruler, words=words), only(to.id), cause=cause)


def _opening(play: Play, rival: Rival, realm: Polity, friendly: bool, said: str) -> str:
    voice, memories = character(play, rival).told, play.game.memories
    suffered = [one for one in memory.between(memories, realm.id, rival.id) if one.what not in said]
    done = [one for one in memory.between(memories, rival.id, realm.id) if one.date < play.today]
    gratitude = voice.thanks, [one for one in suffered if one.kindness]
    grudge = voice.resents, [one for one in suffered if one.wrong or one.did is Did.REFUSAL]
    boast = voice.reminds, [one for one in done if one.wrong]
    for wordings, recalled in (gratitude,) if friendly else (grudge, boast):
        if gravest := memory.gravest(recalled):
            this_year = gravest.date.game_year == play.today.game_year
            return _say(play, rival, realm, wordings, gravest.what if this_year else gravest.dated)
    # A greeting is for strangers.
    return "" if suffered or done else _say(play, rival, realm, voice.greets)


def _say(play: Play, rival: Rival, realm: Polity, wordings: Wordings, recalled: str = "") -> str:
    reader = ruler_of(play.game.polity(realm.id))
    line = Template(wordings if isinstance(wordings, str) else play.dice("voice", realm.id).pick(wordings or ("",)))
    return line.safe_substitute(rival=rival.name, realm=realm.name, reader=reader, memory=recalled)
