import pickle
from dataclasses import MISSING, FrozenInstanceError
from typing import Annotated

import pytest
from pydantic import Field, ValidationError

from engine.base.calendar import Date
from engine.base.model import Model, fields_of
from engine.rules.row import Fixed, Of


class Named(Model, mixin=True):
    name: str

    def greeting(self):
        return f"Hail, {self.name}"


class Stocked(Model, mixin=True):
    goods: Annotated[list[str], Of("items"), Field(title="Wares")] = []


class Seal(Fixed):
    motto: str = ""


class Cellar(Model):
    casks: dict[str, int] = {}


class DeepCellar(Cellar):
    depth: int = 1


class Inn(Stocked, Named):
    opened: Date = Date(1541, 3)
    cellar: Cellar = Cellar()
    seal: Seal = Seal()

    def greeting(self):
        return super().greeting() + "!"


def test_mixins_make_one_class_with_all_their_fields():
    inn = Inn(name="The Swan")
    assert inn.greeting() == "Hail, The Swan!"
    assert inn.to_json() == (
        '{"name":"The Swan","goods":[],"opened":"1541-03-4","cellar":{"casks":{}},"seal":{"motto":""}}'
    )
    assert Inn.from_json(inn.to_json()) == pickle.loads(pickle.dumps(inn)) == inn != Inn(name="The Hart")


def test_no_two_share_a_default_or_a_list_that_they_were_made_from():
    goods = ["ale"]
    one, other = Inn(name="The Swan", goods=goods), Inn(name="The Hart")
    one.goods.append("bread")
    other.goods.append("salt")
    other.cellar.casks["wine"] = 2
    assert (goods, one.cellar.casks, Inn(name="The Bell").goods) == (["ale"], {}, [])


def test_an_altered_one_shares_the_rest_and_a_copy_shares_only_what_is_fixed():
    inn = Inn(name="The Swan", seal=Seal(motto="Rest"))
    renamed, copy = inn.altered(name="The Hart"), inn.copied()
    assert (inn.name, renamed.name) == ("The Swan", "The Hart") and renamed.cellar is inn.cellar
    assert copy == inn and copy.cellar.casks is not inn.cellar.casks and copy.seal is inn.seal


def test_a_misspelt_field_is_an_error_wherever_it_is_given():
    with pytest.raises(ValidationError, match="nmae"):
        Inn(name="The Swan", nmae="The Hart")
    with pytest.raises(AttributeError, match="nmae"):
        Inn(name="The Swan").altered(nmae="The Hart")
    with pytest.raises(AttributeError, match="nmae"):
        Inn(name="The Swan").nmae = "The Hart"


def test_a_subclass_is_cut_down_to_what_can_be_read_back():
    inn = Inn(name="The Swan", cellar=DeepCellar(casks={"ale": 3}))
    assert Inn.from_json(inn.to_json()).cellar == Cellar(casks={"ale": 3})
    deep = DeepCellar(casks={"ale": 3})
    assert (cut := Cellar.from_data(deep)) == inn.cellar and cut.casks is not deep.casks


def test_a_fixed_one_cannot_be_changed_but_can_be_a_key():
    seal = Seal(motto="Rest")
    with pytest.raises(FrozenInstanceError):
        seal.motto = "Toil"
    assert {seal: 1}[Seal().altered(motto="Rest")] == 1


def test_a_field_says_how_it_was_declared():
    name, goods = fields_of(Inn)["name"], fields_of(Inn)["goods"]
    assert (name.kind, name.title, name.default) == (str, None, MISSING)
    assert (goods.kind, goods.title, goods.default) == (list[str], "Wares", []) and Of("items") in goods.marks
