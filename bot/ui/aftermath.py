"""What a player's change has done besides what they asked for, which their next card tells them."""

from bot.model.change import Change
from bot.text.orders import upsets
from engine.core.orders.reckoning import Reckoning
from engine.handlers import ORDERS


class Aftermath:
    """Made before the change. Every deed and answer passes here, so none can spoil an order unremarked."""

    def __init__(self, change: Change, user: int, *, reckon: bool = True) -> None:
        self._change, self._user = change, user
        seat = change.campaign.seats.get(user)
        self._was_away = bool(seat and seat.away)
        self._before = self._reckon() if reckon else None

    def notes(self) -> list[str]:
        seat, before = self._change.campaign.seats.get(self._user), self._before
        back = (
            ["You are no longer away, so the steward stands down."] if self._was_away and seat and not seat.away else []
        )
        after = self._reckon() if before else None
        return [*back, *(upsets(before, after) if before and after else ())]

    def _reckon(self) -> Reckoning | None:
        seat, play = self._change.campaign.seats.get(self._user), self._change.play
        realm = play.game.realms.get(seat.realm) if seat else None
        return ORDERS.reckon(play.view(realm)) if realm and realm.orders else None
