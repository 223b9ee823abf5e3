from engine.base import phrases


def test_words_for_numbers_and_lists():
    assert [phrases.count(1, "day"), phrases.count(0, "day"), phrases.count(2, "company")] == [
        "1 day",
        "0 days",
        "2 companies",
    ]
    assert [phrases.listed("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert [phrases.signed(5), phrases.signed(-5)] == ["+5", "−5"]
    assert phrases.either("abc") == "a, b or c"
