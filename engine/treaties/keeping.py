"""Treaties in force: tribute that is missed, terms that run out, and the GM's word against one."""

from collections.abc import Mapping

from engine.base.refusal import Refusal
from engine.core import storylines
from engine.core.gate import deed
from engine.core.play import Play
from engine.core.view import View
from engine.economy.payments import PaymentMissed
from engine.rules.war import Gives
from engine.state.events import Fact, events_of
from engine.state.realm import Realm
from engine.state.treaty import Treaty
from engine.war import pacts


class TreatyEnded(Fact, weight=3):
    realm: str
    other: str
    treaty: str
    at_war: bool


class TreatyVoided(Fact, weight=4):
    realm: str
    other: str
    treaty: str


def on_record(treaties: Mapping[str, Treaty], treaty_id: str) -> Treaty:
    if treaty_id not in treaties:
        raise Refusal("That treaty is no longer on record.")
    return treaties[treaty_id]


def binding(view: View, treaty_id: str) -> Treaty:
    """One that the reader could break."""
    treaty = view.treaties.get(treaty_id)
    if not (treaty and view.reader in treaty.parties and pacts.under(view, treaty)):
        raise Refusal("That treaty no longer binds you.")
    return treaty


@deed
def renounce(play: Play, realm: Realm, treaty_id: str) -> None:
    view = play.view(realm)
    pacts.break_pacts(play, realm, pacts.under(view, binding(view, treaty_id)))


def enforce(play: Play) -> None:
    """Tribute that has just gone unpaid breaks its treaty."""
    for pact in [pact for pact in play.game.covert.pacts if play.rules.deals[pact.kind].gives is Gives.TRIBUTE]:
        missed = (one for one in events_of(PaymentMissed, play.events) if one.date == play.date)
        if any(one.fact.agreement == pact.kind and one.about == pact.parties for one in missed):
            pacts.break_pacts(play, play.game.polity(pact.parties[0]), [pact])


def review(play: Play) -> None:
    """One that no longer binds is kept on record for a while, where spies can still find it."""
    for treaty in list(play.game.treaties.values()):
        if treaty.binds and not pacts.under(pacts.with_secrets(play), treaty):
            one, other = (play.game.polity(party).name for party in treaty.parties)
            treaty.binds, at_war = False, play.game.affairs.at_war(*treaty.parties)
            ended = TreatyEnded(realm=one, other=other, treaty=treaty.name, at_war=at_war)
            play.tell(ended, pacts.audience(play, treaty), treaty.parties, story=treaty.story)
            storylines.close(play, treaty.story, "A war swept it away." if at_war else "Both sides kept it to the end.")
        if not treaty.binds and play.date.seasons - treaty.signed.seasons >= play.rules.treaty_making.kept_seasons:
            del play.game.treaties[treaty.id]


def void(play: Play, treaty_id: str) -> Treaty:
    """The GM ends its lasting terms, at no cost to anyone. What has changed hands stays where it is."""
    treaty = on_record(play.game.treaties, treaty_id)
    one, other = (play.game.polity(party).name for party in treaty.parties)
    voided = TreatyVoided(realm=one, other=other, treaty=treaty.name)
    event = play.tell(voided, pacts.audience(play, treaty), treaty.parties, story=treaty.story)
    pacts.end_treaty(play, treaty, "It was declared void.", event)
    return treaty
