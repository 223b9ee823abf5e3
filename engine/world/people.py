"""Officers joining a realm, and leaving it."""

from engine.core.effects import total
from engine.core.play import Play
from engine.rules.effects import Figure
from engine.state.events import Fact, only
from engine.state.holder import figures_of
from engine.state.officer import OPEN, SETTLED, Officer
from engine.state.realm import Realm
from engine.world.naming import people_in_play, person_name

ADVENTURER = "adventurer"
_FEW_REALMS = 6


class CultistPlanted(Fact):
    officer: str
    realm: str


def new_officer(play: Play, realm: Realm, post: str, name: str | None = None) -> Officer:
    """Add an officer to the realm's roster, made to the pattern of a post."""
    pattern, new = play.rules.posts[post], play.rules.new_officers
    officer_id = play.game.new_id(realm.id, "f")
    dice = play.dice("new officer", realm.id, officer_id)
    adventurer = post == ADVENTURER
    # Rulers and the like are public, so a table of a few realms should not hear one name for two people.
    taken = people_in_play(play) if len(play.game.realms) <= _FEW_REALMS else [o.name for o in realm.officers.values()]
    officer = Officer(
        id=officer_id,
        name=name or person_name(play, dice, taken, realm.culture),
        realm=realm.id,
        adventurer=adventurer,
        post=post,
        title="" if adventurer else pattern.name,
        age=figures_of(Officer)["age"].clamp(new.youngest + dice.roll(new.age_dice, 10)),
        characteristics={
            key: new.main_characteristic if key == pattern.main else new.other_characteristics
            for key in play.rules.characteristics
        },
        skills=dict(pattern.skills),
        fate=new.adventurer_fate if adventurer else new.aide_fate,
        tier=figures_of(Officer)["tier"].clamp(1 + total(play.view(realm), Figure.RECRUIT_TIER, [post]).value),
        sheet=OPEN if adventurer else SETTLED,
        free_time=new.free_time if adventurer else 0,
    )
    realm.officers[officer.id] = officer
    if not adventurer:
        _plant_cultist(play, realm, officer)
    return officer


def discharge(play: Play, realm: Realm, officer: Officer) -> None:
    """Take an officer off the roster and out of every crew. An order that they led lapses when its step comes."""
    del realm.officers[officer.id]
    play.game.covert.cultists.pop(officer.id, None)
    stand_down(realm, officer)
    realm.marriages = [marriage for marriage in realm.marriages if marriage.officer != officer.id]
    realm.children = [child for child in realm.children if child.officer != officer.id]
    if realm.heir == officer.id:
        realm.heir = None
    if realm.ruler == officer.id:
        realm.ruler = None


def stand_down(realm: Realm, officer: Officer) -> None:
    """Whatever they assist with goes on without them."""
    for order in realm.orders:
        order.assistants = [assistant for assistant in order.assistants if assistant != officer.id]


def _plant_cultist(play: Play, realm: Realm, aide: Officer) -> None:
    """A neighbour's cult may have got to a new Aide first. The dice are the neighbour's, so nothing shows."""
    for master in play.realms():
        view = play.view(master)
        chance = total(view, Figure.CULTIST_CHANCE).value
        if chance and realm.id in view.neighbours and play.dice("cultist", master.id, aide.id).chance(chance):
            play.game.covert.cultists[aide.id] = master.id
            play.tell(CultistPlanted(officer=aide.styled, realm=realm.name), only(master.id))
            return
