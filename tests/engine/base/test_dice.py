from collections import Counter

from engine.base.dice import Dice


def test_every_face_comes_up_about_as_often():
    dice = Dice("fair")
    faces = Counter(dice.d(6) for _ in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in faces.values())
