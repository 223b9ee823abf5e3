"""Builds the game that an outline describes, going on past each mistake so that all are reported at once."""

from engine.ambitions import granting, offers
from engine.base import names
from engine.base.refusal import Refusal
from engine.core.orders.crew import find_officer
from engine.core.play import Play
from engine.gm import homebrew
from engine.gm.additions import affairs
from engine.gm.additions.designs import decree
from engine.gm.mistakes import Faulty
from engine.realms import founding
from engine.rules import load_rules
from engine.scenario import layout
from engine.scenario.draft import Draft, put
from engine.scenario.outline import MOST_BORDERS, Outline, ProvinceOutline, RealmOutline, RivalOutline
from engine.state.game import Game, GameSettings
from engine.state.province import Province
from engine.state.realm import Realm
from engine.state.rival import Rival
from engine.world import land, naming, neighbours, seas
from engine.world.people import ADVENTURER, new_officer

_USUAL_PROVINCES = 3


def build(outline: Outline, seed: int) -> Game:
    """Raises Faulty, with every mistake."""
    try:
        overrides = homebrew.revise({}, outline.rules) if outline.rules else {}
    except Faulty as faulty:
        raise Faulty([(f"rules.{place}", what) for place, what in faulty.mistakes]) from None
    settings = GameSettings(estates=outline.estates, houses=outline.houses, wars=outline.declaring_war)
    game = Game(seed=seed, date=outline.date, settings=settings, overrides=overrides, rival_neighbours=0)
    _Builder(Play(game, load_rules(overrides)), outline).build()
    return game


class _Builder:
    def __init__(self, play: Play, outline: Outline) -> None:
        self.play, self.game, self.rules, self.outline = play, play.game, play.rules, outline
        self.draft = Draft(play)
        self.outlines: dict[str, ProvinceOutline] = {}  # by province id

    def build(self) -> None:
        outline = self.outline
        if not (outline.provinces or outline.realms or outline.rivals):
            raise Faulty([("", "A scenario has [[provinces]], [[realms]] or [[rivals]]. Rules go to /game rules")])
        self._check_names()
        for each in outline.provinces:
            self.outlines[self._province(each.name).id] = each
        for key, each in self.outlines.items():
            self._border(self.game.provinces[key], each)
        for realm in outline.realms:
            self._realm(realm)
        for rival in outline.rivals:
            self._rival(rival)
        self._check_owners()
        self._tie()
        for key, province in self.game.provinces.items():
            self._furnish(province, self.outlines.get(key) or ProvinceOutline(name=province.name))
        self.draft.stop_if_faulty()
        layout.lay_out(self.play)
        seas.join_coasts(self.play)
        for founded, written in zip(self.game.realms.values(), outline.realms, strict=True):
            founding.open_for_play(self.play, founded)
            self.draft.fill(f"realms.{founded.name}", founded, written, modules=True)
        self._designs()
        self.draft.stop_if_faulty()
        # Opening works some figures out, such as unrest, and those that the GM gave come first.
        put(self.draft.figures)
        for founded, written in zip(self.game.realms.values(), outline.realms, strict=True):
            self._aspire(founded, written.ambitions)
        self.draft.stop_if_faulty()

    def _aspire(self, realm: Realm, ambitions: list[str]) -> None:
        for typed in ambitions:
            with self.draft.at(f"realms.{realm.name}.ambitions"):
                granting.give(self.play, realm, typed)
        offers.draw(self.play, realm)  # again, now that its figures are final

    def _designs(self) -> None:
        for number, design in enumerate(self.outline.designs, 1):
            place = f"designs, number {number}"
            for kind in self.draft.rows(place, [design.kind], self.rules.designs, "design"):
                with self.draft.at(place):
                    rival = self.draft.find(design.rival, (Rival,), "rival")
                    toward = self.game.polity(self.draft.polity(design.against).id)
                    decree(self.play, rival, kind, toward, design.reason)

    def _check_names(self) -> None:
        seen: set[str] = set()
        for table in ("provinces", "realms", "rivals"):
            for each in getattr(self.outline, table):
                if names.fold(each.name) in seen:
                    self.draft.mistakes.append(
                        (f"{table}.{each.name}", "Another province, realm or rival has this name")
                    )
                seen.add(names.fold(each.name))

    def _province(self, name: str) -> Province:
        key = f"p{self.game.count('world', 'province')}"
        terrain = self.play.dice("terrain", "world", key).pick(self.rules.world.terrains)
        province = Province(id=key, name=name, position=(0, 0), terrain=terrain, culture="", religion="")
        self.game.provinces[key] = province
        self.draft.know(province)
        return province

    def _border(self, province: Province, outline: ProvinceOutline) -> None:
        for typed in outline.neighbours:
            with self.draft.at(f"provinces.{province.name}.neighbours"):
                if (other := self.draft.find(typed, (Province,), "province")) is province:
                    raise Refusal("A province does not border itself.")
                land.join(province, other)
                if max(len(province.neighbours), len(other.neighbours)) > MOST_BORDERS:
                    raise Refusal(f"A province has at most {MOST_BORDERS} borders, and this is one too many.")

    def _lands(self, place: str, outline: RealmOutline | RivalOutline) -> list[Province]:
        lands: dict[str, Province] = {}
        for typed in outline.provinces:
            with self.draft.at(f"{place}.provinces"):
                province = self.draft.find(typed, (Province,), "province")
                if province.owner:
                    raise Refusal(f"{province.name} already belongs to {self.game.polity(province.owner).name}.")
                lands[province.id] = province
        for key, written in self.outlines.items():
            if names.fold(written.owner or "") == names.fold(outline.name) and not self.game.provinces[key].owner:
                lands[key] = self.game.provinces[key]
        if lands:
            return list(lands.values())
        dice = self.play.dice("place names", "world", outline.name)
        return [self._province(naming.place_name(self.play, dice)) for _ in range(_USUAL_PROVINCES)]

    def _check_owners(self) -> None:
        for key, written in self.outlines.items():
            with self.draft.at(f"provinces.{written.name}.owner"):
                if written.owner and (owner := self.draft.polity(written.owner)).id != self.game.provinces[key].owner:
                    raise Refusal(f"This says {owner.name}, but another realm or rival lists the province.")

    def _realm(self, outline: RealmOutline) -> None:
        place, rules = f"realms.{outline.name}", self.rules
        governments = self.draft.rows(f"{place}.government", [outline.government], rules.governments, "government")
        government = governments[0] if governments else None
        realm = founding.new_realm(self.play, outline.name, self._lands(place, outline), government, None, None)
        self.draft.know(realm)
        if outline.civics is not None:
            realm.civics = self.draft.rows(f"{place}.civics", outline.civics, rules.civics, "civic")
        for civic in (rules.civics[key] for key in realm.civics):
            if civic.government not in (None, realm.government):
                needs = rules.governments[str(civic.government)].name
                self.draft.mistakes.append((f"{place}.civics", f"{civic.name} needs the government {needs}"))
        realm.constructions = self.draft.rows(
            f"{place}.constructions", outline.constructions, rules.constructions, "Construction"
        )
        for army in realm.armies.values():
            army.companies = army.companies if outline.companies is None else outline.companies
        self._staff(place, realm, outline)
        self.draft.fill(place, realm, outline)

    def _staff(self, place: str, realm: Realm, outline: RealmOutline) -> None:
        """Any of the usual posts that the outline leaves empty is filled."""
        for each in outline.officers:
            here = f"{place}.officers.{each.name}"
            for post in self.draft.rows(f"{here}.post", [each.post], self.rules.posts, "post"):
                with self.draft.at(here):
                    names.new_name(each.name, (officer.name for officer in realm.officers.values()))
                officer = new_officer(self.play, realm, post, each.name)
                officer.conditions = self.draft.rows(
                    f"{here}.conditions", each.conditions, self.rules.conditions, "condition"
                )
                self.draft.fill(here, officer, each)
        for post in (*self.rules.new_realm.aides, ADVENTURER):
            if all(officer.post != post for officer in realm.officers.values()):
                new_officer(self.play, realm, post)
        realm.ruler = next(key for key, officer in realm.officers.items() if officer.post == ADVENTURER)
        if outline.ruler:
            with self.draft.at(f"{place}.ruler"):
                realm.ruler = find_officer(self.play.view(realm), outline.ruler).id

    def _rival(self, outline: RivalOutline) -> None:
        place, rules, dice = f"rivals.{outline.name}", self.rules, self.play.dice("identity", "world", outline.name)
        temperaments = self.draft.rows(f"{place}.temperament", [outline.temperament], rules.temperaments, "temperament")
        ranks = self.draft.rows(f"{place}.rank", [outline.rank], rules.ranks, "rank") or rules.world.rival_ranks
        lands, temperament = self._lands(place, outline), dice.pick(temperaments or list(rules.temperaments))
        rival = neighbours.found_rival(self.play, lands, temperament, dice.pick(ranks), outline.name)
        rival.culture, rival.religion = dice.pick(rules.names.cultures), dice.pick(rules.names.religions)
        for other in list(rival.relations):
            del rival.relations[other], self.game.polity(other).relations[rival.id]
        self.draft.know(rival)
        self.draft.fill(place, rival, outline)

    def _furnish(self, province: Province, outline: ProvinceOutline) -> None:
        """A province is like its owner, or else like a neighbour. A player's capital is like any new realm's."""
        place, rules, game = f"provinces.{province.name}", self.rules, self.game
        owners = (each.owner for each in (province, *map(game.provinces.__getitem__, province.neighbours)))
        kin = next((game.polity(owner) for owner in owners if owner), None)
        province.culture = kin.culture if kin else rules.names.cultures[0]
        province.religion = kin.religion if kin else rules.names.religions[0]
        province.coastal = outline.coastal
        province.resources = self.draft.rows(f"{place}.resources", outline.resources, rules.resources, "resource")
        if isinstance(kin, Realm) and kin.capital == province.id:
            province.type, province.holdings = rules.new_realm.capital, list(rules.new_realm.holdings)
        if outline.holdings is not None:
            province.holdings = self.draft.rows(f"{place}.holdings", outline.holdings, rules.holdings, "holding")
        figures = self.draft.fill(place, province, outline)
        # A type adds to the Size and the Size sets the pops, but never against a figure that is given.
        put(figures)
        province.commoners = rules.world.commoners * province.halves // 2
        province.burghers = rules.world.burghers * province.halves // 2
        put(figures)

    def _tie(self) -> None:
        for number, tie in enumerate(self.outline.relationships, 1):
            with self.draft.at(f"relationships, number {number}"):
                one, other = self.draft.pair(tie.between)
                one.relations[other.id] = other.relations[one.id] = tie.value
        for number, war in enumerate(self.outline.wars, 1):
            with self.draft.at(f"wars, number {number}"):
                sides = ([self.draft.polity(name) for name in side] for side in (war.attackers, war.defenders))
                affairs.under_way(self.play, war.name, *sides)
        for number, pact in enumerate(self.outline.pacts, 1):
            place = f"pacts, number {number}"
            for kind in self.draft.rows(place, [pact.kind], affairs.pact_rows(self.rules), "pact"):
                with self.draft.at(place):
                    affairs.bind(self.play, kind, *self.draft.pair(pact.between))
