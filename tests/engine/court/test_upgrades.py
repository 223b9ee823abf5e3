import pytest

from tests.support.chapters import chapter, plain_world


@pytest.mark.parametrize(
    ("was", "becomes", "cost", "halves"),
    [
        ("undeveloped", "trade-city", 20, 3),
        ("undeveloped", "port-city", 20, 3),
        ("undeveloped", "centre-of-faith", 20, 2),
        ("undeveloped", "centre-of-learning", 20, 2),
        ("undeveloped", "fortress-1", 20, 2),
        ("fortress-1", "fortress-2", 10, 2),
        ("fortress-2", "fortress-3", 15, 2),
    ],
)
def test_an_upgrade_costs_what_is_printed_and_its_preview_comes_true(was, becomes, cost, halves):
    game = plain_world()
    province = game.lands()[1]
    province.type, province.resources = was, ["natural-harbour"]
    preview = game.order("upgrade", becomes, target=province.id).preview
    assert province.type == was
    chapter(game)
    assert (province.type, province.halves) == (becomes, halves)
    assert (game.realm.prosperity, game.realm.enthusiasm) == (40 - cost, 40 - cost)
    assert ("Wealth", "120", str((40 - cost) * (4 + halves) // 2)) in preview.changes
