"""A running game's world as a scenario.

Sheets are written line by line, and what they do not reach goes into `saved`. That scenario is then built, and any
line in which the copy still differs from the game is written as a `set`, so a new figure needs no code here.
"""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import Any

from engine.base.model import fields_of
from engine.base.refusal import Refusal
from engine.core.play import Play
from engine.gm import editing, homebrew, own_figures, targets
from engine.gm.entries import Number, SheetLine
from engine.rules.overrides import BEFORE, OWN
from engine.scenario import carried, ties_written
from engine.scenario.building import AS_WRITTEN_SEED, build
from engine.scenario.draft import Draft, lists_of
from engine.scenario.outline import Outline
from engine.scenario.remarks import Remarks
from engine.state.holder import Holder
from engine.state.polity import Polity
from engine.state.province import Province
from engine.state.realm import Realm
from engine.world.people import ADVENTURER

Written = dict[str, Any]

_TOLD_OTHERWISE = {"name", "owner", "occupier", "capital", "relations", "authority"}
# Written even at their defaults, since a scenario that leaves them out gets something else.
_ALWAYS = {"halves", "type", "commoners", "burghers", "holdings", "stability", "ruler_age", "civics"}


def describe(play: Play, remarks: Remarks) -> Written:
    """What a scenario cannot hold goes into `remarks`."""
    game, standing, sheets = play.game, [*play.realms(), *play.rivals()], _Sheets(play)
    feelings = (((one.name, other.name), one.relations.get(other.id)) for one, other in combinations(standing, 2))
    written: Written = {
        "as_written": True,
        "date": str(game.date),
        "setting": game.setting.to_data(mode="json", exclude_defaults=True),
        "estates": game.settings.estates,
        "houses": game.settings.houses,
        "crises": game.settings.crises,
        "declaring_war": game.settings.wars.value,
        "realms": [sheets.realm(realm) for realm in play.realms()],
        "rivals": [sheets.polity(rival) for rival in play.rivals()],
        "provinces": [sheets.province(province) for province in game.provinces.values()],
        "relationships": [{"between": list(pair), "value": value} for pair, value in feelings if value],
        "rules": _rules(game.overrides),
        "rival_neighbours": game.rival_neighbours,
        "saved": carried.of_the_world(game, sheets.named),
    } | game.to_data(mode="json", include={"uncharted", "homelands"}, exclude_none=True)
    if game.ending.last_year is not None and game.ending.seasons_left(game.date):
        written["years"] = game.ending.last_year - game.date.game_year + 1
    copy = Draft(Play(build(Outline.model_validate(written), AS_WRITTEN_SEED), play.rules), remarks)
    for polity in copy.game.polities():
        copy.know(polity)
    written |= ties_written.describe(play, copy)
    written["set"] = list(_differences(play, copy))
    remarks.leave_out("The chronicle, quarrels and what rulers remember")
    remarks.leave_out("Orders, waiting decisions, marches, sieges, any crisis, and payments outside pacts")
    remarks.leave_out("The fallen", [polity.name for polity in game.polities() if not polity.standing])
    return {key: value for key, value in written.items() if value not in ([], {})}


class _Sheets:
    def __init__(self, play: Play) -> None:
        self.play, self.named = play, carried.labels(play.game)

    def polity(self, polity: Polity) -> Written:
        lands = sorted(self.play.game.lands(polity), key=lambda province: province.id != polity.capital)
        return {"name": polity.name, "provinces": [province.name for province in lands]} | self._sheet(polity)

    def realm(self, realm: Realm) -> Written:
        officers = [{"name": one.name, "post": ADVENTURER} | self._sheet(one) for one in realm.officers.values()]
        return self.polity(realm) | {"id": realm.id, "officers": officers}

    def province(self, province: Province) -> Written:
        lands, rules = self.play.game.provinces, self.play.rules
        written = {"name": province.name, "position": list(province.position)} | self._sheet(province)
        written["neighbours"] = [lands[key].name for key in province.neighbours if key not in province.seas]
        written["crossings"] = {lands[key].name: sea for key, sea in province.seas.items()}
        # These follow from the rest, so that an edit to the Size moves the pops too.
        commoners, burghers = rules.world.pops_in(province.halves)
        usual: Written = {"commoners": commoners, "burghers": burghers, "neighbours": [], "crossings": {}}
        if all(realm.capital != province.id for realm in self.play.realms()):
            usual |= {"holdings": [], "type": rules.province_types["undeveloped"].name}
        return {key: value for key, value in written.items() if key not in usual or value != usual[key]}

    def _sheet(self, holder: Holder) -> Written:
        """Its lines and lists, but for those at their defaults."""
        written: Written = {}
        lines, lists = [line for line in editing.sheet(self.play, holder) if line.holder is holder], lists_of(holder)
        for line in lines:
            if line.is_blank or line.field in _TOLD_OTHERWISE or _is_usual(holder, line.field):
                continue
            if isinstance(line, Number) and line.key and line.field != own_figures.FIELD:
                written.setdefault(line.field, {})[_label(line)] = _value(line)
            else:
                written[line.label.lower().replace(" ", "_")] = _value(line)
        for field, table in lists.items():
            if not _is_usual(holder, field):
                written[field] = [getattr(self.play.rules, table)[key].name for key in getattr(holder, field)]
        if not isinstance(holder, Province):
            saved = carried.of_a_holder(holder, [*lists, *(line.field for line in lines)], self.named)
            written |= {"saved": saved} if saved else {}
        return written


def _label(line: Number) -> str:
    if line.field in editing.UNDER_WAY:
        return str(getattr(line.play.rules, str(line.tracked.keys))[line.key].name)
    return line.label


def _value(line: SheetLine) -> str | float | bool:
    if type(line) is Number and not line.tracked.words:
        return line.value / 2 if line.tracked.halves else line.value
    if line.field == own_figures.FIELD:
        return line.value if isinstance(line, Number) else line.shown.strip("“”")
    value = getattr(line.holder, line.field)
    return value if isinstance(value, bool) else line.shown


def _is_usual(holder: Holder, field: str) -> bool:
    return (
        field not in (*_ALWAYS, own_figures.FIELD) and getattr(holder, field) == fields_of(type(holder))[field].default
    )


def _differences(play: Play, copy: Draft) -> Iterator[Written]:
    twins, lost = {target.label: target.holder for target in targets.targets(copy.game)}, []
    for target in (target for target in targets.targets(play.game) if target.label in twins):
        lines = {line.label: line for line in editing.sheet(copy.play, twins[target.label])}
        for line in editing.sheet(play, target.holder):
            twin = lines.get(line.label)
            if twin is None or twin.shown == line.shown or line.field == "authority":
                continue
            try:
                twin.put(line.shown)
            except Refusal:
                lost.append(f"{line.label} of {target.label}")
            else:
                yield {"target": target.label, "field": line.label, "value": _value(line)}
    copy.remarks.leave_out("Lines that could not be set as they are", lost)


def _rules(overrides: Mapping[str, Any]) -> Written:
    """The whole of each table that is changed, since the order of its rows counts."""
    changed = {key: table for key, table in homebrew.whole(overrides).items() if key in overrides and key != BEFORE}
    removed = list(_removed({key: table for key, table in overrides.items() if key != OWN}))
    return changed | ({"remove": removed} if removed else {})


def _removed(overrides: Mapping[str, Any]) -> Iterator[str]:
    for key, value in overrides.items():
        if value is None:
            yield key
        elif isinstance(value, dict):
            yield from (f"{key}.{path}" for path in _removed(value))
