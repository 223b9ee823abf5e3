"""What takes several particular steps in a row, which a crowd that presses at random would seldom reach.

They begin from a fresh game. Each step goes through the crowd, and so is checked as any other is.
"""

from tests.support.crowd import controls_of
from tests.support.table import action_of


class Errand:
    def __init__(self, crowd, person):
        self.crowd, self.person, self.reply = crowd, person, None

    async def use(self, path, **options):
        table = self.person.table
        use = table.client.slash(self.person.actor, table.channel, path, **options)
        self.reply = await self.crowd.step(self.person, f"/{path}", options, use)

    async def press(self, *actions, value=None):
        """The first control for each action in turn. Of a menu it picks `value`, if that is given."""
        for action in actions:
            found = [each for each in controls_of(self.reply) if action_of(each[1]) == action]
            assert found, f"nothing leads to {action} from:\n{self.reply!r}"
            self.reply = await self.crowd.press(self.person, *found[0], value)

    async def fill(self, **values):
        if not self.reply.result.modal:
            await self.press("form.open")
        self.reply = await self.crowd.submit(self.person, self.reply.result, self.reply.form | values)


async def run(crowd):
    await crowd.keep_a_game_going()
    ann, bob, gm = (Errand(crowd, person) for person in (crowd.table.ann, crowd.table.bob, crowd.table.gm))
    await _a_scene(ann, gm)
    await _a_treaty(ann, bob, gm)
    await _words_and_seats(ann, Errand(crowd, crowd.everyone[-1]), gm)
    # The crowd asks about any second campaign, and deletes it.
    await Errand(crowd, crowd.lobby.gm).use("game setup", name="Another", rivals=0, realms=1)
    await gm.use("game end")
    await gm.press("game.end")
    await crowd.keep_a_game_going()  # It starts a sequel, and reopens this one.


async def _a_scene(ann, gm):
    await ann.use("scene", title="The toll at the ford", realms="all")
    await ann.use("dice", roll="4d6kh3")
    await gm.use("scene")
    await gm.press("scene.show", "gm.scene.close")
    await gm.fill(words="It was shared.")


async def _a_treaty(ann, bob, gm):
    """It is countered, signed and voided."""
    await ann.use("diplomacy talks", realm="Brennor")
    await ann.use("diplomacy treaty", realm="Brennor")
    await ann.press("treaty.add", value="treaty-tribute")
    await ann.fill(amount="1")
    await ann.press("treaty.words")
    await ann.fill(name="**x @everyone", wording="[a](http://b.invalid)")
    await ann.press("treaty.review", "treaty.send")
    await bob.use("inbox")
    await bob.press("decide.counter", "treaty.secret", "treaty.review", "treaty.send")
    await ann.use("inbox")
    await ann.press("decide")
    await gm.use("gm treaty")
    await gm.press("gm.treaty", "gm.void_treaty", "gm.treaty_voided")


async def _words_and_seats(ann, newcomer, gm):
    game = await ann.crowd.table.game()
    rival, land = next(iter(game.rivals.values())).name, game.lands(game.realms["r1"])[1].name
    await ann.use("proclaim", text="We ask for a fair.")
    await ann.use("realm describe", motto="Salt and iron")
    await ann.use("realm province", province=land, name="Oswin Vale")
    await newcomer.use("realm claim", realm=rival)
    await gm.use("gm strike", words="salt")
    await gm.press("gm.strike.ask", "gm.strike")
    await gm.use("gm retire", realm="Brennor")
