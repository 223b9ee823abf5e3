"""The end of one Chapter and the start of the next."""

from engine.base.calendar import Date
from engine.core import d100, ledger
from engine.core.characteristics import prestige
from engine.core.effects import held, is_fallen, lay, pairs, reaching_abroad, total
from engine.core.play import Play
from engine.rules.effects import Count, Effect, Figure, Reach
from engine.state.realm import Realm


def end(play: Play) -> None:
    for realm in play.realms():
        realm.modifiers = [modifier for modifier in realm.modifiers if modifier.until > play.date]
        realm.chapters += 1
        # Assistants roll nothing, but their sheets have been relied on all the same.
        for officer in realm.officers.values():
            if any(officer.id in order.assistants for order in realm.last_orders):
                d100.settle_sheet(play, officer)


def start(play: Play) -> None:
    for realm in play.realms():
        _pay_yields(play, realm)
    for realm in play.realms():
        count_poorer_realms(play, realm)
        _reach_abroad(play, realm, play.date.next_turn())
    for realm in play.realms():
        _refresh(play, realm)


def count_poorer_realms(play: Play, realm: Realm) -> None:
    """Only a realm that the count matters to is given it, since it says something of the others."""
    counts = any(effect.per is Count.POORER_REALMS for key in realm.civics for effect in play.rules.civics[key].effects)
    if not counts:
        realm.poorer_realms = 0
        return
    bands = play.rules.poorer_realms.rival_prosperity
    others = [other.prosperity for other in play.realms()]
    others += [bands[rival.treasury] + rival.growth for rival in play.rivals()]
    realm.poorer_realms = sum(prosperity < realm.prosperity for prosperity in others)


def _pay_yields(play: Play, realm: Realm) -> None:
    view = play.view(realm)
    for figure, field in ((Figure.PROSPERITY_YIELD, "prosperity"), (Figure.ENTHUSIASM_YIELD, "enthusiasm")):
        for label, amount in pairs(total(view, figure).parts):
            ledger.change(play, realm, field, amount, label)
    for label, effect, amount in list(held(view, Figure.ADVANTAGE_YIELD)):
        if realm.chapters % effect.chapters == 0:
            for advantage in effect.on:
                ledger.change(play, realm, "advantages", amount, label, key=advantage)


def _reach_abroad(play: Play, realm: Realm, until: Date) -> None:
    view = play.view(realm)
    for label, effect, amount in reaching_abroad(view):
        felt = Effect(figure=effect.figure, amount=amount, on=effect.on, against=effect.against)
        for other in play.realms():
            reached = other.id in view.neighbours if effect.reach is Reach.NEIGHBOURS else is_fallen(play.view(other))
            if reached and other is not realm:
                lay(other, f"{label} of {realm.name}", [felt], until)


def _refresh(play: Play, realm: Realm) -> None:
    new = play.rules.new_officers
    ledger.put(play, realm, "prestige", prestige(play.view(realm)).value, "A new Chapter", routine=True)
    for officer in realm.officers.values():
        fate = new.adventurer_fate if officer.adventurer else new.aide_fate
        ledger.put(play, officer, "fate", fate, "A new Chapter", routine=True)
        ledger.put(
            play, officer, "free_time", new.free_time if officer.adventurer else 0, "A new Chapter", routine=True
        )
        ledger.put(play, officer, "acquired", 0, "A new Chapter", routine=True)
        officer.rerolled, officer.rested = [], False
