"""What the steward does not do again until something has had time to change."""

from engine.base.calendar import Date
from engine.core.view import View
from engine.economy.acts import SetTaxes
from engine.state.orders import Order
from engine.war import acts, deals

# In seasons.
_BEFORE_ASKING_AGAIN = 8
_BEFORE_RAISING_TAXES = 8
_BEFORE_EASING_TAXES = 4
_INTELLIGENCE_KEEPS = 6


def too_soon(view: View, order: Order) -> bool:
    """For an act. A rival that has said no is asked again early only if it has warmed since."""
    realm, levels = view.realm, view.rules.tax_levels
    if order.kind == acts.Propose.key and (rebuff := deals.last_rebuff(view, order.name, order.target)):
        warmer = realm.relations.get(order.target_id, 0) > rebuff.feeling
        return not warmer and _within(view, rebuff.date, _BEFORE_ASKING_AGAIN)
    if order.kind == SetTaxes.key and order.target in levels:
        raises = levels[order.target].percent > levels[realm.tax].percent
        return raises and _within(view, realm.tax_set, _BEFORE_RAISING_TAXES)
    return False


def taxes_are_new(view: View) -> bool:
    return _within(view, view.realm.tax_set, _BEFORE_EASING_TAXES)


def knows_enough_of(view: View, rival: str) -> bool:
    figures = learnt.rival if (learnt := view.realm.learnt.get(rival)) else None
    return _within(view, figures.date if figures else None, _INTELLIGENCE_KEEPS)


def _within(view: View, then: Date | None, seasons: int) -> bool:
    return then is not None and view.date.next_turn().seasons - then.seasons < seasons
