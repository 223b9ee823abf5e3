"""How a feature tells `/why` of a figure that is worked out."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from engine.core.effects import Total


@dataclass(frozen=True)
class Explanation:
    """`total(view)` or, with `per_province`, `total(view, province)`. `module` names a setting."""

    label: str
    total: Callable[..., Total]
    _: KW_ONLY
    per_province: bool = False
    halves: bool = False
    module: str | None = None
