"""The one way to give a realm Renown, or to take it away."""

from engine.core import ledger
from engine.core.play import Play
from engine.state.realm import Realm
from engine.state.renown import Feat, Prize

FEATS_KEPT = 40


def grant(
    play: Play,
    realm: Realm,
    amount: int,
    what: str,
    sphere: str,
    cause: str | None = None,
    *,
    secret: bool = False,
    prize: Prize | None = None,
) -> None:
    """`what` completes "Aldmark …", and the standings may quote it unless it is secret. The news is the caller's.

    Secret Renown waits for the year's end, or a rise in the standings would say who was behind this season's plot.
    """
    ledger.change(play, realm, "unsung" if secret else "renown", amount, f"It {what}", cause=cause)
    if amount > 0:
        realm.feats.append(Feat(what=what, sphere=sphere, renown=amount, date=play.today, secret=secret, prize=prize))
        # Each sort has its own limit, so that a secret feat never pushes a known one out of sight.
        alike = [feat for feat in realm.feats if feat.secret == secret]
        if len(alike) > FEATS_KEPT:
            realm.feats.remove(min(alike, key=lambda feat: feat.renown))


def count_unsung(play: Play) -> None:
    """Add what was won in secret to each realm's Renown, as one sum with no reason given."""
    for _, realm in sorted(play.game.realms.items()):
        amount = -ledger.put(play, realm, "unsung", 0, "The year's reckoning")
        ledger.change(play, realm, "renown", amount, "The year's reckoning")
