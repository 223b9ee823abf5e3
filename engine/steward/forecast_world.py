"""A game made up from one realm's view: its own affairs as they are, its neighbourhood as it looks, and guesses."""

from msgspec.structs import asdict

from engine.base.dice import Dice
from engine.core.known import KnownProvince, KnownRealm
from engine.core.view import View
from engine.rivals.estimates import supposed_power
from engine.rivals.move import decision_kind
from engine.rules.outcomes import Outcome, Stakes
from engine.state.decisions import Decision
from engine.state.design import Design, Phase
from engine.state.game import Game
from engine.state.learnt import Learnt
from engine.state.province import Province
from engine.state.rival import POOR, RICH, STEADY, Rival
from engine.state.war import Affairs
from engine.steward.answers import last_to_demand
from engine.story import factions, scenes

MOST_ACTORS = 8  # however large the world, so few of its realms make moves
_UNUSED = 1_000_000


class _Imagined(Game):
    def count(self, owner: str, kind: str) -> int:
        """The real counters are secret, so these start where no id that is in use can be."""
        return _UNUSED + super().count(owner, kind)


def imagine(view: View, seed: int) -> Game:
    """Everyone else is a rival, other players too. Those far off stand still, and only their capitals are drawn."""
    realm, dice = view.realm.copied(), Dice(seed, "guesses")
    realm.ambitions, realm.aims, realm.feats = {}, [], []  # They name places that it may leave out.
    partners = _partners(view)
    actors = [key for key in partners if key in view.polities][:MOST_ACTORS]
    places = _places(view, partners, actors)
    game = _Imagined(
        seed=seed,
        date=view.date,
        settings=view.settings.altered(),
        realms={realm.id: realm},
        figures={key: view.own_figures(key) for key in (realm.id, *realm.provinces, *realm.officers)},
        threads={key: thread.copied() for key, thread in view.threads.items()},
        fealties={key: fealty.altered() for key, fealty in view.fealties.items()},
    )
    for key in partners:
        game.rivals[key] = _rival(view, view.polity(key), places, dice, acts=key in actors)
    present = {realm.id, *partners}
    own = {province.id: province.copied() for province in view.provinces}
    for key in places:
        province = own.get(key) or _province(view, view.land(key))
        province.neighbours = [near for near in province.neighbours if near in places]
        if not present.issuperset(filter(None, (province.occupier, province.besieger))):
            province.occupier = province.besieger = None
        game.provinces[key] = province
    for key in actors:
        game.rivals[key].design = _design(view, key, game)
    game.affairs = _affairs(view, present, set(places))
    game.decisions = {key: _decision(view, decision) for key, decision in view.decisions.items()}
    return game


def _partners(view: View) -> list[str]:
    """Everyone whom the realm's own affairs name, the most pressing first."""
    realm, affairs = view.realm, view.affairs
    named = [
        *affairs.enemies(realm.id),
        *sorted(view.neighbours, key=lambda key: -abs(realm.relations.get(key, 0))),
        *affairs.comrades(realm.id),
        *(pact.other(realm.id) for pact in affairs.pacts_of(realm.id)),
        *(party for payment in realm.payments for party in (payment.payer, payment.payee)),
        *(loan.lender for loan in realm.loans.values()),
        *(order.target for order in realm.orders),
        *(view.land(order.target).owner for order in realm.orders if order.target and order.target in view.lands),
        *(view.land(army.province).owner for army in realm.armies.values()),
        *(thread.scene.other for thread in view.threads.values()),
        *(decision.scene.other for decision in view.decisions.values()),
        *(matter.scene.other for matter in realm.matters),
        *(omen.scene.other for omen in realm.omens),
        *view.fealties,
    ]
    return [key for key in dict.fromkeys(named) if key and key in view.names and key != realm.id]


def _places(view: View, partners: list[str], actors: list[str]) -> dict[str, None]:
    realm, owners = view.realm, {None, view.realm.id, *partners}
    wanted = [
        *realm.provinces,
        *(near for province in view.provinces for near in province.neighbours),
        *(key for actor in actors for key in view.polity(actor).provinces),
        *(view.polity(key).capital for key in partners if key in view.polities),
        *(army.province for army in realm.armies.values()),
        *(order.target for order in realm.orders),
    ]
    return dict.fromkeys(key for key in wanted if key and key in view.lands and view.lands[key].owner in owners)


def _province(view: View, land: KnownProvince) -> Province:
    commoners, burghers = view.rules.world.pops_in(land.halves)
    return Province.from_data(asdict(land) | {"commoners": commoners, "burghers": burghers})


def _rival(view: View, known: KnownRealm, places: dict[str, None], dice: Dice, *, acts: bool) -> Rival:
    rules, feeling = view.rules, view.realm.relations.get(known.id, 0)
    learnt = view.realm.learnt.get(known.id, Learnt())
    likely = rules.world.hostile_temperaments if feeling <= rules.rival_picking.hostile else list(rules.temperaments)
    seen = [key for key in rules.temperaments if learnt.temperament and key == learnt.temperament.row]
    return Rival(
        id=known.id,
        name=known.name,
        rank=known.rank,
        ruler=known.ruler,
        culture=known.culture,
        religion=known.religion,
        capital=known.capital,
        provinces=[key for key in known.provinces if key in places],
        founded=view.date,
        relations={view.realm.id: feeling},
        legitimacy=min(100, rules.ranks[known.rank].legitimacy + dice.roll(3, 10)),
        temperament=dice.pick(seen or likely),
        treasury=dice.pick([learnt.rival.treasury] if learnt.rival else [POOR, STEADY, RICH]),
        field_power=supposed_power(view, known.id) * (75 + dice.d(50)) // 100,
        fear=view.fear_of(known.id),
        scripted=not (acts and known.is_rival),  # The dice never speak for another player.
    )


def _design(view: View, rival: str, game: Game) -> Design | None:
    """One on the realm whose aim is known goes straight to its deed."""
    known = view.design_of(rival)
    if not (known and known.aim and known.toward == view.reader) or known.at_war:
        return None
    if known.against not in (None, *game.rivals) or known.province not in (None, *game.provinces):
        return None
    return Design(
        id=f"{rival}.design",
        name=known.name,
        kind=known.aim.kind,
        toward=known.toward,
        against=known.against,
        province=known.province,
        holder=view.land(known.province).owner if known.province else None,
        began=view.date,
        phase=Phase.ASKED,
        seasons_left=known.aim.due.seasons - view.date.next_turn().seasons + 1,
        chance=known.aim.chance,
    )


def _affairs(view: View, present: set[str], places: set[str]) -> Affairs:
    """The first month's tidying would drop whoever is absent, but defaults fall due before it."""
    affairs = view.affairs.copied()
    for war in affairs.wars.values():
        war.attackers, war.defenders = ([p for p in side if p in present] for side in (war.attackers, war.defenders))
    affairs.wars = {key: war for key, war in affairs.wars.items() if war.attackers and war.defenders}
    affairs.attacks = [one for one in affairs.attacks if one.attacker in present and one.province in places]
    affairs.pacts = [pact for pact in affairs.pacts if present.issuperset(pact.parties)]
    return affairs


def _decision(view: View, asked: Decision) -> Decision:
    """Where its stakes are hidden, the default does what the rules say in the open, and no more."""
    decision = asked.copied()
    if decision.terms:
        return decision
    moves = (row for row in view.rules.moves.values() if decision.kind == decision_kind(row.does))
    outcome = next((row.otherwise for row in moves), Outcome())
    if decision.kind == factions.DEMAND:
        outcome = Outcome(factions={last_to_demand(view): view.rules.demanding.refused})
    for option in decision.options:
        option.stakes = option.stakes or Stakes(outcome=outcome)
    decision.kind = scenes.EVENT
    return decision
