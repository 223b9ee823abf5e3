"""When a realm's players can change nothing: once it has fallen, and after an undo."""

from engine.base.refusal import Refusal
from engine.state.realm import Realm


def check_may_act(realm: Realm) -> None:
    """For orders, answers and all that takes effect at once."""
    check_standing(realm)
    if realm.orders_locked:
        raise Refusal(
            "Your orders and answers are locked, because the last tick was undone and the same dice will fall. "
            "Ask the GM."
        )


def check_standing(realm: Realm) -> None:
    if not realm.standing:
        raise Refusal(f"{realm.name} has fallen. Leave it with /realm leave, then found or join another.")
