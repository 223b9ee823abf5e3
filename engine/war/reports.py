"""What each side learns of a battle that it has fought."""

from engine.core.effects import pairs
from engine.core.play import Play
from engine.court import secrets
from engine.state.events import Fact
from engine.war.aftermath import Camp
from engine.war.fight import Showing
from engine.war.fronts import Front
from engine.war.marshal import Host


class BattleReported(Fact):
    """A battle's figures and dice, as one side saw them."""

    province: str
    won: bool
    commander: str
    skill: list[tuple[str, int]]
    strength: int
    ours: list[tuple[str, int]]
    enemy: str
    enemy_strength: int
    theirs: list[tuple[str, int]]  # only after Espionage
    rounds: list[tuple[Showing, Showing]]
    spent: dict[str, int] = {}  # the reader's Military, by the Horde that it bought


def send(play: Play, front: Front, camp: Camp, foe: Camp, won: bool, cause: str) -> None:
    """To each realm in the camp or, if it has only rivals, to the GM."""
    readers = [host.party for host in camp.hosts if host.party in play.game.realms]
    for reader in readers or [""]:
        report = BattleReported(
            province=front.land.name,
            won=won,
            commander=camp.side.odds.who,
            skill=pairs(camp.side.odds.parts) if reader in (camp.leader.id, "") else [],
            strength=camp.strength,
            ours=_listed(play, camp.hosts, [reader or camp.leader.id]),
            enemy=foe.leader.name,
            enemy_strength=foe.strength,
            theirs=_spies_list(play, reader, foe),
            rounds=list(zip(camp.side.rounds, foe.side.rounds, strict=True)),
            spent=next((host.spent for host in camp.hosts if host.party == reader), {}),
        )
        play.tell(report, play.privately(reader), cause=cause)


def _spies_list(play: Play, reader: str, foe: Camp) -> list[tuple[str, int]]:
    spy = play.game.realms.get(reader)
    known = [host.party for host in foe.hosts if spy and secrets.has_spied(play, spy, play.game.polity(host.party))]
    return _listed(play, foe.hosts, known) if known else []


def _listed(play: Play, hosts: list[Host], in_full: list[str]) -> list[tuple[str, int]]:
    return [
        line
        for host in hosts
        for line in (
            pairs(host.strength.parts)
            if host.party in in_full
            else [(play.game.polity(host.party).name, host.strength.value)]
        )
    ]
