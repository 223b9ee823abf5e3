"""New names for provinces."""

import re

from engine.base import names, own_words
from engine.base.refusal import Refusal
from engine.core.gate import deed_while_locked
from engine.core.play import Play
from engine.state.events import EVERYONE, Fact
from engine.state.game import Game
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.rewording import reworded
from engine.voice.proclamations import this_season
from engine.world import naming

A_SEASON = 6


class ProvinceRenamed(Fact, weight=2):
    leads_on = False

    realm: str
    was: str
    province: str
    first_name: str  # which takes this one's place if it is struck


@deed_while_locked
def rename_province(play: Play, realm: Realm, province_id: str, typed: str) -> None:
    view = play.view(realm)
    province, renamed = view.province(province_id), this_season(realm.renamed, view)
    if len(renamed) >= A_SEASON:
        raise Refusal(f"A realm gives at most {A_SEASON} new names to its provinces in a season. Wait for the next.")
    if province.occupier:
        raise Refusal(f"{province.name} is occupied, so no new name would be heeded. Free it first.")
    taken = naming.names_in_use(play)
    for own in filter(None, (province.name, province.first_name)):
        taken.remove(own)
    name, was = names.new_name(typed, taken), province.name
    if not any(letter.isalpha() for letter in name):
        raise Refusal("A province's name needs a letter, so that everyone can type it.")
    if name == own_words.bare(was):
        raise Refusal(f"It is already called {name}.")
    first = province.first_name or was
    give_name(play.game, province, name if name == first else own_words.marked(name))
    province.first_name, realm.renamed = "" if name == first else first, [*renamed, play.date]
    renaming = ProvinceRenamed(realm=realm.name, was=was, province=province.name, first_name=first)
    play.tell(renaming, EVERYONE, [realm.id])


def give_name(game: Game, province: Province, name: str) -> None:
    """The stories, ambitions, designs and questions that speak of it follow. What has been told stays as it was."""
    was, province.name = province.name, name
    for beat in (beat for story in game.storylines.values() for beat in story.beats if beat.place == was):
        beat.place = name
    if was.islower():  # It could be taken for an id.
        return
    # Another name, or somebody's own words, may hold this one.
    others = sorted((other for other in _other_names(game) if was in other), key=len, reverse=True)
    kept = "|".join([*map(re.escape, others), "(?!)"])
    pattern = re.compile(rf"(?<![\w-])(?:{kept}|(?P<it>{re.escape(was)}))(?![\w-])|{own_words.WHOLE.pattern}")
    telling = [game.storylines, game.decisions, game.threads, game.memories, game.crises, game.rivals]
    telling += [part for realm in game.realms.values() for part in (realm.ambitions, realm.aims)]
    reworded(telling, lambda text: pattern.sub(lambda found: name if found["it"] else found[0], text))


def _other_names(game: Game) -> set[str]:
    places = (*game.polities(), *game.provinces.values())
    people = [officer.name for realm in game.realms.values() for officer in realm.officers.values()]
    people += [rival.ruler for rival in game.rivals.values()]
    return {*people, *(name for place in places for name in (place.name, place.culture, place.religion))}
