from engine.economy import provinces
from tests.support.service import export_of


async def a_rival(table):
    return (await table.game()).rivals["v1"]


async def test_an_imported_world_is_joined_by_leave_and_an_undo_opens_it_again(table):
    cat = table.join("Cat")
    assert "Joining: open" in await table.gm("game settings")
    await (await table.gm("game import", file=("game.json", await export_of(table)))).press("Import")
    assert "Joining: by leave" in await table.gm("game settings")
    before = await table.game()
    assert "already" in await cat("realm found", name="aldmark")
    assert "by the GM's leave" in await cat("realm found", name="Jokeland")
    request = table.posts()[-1]
    assert request.pinged == [table.gm.id] and await table.game() == before
    assert "Only a GM" in await request.press("Allow", by=cat)

    await cat("realm found", name="Corrow")
    second = table.posts()[-1]
    assert second.pinged == [] and "no longer open" in await request.press("Allow")
    await table.restart()
    await second.press("Allow")
    assert (await cat.realm()).name == "Corrow" and table.posts()[-1].pinged == [cat.id]
    await (await table.gm("undo")).press("Undo")
    assert "Joining: open" in await table.gm("game settings")


def fall(play):
    for province in play.game.lands(play.game.realms["r2"]):
        provinces.transfer(play, province, play.rivals()[0], "Conquest")


async def test_a_closed_game_takes_only_those_whom_the_gm_seats(table):
    cat, dan = table.join("Cat"), table.join("Dan")
    await table.ann("realm invite", player=cat)
    invitation = table.posts()[-1]
    await table.gm("game settings", joining="closed")
    for reply in (
        await cat("realm found", name="Corrow"),
        await cat("realm claim", realm=(await a_rival(table)).name),
        await invitation.press("Join", by=cat),
        await table.ann("realm invite", player=dan),
    ):
        assert "closed to newcomers" in reply
    await table.gm("gm seat", player=cat, realm="Aldmark")
    assert (await cat.realm()).name == "Aldmark"

    await table.edit(fall)
    assert "have asked for it" in await table.bob("realm found", name="Corrow"), "one who has fallen is no newcomer"


async def test_a_latecomer_claims_a_rival_and_plays_it(table):
    cat, dan, rival = table.join("Cat"), table.join("Dan"), await a_rival(table)
    await table.tick()
    await table.gm("gm seat", player=table.bob)
    free = await cat.suggest("realm claim", "realm")
    assert free[0] == "Brennor" and rival.name in free and "Aldmark" not in free
    assert "has a player" in await cat("realm claim", realm="Aldmark")
    await (await cat("realm claim")).pick(rival.name)
    cats = table.posts()[-1]
    await dan("realm claim", realm=rival.name.upper())
    dans = table.posts()[-1]
    assert "Seats" in (await table.gm("help")).buttons

    await cats.press("Allow")
    assert "has a player" in await dans.press("Allow")
    await dans.press("Decline")
    assert table.posts()[-1].pinged == [dan.id]
    realm = await cat.realm()
    assert (realm.id, realm.officers[realm.ruler].name) == (rival.id, rival.ruler)
    assert not (await cat("project", name="Foster Growth")).refused
    await table.tick()
    assert "Foster Growth" in await cat("report")


async def test_retiring_a_realm_asks_and_unseats_its_players(table):
    await table.ann("petition", text="A secret")
    question = await table.gm("gm retire", realm="Aldmark", temperament="Pious")
    assert "Left without a seat" in question and "r1" in (await table.game()).realms
    await question.press("Retire")
    campaign = await table.campaign()
    assert campaign.game.rivals["r1"].temperament == "pious" and table.ann.id not in campaign.seats
    assert "Without a realm now" in table.posts()[-1]
    await table.tick()
    for command in ("gm inbox", "gm show", "status", "chronicle", "map"):
        assert not (await table.gm(command)).refused
    await (await table.gm("game import", file=("game.json", await export_of(table)))).press("Import")
    await table.gm("gm seat", player=table.ann, realm="Aldmark")
    assert not (await table.ann("report")).refused


async def test_a_realm_founded_in_error_is_removed_and_its_name_is_free(table):
    cat = table.join("Cat")
    await cat("realm found", name="Jokeland")
    land = (await cat.realm()).provinces
    question = await table.gm("gm remove", kind="realm", name="Jokeland")
    assert "Left without a seat" in question
    await question.press("Remove")
    campaign = await table.campaign()
    assert cat.id not in campaign.seats and {campaign.game.provinces[key].owner for key in land} == {None}
    assert "Jokeland" not in await table.gm("status") and "Jokeland" not in await cat.suggest("realm claim", "realm")
    await table.tick()
    assert not (await table.gm("gm add", kind="realm", name="Jokeland")).refused


async def test_a_fallen_realms_player_is_offered_a_way_back_and_holds_up_nobody(table):
    await table.gm("game schedule", days="daily", early=True)
    await table.edit(fall)
    await table.wait(seconds=1)
    offer, date = table.posts()[-1], (await table.game()).date
    assert offer.pinged == [table.bob.id]
    await table.ann("ready")
    assert (await table.game()).date > date
    assert sum("need not leave" in post for post in table.posts()) == 1

    ways = await offer.press("Play on", by=table.bob)
    assert (await a_rival(table)).name in ways.choices
    await (await ways.press("Found a realm")).fill(name="New Brennor")
    assert (await table.bob.realm()).name == "New Brennor"
