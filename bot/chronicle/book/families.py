"""A realm's rulers and their kin, as a tree."""

from dataclasses import dataclass, field

from bot.chronicle.book.rulers import Line
from engine.core.view import View


@dataclass
class Kin:
    name: str
    born: int | None = None
    reigned: list[str] = field(default_factory=list)
    spouses: list[str] = field(default_factory=list)
    children: list["Kin"] = field(default_factory=list)

    @property
    def dates(self) -> str:
        return ", ".join([*([f"born {self.born}"] if self.born else []), *(f"ruled {years}" for years in self.reigned)])


def family_tree(view: View, line: Line) -> list[Kin]:
    """Whoever has no parent in it: the rulers in their order, and then the rest."""
    roots: list[Kin] = []
    latest: dict[str, Kin] = {}  # of each name

    def called(name: str) -> Kin:
        if name not in latest:
            roots.append(latest.setdefault(name, Kin(name)))
        return latest[name]

    for couple in view.couples(line.id):
        name, _, spouse = couple.names.rpartition(" and ")
        parent = called(name or spouse)
        parent.spouses += [spouse] if name else []
        for child, born in couple.children:
            latest[child] = Kin(child, born.game_year)
            parent.children.append(latest[child])
    for reign in line.reigns:
        kin = called(reign.ruler)
        if kin.born and kin.born > reign.began:  # a namesake, born since
            kin = next((root for root in roots if root.name == reign.ruler), None) or Kin(reign.ruler)
            roots += [] if kin in roots else [kin]
        kin.reigned.append(reign.years)
    order = [reign.ruler for reign in line.reigns]
    return sorted(roots, key=lambda kin: order.index(kin.name) if kin.name in order else len(order))
