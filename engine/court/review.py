"""The Resource review: what a realm has as a Chapter closes, and the log of what it gained."""

from engine.core.characteristics import military, wealth
from engine.core.effects import active_constructions, halves
from engine.core.play import Play
from engine.core.view import View
from engine.rules.row import counted
from engine.state.court import ChapterLog
from engine.state.events import Fact, only
from engine.state.holder import show_halves

Entries = list[tuple[str, list[str]]]


class ChapterReviewed(Fact):
    chapter: int
    resources: Entries
    log: Entries


def take_stock(play: Play) -> None:
    for realm in play.realms():
        view = play.view(realm).still()
        reviewed = ChapterReviewed(chapter=realm.chapters, resources=_filled(_resources(view)), log=_filled(_log(view)))
        play.tell(reviewed, only(realm.id))
        xp = {officer.id: officer.xp for officer in realm.officers.values()}
        realm.log = ChapterLog(advantages=realm.advantages, armory=realm.armory, xp=xp)


def _resources(view: View) -> dict[str, list[str]]:
    realm, rules = view.realm, view.rules
    working, built = active_constructions(view), rules.constructions
    return {
        "Advantages": counted(rules.advantages, realm.advantages),
        "Identity": [
            rules.governments[realm.government].name,
            *(rules.civics[key].name for key in realm.civics),
            realm.culture,
            realm.religion,
        ],
        "Characteristics": [
            f"Size {show_halves(halves(view))}",
            f"Prosperity {realm.prosperity}",
            f"Enthusiasm {realm.enthusiasm}",
            f"Wealth {wealth(view).value}",
            f"Military {military(view).value}",
        ],
        "Provinces": [province.name for province in view.provinces],
        "Constructions": [built[key].name + ("" if key in working else " (dormant)") for key in realm.constructions],
        "Leaders": [f"{one.styled} ({one.health}, Fate {one.fate})" for one in realm.adventurers],
        "Aides": [f"{one.styled} ({one.rank}, {one.health}, Fate {one.fate})" for one in realm.aides],
        "Armory": counted(rules.items, realm.armory),
        "In progress": [
            *(f"{built[key].name} {dos} of {built[key].dos} DoS" for key, dos in realm.works.items()),
            *(f"converting {one.name} {one.converted} DoS" for one in view.provinces if one.converted),
            *(f"culture in {one.name} {one.assimilated} DoS" for one in view.provinces if one.assimilated),
        ],
    }


def _log(view: View) -> dict[str, list[str]]:
    realm, rules, was = view.realm, view.rules, view.realm.log
    gained = {key: held + was.played.get(key, 0) - was.advantages.get(key, 0) for key, held in realm.advantages.items()}
    earned = {officer.styled: officer.xp - was.xp.get(officer.id, 0) for officer in realm.officers.values()}
    return {
        "XP": [f"{name} +{xp}" for name, xp in earned.items() if xp > 0],
        "Advantages gained": counted(rules.advantages, gained),
        "Advantages played": counted(rules.advantages, was.played),
        "Acquisitions": counted(rules.items, {key: n - was.armory.get(key, 0) for key, n in realm.armory.items()}),
    }


def _filled(entries: dict[str, list[str]]) -> Entries:
    return [(heading, items) for heading, items in entries.items() if items]
