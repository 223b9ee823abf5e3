"""The lines of a sheet that are not figures. A yes-or-no, an enum or a field marked `Of` is found by itself."""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from functools import partial
from typing import Any, get_args

from engine.base import names
from engine.base.colours import read_colour
from engine.base.model import fields_of
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.court.government import change_government
from engine.gm import lands, threads
from engine.gm.entries import Detail
from engine.gm.references import tables_of
from engine.rules.row import Row
from engine.rulings import REASON
from engine.state.forces import Army
from engine.state.holder import Holder
from engine.state.officer import Officer
from engine.state.people import Famed, Person
from engine.state.polity import Polity
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.state.thread import Thread
from engine.voice import place_names
from engine.world import land
from engine.world.naming import spelt

Options = dict[Any, tuple[str, ...]]

NOBODY: Options = {None: ("None", "Nobody", "No one", "Unclaimed")}
_YES_OR_NO: Options = {True: ("Yes", "True", "On", "1"), False: ("No", "False", "Off", "0")}
_LABELS = {"tax": "Tax level"}
_IN_WORDS = ("title", "byname", "grudge", "host", "backer")  # of a person, where they have such a field
_KEPT_BY_THE_GAME = {"adventurer", "row", "rested", "awaiting", "orders_locked", "in_revolt", "kind", "phase"}


def details(play: Play, holder: Holder) -> Iterator[Detail]:
    rename = partial(_rename_province, play, holder) if isinstance(holder, Province) else None
    yield Detail(play, holder, "name", "Name", {}, partial(_new_name, play, holder), rename)
    own = {detail.field: detail for detail in _particular(play, holder)}
    for field, info in fields_of(type(holder)).items():
        label = info.title or _LABELS.get(field) or field.replace("_", " ").capitalize()
        table = tables_of(type(holder)).get(field)
        kinds = get_args(info.kind) or (info.kind,)
        optional = NOBODY if type(None) in kinds else {}
        if field in own:
            yield own[field]
        elif field in _KEPT_BY_THE_GAME or not isinstance(getattr(holder, field), str | bool | None):
            continue
        elif table:
            yield Detail(play, holder, field, label, rows(getattr(play.rules, table)) | optional)
        elif info.kind is bool:
            yield Detail(play, holder, field, label, _YES_OR_NO)
        elif isinstance(kinds[0], type) and issubclass(kinds[0], StrEnum):
            yield Detail(play, holder, field, label, {each: (each.capitalize(),) for each in kinds[0]} | optional)


def rows(table: Mapping[str, Row]) -> Options:
    return {key: (row.name, *row.aliases, key) for key, row in table.items()}


def _named(holders: Iterable[Holder]) -> Options:
    return {one.id: one.spellings if isinstance(one, Officer) else (one.name,) for one in holders}


def _particular(play: Play, holder: Holder) -> Iterator[Detail]:
    game, line = play.game, partial(Detail, play, holder)
    if isinstance(holder, Polity | Province):
        for field, words in (("culture", play.rules.names.cultures), ("religion", play.rules.names.religions)):
            known = (*(getattr(polity, field) for polity in game.polities()), *words)
            yield line(field, field.title(), {word: (word,) for word in known}, partial(spelt, play))
    if isinstance(holder, Realm | Rival):
        yield line("capital", "Capital", _named(game.lands(holder)))
        yield line("colour", "Colour", {}, read_colour)
    for field in _IN_WORDS if isinstance(holder, Famed) else ():
        yield line(field, field.title(), {}, _name_or_none)
    match holder:
        case Realm():
            officers = _named(holder.officers.values())
            reform = partial(change_government, play, holder)
            yield line("government", "Government", rows(play.rules.governments), write=reform)
            yield line("ruler", "Ruler", officers, write=partial(_crown, holder))
            yield line("heir", "Heir", {k: v for k, v in officers.items() if k != holder.ruler} | NOBODY)
        case Rival():
            yield line("ruler", "Ruler", {}, names.new_name)
        case Person():
            yield line("want", "Want", rows(play.rules.wants) | NOBODY, write=partial(_give_want, holder))
        case Thread():
            yield line("hidden", "Hidden", _YES_OR_NO, write=partial(threads.hide, play, holder))
        case Army():
            yield line("province", "Province", _named(game.provinces.values()))
            yield line("home", "Home", _named(game.lands(game.realms[holder.realm])))
        case Province():
            polities = _named(polity for polity in game.polities() if polity.standing or isinstance(polity, Realm))
            retype = partial(land.set_type, play, holder, reason=REASON)
            yield line("type", "Type", rows(play.rules.province_types), write=retype)
            yield line("terrain", "Terrain", {terrain: (terrain.title(),) for terrain in play.rules.world.terrains})
            yield line("owner", "Owner", polities | NOBODY, write=partial(lands.give, play, holder))
            others = {key: name for key, name in polities.items() if holder.owner and key != holder.owner}
            yield line("occupier", "Occupier", others | NOBODY, write=partial(lands.occupy, play, holder))


def _name_or_none(typed: str) -> str:
    return "" if names.fold(typed) == "none" else names.new_name(typed)


def _give_want(person: Person, want: str | None) -> None:
    """Their patience starts afresh and, with none, they take up no other."""
    person.want, person.wants_from = want, None


def _crown(realm: Realm, officer: str) -> None:
    realm.ruler, realm.heir = officer, None if realm.heir == officer else realm.heir


def _rename_province(play: Play, province: Province, name: str) -> None:
    place_names.give_name(play.game, province, name)
    province.first_name = ""


def _new_name(play: Play, holder: Holder, typed: str) -> str:
    game = play.game
    peers: Iterable[Holder] = ()
    match holder:
        case Polity() | Province():
            peers = (*game.polities(), *game.provinces.values())
        case Officer():
            peers = game.realms[holder.realm].officers.values()
        case Army():
            peers = game.realms[holder.realm].armies.values()
    name = names.new_name(typed, (peer.name for peer in peers if peer is not holder))
    if name == holder.name:
        raise Refusal(f"That is already the name of {name}.")
    return name
