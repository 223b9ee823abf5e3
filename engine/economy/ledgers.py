"""The Ledgers step: each realm's figures are written down as they stand."""

from typing import Annotated

from pydantic import Field

from engine.core.characteristics import military, wealth
from engine.core.play import Play
from engine.state.events import Fact, only

_Charted = Annotated[int, Field(gt=-(2**53), lt=2**53)]  # what a float holds exactly


class LedgersClosed(Fact):
    prosperity: _Charted
    enthusiasm: _Charted
    wealth: _Charted
    military: _Charted
    legitimacy: _Charted
    coin: _Charted
    grain: _Charted
    pops: _Charted


def close(play: Play) -> None:
    for realm in play.realms():
        view = play.view(realm).still()
        closed = LedgersClosed(
            prosperity=realm.prosperity,
            enthusiasm=realm.enthusiasm,
            wealth=wealth(view).value,
            military=military(view).value,
            legitimacy=realm.legitimacy,
            coin=realm.coin,
            grain=realm.grain,
            pops=sum(province.pops for province in view.provinces),
        )
        play.tell(closed, only(realm.id))
