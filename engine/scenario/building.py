"""Builds the game that an outline describes, going on past each mistake so that all are reported at once."""

from collections.abc import Sequence

from engine.ambitions import granting, offers
from engine.base import names
from engine.base.refusal import Refusal
from engine.core.orders.crew import find_officer
from engine.core.play import Play
from engine.gm import homebrew
from engine.gm.mistakes import Faulty
from engine.realms import founding
from engine.rules import load_rules
from engine.scenario import carried, layout, livelihood, placing, rulings, ties
from engine.scenario.draft import Draft, Figures, put
from engine.scenario.outline import MOST_BORDERS, Outline, ProvinceOutline, RealmOutline, RivalOutline, SheetOutline
from engine.scenario.remarks import Remarks
from engine.state.game import Game, GameSettings
from engine.state.province import Province
from engine.state.realm import Realm
from engine.world import homeland, land, naming, neighbours, seas
from engine.world.people import ADVENTURER, new_officer

AS_WRITTEN_SEED = 0  # A download is checked against a copy, so its import must roll as that did.


def build(outline: Outline, seed: int, remarks: Remarks | None = None) -> Game:
    """Raises Faulty, with every mistake. What it had to guess or rename goes into `remarks`."""
    try:
        overrides = homebrew.revise({}, outline.rules) if outline.rules else {}
    except Faulty as faulty:
        raise Faulty([(f"rules.{place}", what) for place, what in faulty.mistakes]) from None
    settings = GameSettings(
        estates=outline.estates, houses=outline.houses, wars=outline.declaring_war, crises=outline.crises
    )
    game = Game(seed=seed, date=outline.date, settings=settings, setting=outline.setting, overrides=overrides)
    game.rival_neighbours = outline.rival_neighbours
    if outline.years:
        game.ending.set_length(outline.years, game.date, game.date)
    _Builder(Play(game, load_rules(overrides)), outline, remarks or Remarks()).build()
    return game


class _Builder:
    def __init__(self, play: Play, outline: Outline, remarks: Remarks) -> None:
        self.play, self.game, self.rules, self.outline = play, play.game, play.rules, outline
        self.draft, self.remarks = Draft(play, remarks), remarks
        self.outlines: dict[str, ProvinceOutline] = {}  # by province id
        self.loose: list[str] = []  # those of them that have no border
        self.given: dict[str, Figures] = {}  # the figures that the file gives for each province

    def build(self) -> None:
        outline = self.outline
        if not (outline.provinces or outline.realms or outline.rivals):
            raise Faulty([("", "A scenario has [[provinces]], [[realms]] or [[rivals]]. Rules go to /game rules")])
        self._check_names()
        for each in outline.provinces:
            self.outlines[self._province(each.name).id] = each
        for key, each in self.outlines.items():
            self._border(self.game.provinces[key], each)
        self.loose = [key for key in self.outlines if not self.game.provinces[key].neighbours]
        self._reserve_ids()
        for realm in outline.realms:
            self._realm(realm)
        for rival in outline.rivals:
            self._rival(rival)
        self._check_owners()
        ties.tie(self.draft, outline)
        for key, province in self.game.provinces.items():
            self._furnish(province, self.outlines.get(key) or ProvinceOutline(name=province.name))
        self._set_pops()
        self._lay_out()
        for founded, written in zip(self.game.realms.values(), outline.realms, strict=True):
            founding.open_for_play(self.play, founded)
            self._restore(founded, written)
            self.draft.fill(f"realms.{founded.name}", founded, written, modules=True)
        for made, rival in zip(self.game.rivals.values(), outline.rivals, strict=True):
            carried.restore(self.draft, f"rivals.{made.name}", made, rival.saved)
        carried.restore_the_world(self.draft, outline.saved)
        ties.resume_secret_pacts(self.play)
        for number, design in enumerate(outline.designs, 1):
            ties.plot(self.draft, f"designs, number {number}", design)
        # Opening works some figures out, such as unrest, and those that the GM gave come first.
        put(self.draft.figures)
        for founded, written in zip(self.game.realms.values(), outline.realms, strict=True):
            if not outline.as_written:
                given = {line.field for line, _ in self.draft.figures if line.holder is founded}
                livelihood.provide(self.draft, founded, given | written.model_fields_set)
            self._give_ambitions(founded, written.ambitions)
        rulings.carry_out(self.draft, outline)
        self.draft.stop_if_faulty()
        self._rename_namesakes()
        self._note_guesses()

    def _lay_out(self) -> None:
        draft, game, written = self.draft, self.game, self.outlines.values()
        is_placed = any(each.position or each.latitude is not None for each in written)
        if is_placed:
            placing.place(draft, self.outlines, to_scale=self.outline.as_written or bool(self.outline.shapes))
        else:
            layout.lay_out(self.play)
            self.remarks.guess("Where each province lies, with the coast to the south, since none has a position")
            self.remarks.guess("Borders", [game.provinces[key].name for key in self.loose])
        self._chart()
        for key, each in self.outlines.items():
            for typed, sea in each.crossings.items():
                with draft.at(f"provinces.{each.name}.crossings"):
                    if (other := draft.find(typed, (Province,), "province")).id == key:
                        raise Refusal("A crossing leads to another province.")
                    if other.id in game.provinces[key].neighbours and other.id not in game.provinces[key].seas:
                        raise Refusal(f"It borders {other.name} by land. Give a border or a crossing, not both.")
                    seas.join(self.play, game.provinces[key], other, sea)
        if self.outline.as_written:
            return
        if is_placed and not (self.outline.shapes or any(each.neighbours for each in written)):
            placing.guess_borders(draft)
        listed = {(key, other) for key, province in game.provinces.items() for other in province.seas}
        seas.join_coasts(self.play)
        found = ((one, game.provinces[key]) for one in game.provinces.values() for key in one.seas if one.id < key)
        self.remarks.guess("Sea crossings", [f"{a.name}–{b.name}" for a, b in found if (a.id, b.id) not in listed])
        placing.join_inland(draft)

    def _chart(self) -> None:
        """The land that a downloaded world had yet to chart or give out."""
        game, taken = self.game, {province.position for province in self.game.provinces.values()}
        game.uncharted = list(
            {site.position: site for site in self.outline.uncharted if site.position not in taken}.values()
        )
        free = land.free(game)
        game.homelands = [each for each in self.outline.homelands if free.issuperset(each.places)]
        if lost := len(self.outline.homelands) - len(game.homelands):
            self.remarks.leave_out(f"Homelands for realms to come, whose land is now held or gone: {lost}")

    def _rename_namesakes(self) -> None:
        """A typed name must mean one thing, so a province gives way to a realm or rival of its name."""
        polities = {names.fold(polity.name) for polity in self.game.polities()}
        for province in self.game.provinces.values():
            if names.fold(was := province.name) in polities:
                province.name = naming.unused([f"{was[:45]} Province"], naming.names_in_use(self.play))
                self.remarks.rename(was, province.name)

    def _note_guesses(self) -> None:
        outline, guess = self.outline, self.remarks.guess

        def lacking(written: Sequence[SheetOutline], *keys: str) -> list[str]:
            return [each.name for each in written if not {*each.lines, *each.model_fields_set}.issuperset(keys)]

        guess("Terrain", lacking(outline.provinces, "terrain"))
        guess("Temperament or rank", lacking(outline.rivals, "temperament", "rank"))
        guess("Culture or religion", lacking([*outline.realms, *outline.rivals], "culture", "religion"))
        guess("Rulers", lacking(outline.rivals, "ruler"))

    def _restore(self, realm: Realm, outline: RealmOutline) -> None:
        place, saved = f"realms.{realm.name}", {officer.name: officer.saved for officer in outline.officers}
        for officer in realm.officers.values():
            carried.restore(self.draft, f"{place}.officers.{officer.name}", officer, saved.get(officer.name, {}))
        carried.restore(self.draft, place, realm, outline.saved)

    def _give_ambitions(self, realm: Realm, ambitions: list[str]) -> None:
        for typed in ambitions:
            with self.draft.at(f"realms.{realm.name}.ambitions"):
                granting.give(self.play, realm, typed)
        offers.draw(self.play, realm)  # again, now that its figures are final

    def _check_names(self) -> None:
        seen: set[tuple[bool, str]] = set()
        for table in ("provinces", "realms", "rivals"):
            for each in getattr(self.outline, table):
                if (key := (table == "provinces", names.fold(each.name))) in seen:
                    self.draft.mistakes.append(
                        (f"{table}.{each.name}", "Another province, realm or rival has this name")
                    )
                seen.add(key)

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
        self.remarks.guess(f"Three new provinces for {outline.name}, which was given none")
        dice = self.play.dice("place names", "world", outline.name)
        return [self._province(naming.place_name(self.play, dice)) for _ in range(homeland.PROVINCES)]

    def _check_owners(self) -> None:
        for key, written in self.outlines.items():
            with self.draft.at(f"provinces.{written.name}.owner"):
                if written.owner and (owner := self.draft.polity(written.owner)).id != self.game.provinces[key].owner:
                    raise Refusal(f"This says {owner.name}, but another realm or rival lists the province.")

    def _reserve_ids(self) -> None:
        for key in filter(None, (realm.id for realm in self.outline.realms)):
            counter = "world.realm" if key.startswith("r") else "world.rival"
            self.game.counters[counter] = max(self.game.counters.get(counter, 0), int(key[1:]))

    def _realm(self, outline: RealmOutline) -> None:
        place, rules = f"realms.{outline.name}", self.rules
        governments = self.draft.rows(f"{place}.government", [outline.government], rules.governments, "government")
        government = governments[0] if governments else None
        key = None if outline.id in self.game.realms else outline.id  # A sheet may have been copied.
        realm = founding.new_realm(self.play, outline.name, self._lands(place, outline), government, None, None, key)
        self.draft.know(realm)
        if outline.civics is not None:
            realm.civics = self.draft.rows(f"{place}.civics", outline.civics, rules.civics, "civic")
        for civic in (rules.civics[key] for key in realm.civics):
            if civic.government not in (None, realm.government) and not self.outline.as_written:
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
        usual = () if self.outline.as_written and realm.officers else (*self.rules.new_realm.aides, ADVENTURER)
        empty = [post for post in usual if all(officer.post != post for officer in realm.officers.values())]
        self.remarks.guess(f"Officers of {realm.name}", [new_officer(self.play, realm, post).styled for post in empty])
        realm.ruler = next((key for key, officer in realm.officers.items() if officer.post == ADVENTURER), None)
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
        self.given[province.id] = self.draft.fill(place, province, outline)
        put(self.given[province.id])  # A type adds to the Size, but not to one that is given.

    def _set_pops(self) -> None:
        """The Size sets the pops that are not given."""
        unsized = {key for key, given in self.given.items() if all(line.field != "halves" for line, _ in given)}
        for realm in () if self.outline.as_written else self.game.realms.values():
            livelihood.enlarge(self.draft, realm, unsized)
        for key, province in self.game.provinces.items():
            province.commoners, province.burghers = self.rules.world.pops_in(province.halves)
            put(self.given[key])
