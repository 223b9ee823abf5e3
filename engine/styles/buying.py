"""What each style buys with coin alone."""

from engine.rules.ambitions import Exploit
from engine.spending import subsidies
from engine.steward import spending
from engine.steward.plan import Plan
from engine.styles import renown
from engine.styles.style import Style


def buy(style: Style, plan: Plan) -> None:
    spending.spend(plan, [_USES[name] for name in style.buys])


def subsidy(plan: Plan) -> None:
    """Against the leading player where it can be, and only while it would be a great deed."""
    view, realm, key = plan.view, plan.realm, subsidies.Subsidise.key
    if not renown.for_exploit(plan, Exploit.SUBSIDIES):
        return
    for mark in subsidies.Subsidise().targets(view, key):
        if (paid := subsidies.willing(view, mark.id)) is None:
            continue
        occasion = view.names[paid] if view.is_rival(mark.id) else mark.id
        if f"{key} {occasion}" not in realm.honoured and plan.act(key, f"{mark.name} stands in our way.", mark.id):
            return


_USES: dict[str, spending.Use] = {
    "relief": spending.relief,
    "works": spending.public_works,
    "monument": spending.monument,
    "retinue": spending.retinue,
    "subsidy": subsidy,
}
