"""What comes of a scene that nobody claimed from the rules: the GM's words, and effects on any player realm."""

from engine.base import names
from engine.base.refusal import Refusal
from engine.core import outcomes
from engine.core.decisions import Ruled
from engine.core.play import Play
from engine.gm.stakes import StakesReader
from engine.gm.story import Ruling
from engine.rulings import REASON, what_moved
from engine.state.events import EVERYONE, only
from engine.state.realm import Realm
from engine.story.petitions import notify


def close_scene(play: Play, title: str, parties: list[Realm], ruling: Ruling) -> None:
    """With no words and no effects, it leaves no trace."""
    effects = _by_realm(play, parties, ruling.effects)
    words = ruling.words and names.free_text(ruling.words)
    ids, cause = [realm.id for realm in parties], None
    if words:
        cause = play.tell(
            Ruled(title=title, told=words, link=ruling.link, titled=True),
            EVERYONE if ruling.public else only(*ids),
            ids,
        )
    for key in dict.fromkeys([*ids, *effects]):
        realm, told = play.game.realms[key], len(play.events)
        reader = StakesReader(play, realm)
        heard = ruling.public or key in ids
        outcomes.apply(
            play, realm, reader.outcome(effects.get(key, "")), reader.scene, REASON, cause if heard else None
        )
        moved = what_moved(realm, play.events[told:])
        if moved or (words and not ruling.public and heard):
            parts = (title if key in ids else "", words if heard else "", moved and f"Effects: {moved}")
            notify(play, realm, "\n\n".join(filter(None, parts)), "A scene is closed")


def _by_realm(play: Play, parties: list[Realm], typed: str) -> dict[str, str]:
    """A line that begins `Aldmark:` is for that realm, and any other for each realm in the scene."""
    effects: dict[str, str] = {}
    for line in filter(str.strip, typed.splitlines()):
        named = {realm.id: rest for realm in play.realms() if (rest := _after_name(line, realm.name))}
        if not (named or parties):
            raise Refusal(
                "No realm is in this scene, so begin each line of effects with one, as in “Aldmark: Coin -20”."
            )
        for key, theirs in (named or {realm.id: line for realm in parties}).items():
            effects[key] = f"{effects.get(key, '')}\n{theirs}"
    return effects


def _after_name(line: str, name: str) -> str | None:
    *before, rest = line.split(":", name.count(":") + 1)
    return rest if names.fold(":".join(before)) == names.fold(name) else None
