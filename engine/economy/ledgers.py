"""The Ledgers step: each realm's figures are written down as they stand."""

from engine.core.characteristics import military, wealth
from engine.core.play import Play
from engine.state.events import Fact, only


class LedgersClosed(Fact):
    figures: dict[str, int]  # by label


def close(play: Play) -> None:
    for realm in play.realms():
        view = play.view(realm)
        figures = {
            "Prosperity": realm.prosperity,
            "Enthusiasm": realm.enthusiasm,
            "Wealth": wealth(view).value,
            "Military": military(view).value,
            "Legitimacy": realm.legitimacy,
            "Coin": realm.coin,
            "Grain": realm.grain,
            "Pops": sum(province.pops for province in view.provinces),
        }
        play.tell(LedgersClosed(figures=figures), only(realm.id))
