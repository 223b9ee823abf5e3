"""Ready-made officers."""

from engine.play import Play
from engine.state.officer import Officer
from engine.state.realm import Realm
from engine.world.naming import people_in_play, person_name

ADVENTURER = "adventurer"


def new_officer(play: Play, realm: Realm, post: str, name: str | None = None) -> Officer:
    """Add an officer to the realm's roster, made to the pattern of a post."""
    pattern, new = play.rules.posts[post], play.rules.new_officers
    officer_id = play.game.new_id(realm.id, "f")
    dice = play.dice("new officer", realm.id, officer_id)
    adventurer = post == ADVENTURER
    # Rulers and the like are public, so a table of a few realms should not hear one name for two people.
    taken = people_in_play(play) if len(play.game.realms) <= 6 else [o.name for o in realm.officers.values()]
    officer = Officer(
        id=officer_id,
        name=name or person_name(play, dice, taken),
        realm=realm.id,
        adventurer=adventurer,
        post=post,
        title="" if adventurer else pattern.name,
        age=new.youngest + dice.roll(new.age_dice, 10),
        characteristics={
            key: new.main_characteristic if key == pattern.main else new.other_characteristics
            for key in play.rules.characteristics
        },
        skills=dict(pattern.skills),
        fate=new.adventurer_fate if adventurer else new.aide_fate,
    )
    realm.officers[officer.id] = officer
    return officer
