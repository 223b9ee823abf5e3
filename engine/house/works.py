"""What becomes of a House's works: they are built, given up, or lost with their province."""

from engine.base.refusal import Refusal
from engine.core import ledger
from engine.core.gate import deed
from engine.core.play import Play
from engine.core.view import View
from engine.house import books, ties
from engine.state.events import EVERYONE, Fact, only
from engine.state.house import Community, Fief, House, Site, Stronghold, Work
from engine.state.realm import Realm


class StrongholdRaised(Fact, weight=5):
    realm: str
    house: str
    holding: str
    province: str


class InvestmentOpened(Fact, weight=2):
    realm: str
    house: str
    holding: str
    province: str


def build(play: Play, realm: Realm, house: House, site: Site) -> None:
    """A month's work on a site, once it has all its points."""
    if site.finished or site.lacking:
        return
    ledger.change(play, site, "months", -1, "A month's building")
    if not site.months:
        site.finished = True
        is_stronghold = isinstance(site, Stronghold)
        news = StrongholdRaised if is_stronghold else InvestmentOpened
        holding = (play.rules.defense_holdings if is_stronghold else play.rules.wealth_holdings)[site.kind].name
        province = play.game.provinces[site.province].name
        play.tell(news(realm=realm.name, house=house.name, holding=holding, province=province), EVERYONE, [realm.id])


def write_off(play: Play) -> None:
    """What stood in a lost province is lost with its points. A suit for land that has changed hands is dropped."""
    for realm, house in books.houses(play):
        placed: list[Site | Fief | Community] = [*house.sites, *house.fiefs, *house.communities]
        for asset in placed:
            land = play.game.provinces[asset.province]
            if isinstance(asset, Fief) and not asset.finished:
                if land.owner not in (None, asset.sought_from):
                    books.release(play, house, asset, f"{land.name} has changed hands")
            elif land.owner != realm.id:
                lost = books.HouseAssetLost(asset=asset.name, why=f"{land.name} is no longer yours")
                books.forfeit(play, house, asset, f"Loss of {land.name}", play.tell(lost, only(realm.id)))
        house.grants = [key for key in house.grants if key in play.game.provinces and key not in realm.provinces]
        ties.muster(play, realm, house)


def unfinished(view: View, work_id: str) -> Work:
    for work in books.house_of(view).works:
        if work.id == work_id and not work.finished:
            return work
    raise Refusal("That is no longer under way. See /house show.")


@deed
def give_up(play: Play, realm: Realm, work_id: str) -> str:
    """Free the points of an unfinished work, and say what it was."""
    view = play.view(realm)
    work = unfinished(view, work_id)
    books.release(play, books.house_of(view), work, "the House has given it up")
    return work.name
