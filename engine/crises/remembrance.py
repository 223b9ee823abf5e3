"""What each realm's part in a crisis does for its Renown, and what the rivals make of it."""

from engine.core import ledger, memory, renown
from engine.core.play import Play
from engine.crises.situation import Situation, in_a_sentence
from engine.state.crisis import Part
from engine.state.memory import Did
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.story import voices


def foremost(now: Situation) -> list[str]:
    """Those who gave most and never profited, unless that is everyone."""
    clean = {key: part.given for key, part in now.parts.items() if part.given and not part.profited}
    most = [key for key, given in clean.items() if given == max(clean.values())]
    return most if len(most) < len(now.parts) else []


def verdict(now: Situation) -> str:
    first, none = now.names(foremost(now)), now.names(key for key, part in now.parts.items() if not part.given)
    if first and none:
        return f"It was remembered that, first to last, {first} had given most, and {none} nothing."
    return f"It was remembered that, first to last, {first} had given most." if first else ""


def settle(play: Play, now: Situation, cause: str, *, met: bool) -> None:
    rule, parts, name = play.rules.remembering_crises, now.parts, in_a_sentence(now.crisis.name)
    judges = [rival for rival in play.rivals() if (part := parts.get(rival.id)) and (part.given or part.suffered)]
    first = foremost(now)
    for realm in play.realms():
        if part := parts.get(realm.id):
            won = rule.share_renown * part.given + rule.foremost_renown * (realm.id in first)
            what = now.fill(now.row.deed) if met else f"did its part against {name}"
            renown.grant(play, realm, won if met else won // 2, what, rule.sphere, cause)
            for rival in judges:
                _judge(
                    play, now, rival, realm, part, cause, writes=rival is max(judges, key=lambda r: parts[r.id].given)
                )


def _judge(play: Play, now: Situation, rival: Rival, realm: Realm, part: Part, cause: str, *, writes: bool) -> None:
    rule, name = play.rules.remembering_crises, in_a_sentence(now.crisis.name)
    if part.profited and not now.parts[rival.id].profited:
        by, did, what = -rule.anger, Did.UNDERCUTTING, f"the profit made from {name}"
    elif not part.given and now.parts[rival.id].given:
        by, did, what = -rule.coldness, Did.REFUSAL, f"the help withheld in {name}"
    elif part.given >= now.crisis.round and not part.profited:
        by, did, what = rule.gratitude, Did.FAVOUR, f"the help given in {name}"
    else:
        return
    ledger.relate(play, rival, realm, by, now.crisis.name, cause)
    memory.remember(play, realm, rival, did, what, cause, insult=False)
    if writes:
        voices.reply(play, rival, realm, what, cause, pleased=by > 0)
