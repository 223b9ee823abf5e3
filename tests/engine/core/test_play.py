from tests.support.worlds import world


def test_one_realms_orders_do_not_shift_anothers_dice():
    def rolls(busy):
        game = world(realms=2)
        game.order("project", "foster-growth")
        if busy:
            game.order("project", "rouse-populace", game.second)
            game.order("project", "foster-growth", game.second)
        game.tick()
        return [fact["roll"] for kind in ("tested", "realm-event") for fact in game.facts(kind, game.realm)]

    assert rolls(busy=True) == rolls(busy=False) != []


def test_two_rolls_between_ticks_differ():
    game = world()
    assert game.dice("scene", "r1").d(10**9) != game.dice("scene", "r1").d(10**9)
