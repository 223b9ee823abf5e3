"""A running game's wars, pacts and designs, as a scenario has them."""

from collections.abc import Callable
from typing import Any, TypeVar

from engine.core.play import Play
from engine.scenario import carried, ties
from engine.scenario.draft import Draft
from engine.scenario.outline import DesignOutline, Outlined, PactOutline, WarOutline
from engine.state.decisions import DesignTerms
from engine.state.design import Design, Phase
from engine.state.rival import Rival
from engine.state.war import Pact, War

T = TypeVar("T", bound=Outlined)

Written = dict[str, Any]


def describe(play: Play, copy: Draft) -> Written:
    """Each is tried on the copy, since play can bring about what a GM may not decree."""

    def tried(what: str, make: Callable[[Draft, str, T], None], model: type[T], every: list[Written]) -> list[Written]:
        kept, lost = [], []
        for each in every:
            copy.mistakes.clear()
            make(copy, what, model.model_validate(each))
            if copy.mistakes:
                lost.append(each.get("rival") or each.get("name") or " and ".join(each["between"]))
            else:
                kept.append(each)
        copy.remarks.leave_out(f"{what} that could not begin as things stand", lost)
        return kept

    affairs, write = play.game.affairs, _Writer(play)
    designs = [write.design(rival, rival.design) for rival in play.rivals() if rival.design]
    return {
        "wars": tried("Wars", ties.wage, WarOutline, [*map(write.war, affairs.wars.values())]),
        "pacts": tried("Pacts", ties.sign, PactOutline, [*map(write.pact, affairs.pacts)]),
        "designs": tried("Designs", ties.plot, DesignOutline, designs),
    }


class _Writer:
    def __init__(self, play: Play) -> None:
        self.game, self.rules, self.labels = play.game, play.rules, carried.labels(play.game)

    def war(self, war: War) -> Written:
        sides = {"attackers": self._named(*war.attackers), "defenders": self._named(*war.defenders)}
        return {"name": war.name[:60]} | sides | {"saved": carried.of_a_holder(war, sides, self.labels)}

    def pact(self, pact: Pact) -> Written:
        written: Written = {"kind": self.rules.deals[pact.kind].name, "between": self._named(*pact.parties)}
        if pact.until:
            written["seasons"] = max(1, pact.until.seasons - self.game.date.next_turn().seasons + 1)
        if pact.coin:
            written["coin"] = pact.coin
        return written | {"saved": carried.of_a_holder(pact, ("kind", "parties", "until", "coin"), self.labels)}

    def design(self, rival: Rival, design: Design) -> Written:
        [against] = self._named(design.toward)
        written: Written = {"rival": rival.name, "kind": self.rules.designs[design.kind].name, "against": against}
        written |= {"reason": design.reason, "name": design.name}
        if design.against and design.against not in self.labels:  # Its third party has fallen.
            return written
        waiting = (decision.terms for decision in self.game.decisions.values())
        if any(isinstance(terms, DesignTerms) and terms.story == design.story for terms in waiting):
            design = design.altered(phase=Phase.SIGNS)  # The question stays behind, so it is put again.
        return written | {"saved": carried.of_a_holder(design, ["reason"], self.labels)}

    def _named(self, *keys: str) -> list[str]:
        return [self.game.polity(key).name for key in keys]
