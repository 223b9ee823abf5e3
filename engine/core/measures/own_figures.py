"""The GM's own figures, as in `figure:regency`."""

from collections.abc import Callable

from engine.core.measures.measure import Measure, Subject, keyed
from engine.state import own_figures
from engine.state.holder import Holder


def _of(bearer: Callable[[Subject], Holder]) -> dict[str, Measure]:
    return {"figure": keyed("{}", "figures", lambda s, key: own_figures.number(s.game, s.rules, bearer(s), key))}


REALM, PROVINCE, OFFICER = _of(lambda s: s.polity), _of(lambda s: s.province), _of(lambda s: s.officer)
