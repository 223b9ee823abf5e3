"""Traits, wants, grudges, quarrels and exiles in words."""

from collections.abc import Iterator

from bot.text.effects import effect_words
from bot.text.markup import bold, lines, signed, small
from engine.base.optional import look_up
from engine.core.view import View
from engine.state.officer import Officer
from engine.state.people import Exile, Person
from engine.state.thread import Thread


def in_brief(view: View, officer: Officer) -> str:
    trait, want = look_up(view.rules.traits, officer.trait), look_up(view.rules.wants, officer.want)
    foe = _at_odds_with(view, officer)
    parts = (
        trait.name if trait else "",
        f"wants {want.name}" if want and officer.id != view.realm.ruler else "",
        "aggrieved" if officer.grudge else "",
        f"at odds with {foe.name}" if foe else "",
    )
    return " · ".join(filter(None, parts))


def character_lines(view: View, officer: Officer) -> Iterator[str]:
    rules = view.rules
    if trait := look_up(rules.traits, officer.trait):
        effects = "; ".join(effect_words(effect, rules).removesuffix(".") for effect in trait.effects)
        later = ", from next season" if (officer.known_from or 0) > view.realm.chapters else ""
        yield lines(f"{bold(trait.name)}. {trait.about}", small(f"{effects}{later}.") if effects else "")
    if character := look_up(rules.characters, officer.character):
        yield f"Known abroad as {character.name.lower()}."
    if (want := look_up(rules.wants, officer.want)) and officer.id != view.realm.ruler:
        yield f"Wants {bold(want.name)}. {want.about}"
        if officer.wants_from and (want.leads or want.asks or want.holds):
            yield small(f"Will wait until {officer.wants_from.next_turn(rules.wanting.patience).season_name}.")
    if officer.grudge:
        yield f"Resents {officer.grudge}. Meeting a want makes amends."
    if foe := _at_odds_with(view, officer):
        yield (
            f"At odds with {foe.styled}: {signed(rules.quarrels.penalty)} to every test,"
            " until one assists the other or you hold a festival."
        )
    if near := [(key, done) for key, done in officer.record.items() if done < rules.bynames[key].times]:
        key, done = max(near, key=lambda each: each[1] / rules.bynames[each[0]].times)
        yield small(f"Toward the name “{rules.bynames[key].name}”: {done} of {rules.bynames[key].times}.")


def exile_lines(view: View) -> Iterator[str]:
    for exile in view.realm.exiles.values():
        if thread := look_up(view.threads, exile.thread):
            where = f"leads “{thread.name}”"
        else:
            where = f"at the court of {exile.host}" if exile.host else f"not heard of since {exile.since.game_year}"
        yield f"{_described(view, exile)}: {where}." + (f" Resents {exile.grudge}." if exile.grudge else "")


def leader_lines(view: View, thread: Thread) -> Iterator[str]:
    for exile in (each for each in view.realm.exiles.values() if each.thread == thread.id):
        yield f"Led by {_described(view, exile)}" + (f", and backed by {exile.backer}." if exile.backer else ".")
        if want := look_up(view.rules.wants, exile.want):
            eased = f"which would take {view.rules.comebacks.appeased} off the thread's stage"
            yield f"Wants {bold(want.name)}, {eased}. {want.about}"


def kin_lines(view: View) -> Iterator[str]:
    for kin in view.realm.kin.values():
        want = look_up(view.rules.wants, kin.want)
        wanting = f" wants {want.name}. {want.about}" if want else ""
        yield f"{_described(view, kin)}{wanting}" + (f" Resents {kin.grudge}." if kin.grudge and want else "")


def for_the_gm(view: View) -> Iterator[str]:
    yield from (f"{one.styled}: {brief}" for one in view.realm.officers.values() if (brief := in_brief(view, one)))
    yield from kin_lines(view)
    yield from exile_lines(view)


def _described(view: View, person: Person) -> str:
    trait, claims = look_up(view.rules.traits, person.trait), isinstance(person, Exile) and person.pretender
    notes = ", ".join(filter(None, ("pretender" if claims else "", trait.name.lower() if trait else "")))
    return f"{bold(person.styled)} ({notes})" if notes else bold(person.styled)


def _at_odds_with(view: View, officer: Officer) -> Officer | None:
    pair = view.realm.quarrel.between if view.realm.quarrel else ()
    others = (look_up(view.realm.officers, key) for key in pair if key != officer.id)
    return next(others, None) if officer.id in pair else None
