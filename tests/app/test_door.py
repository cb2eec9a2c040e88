"""The secrets that let a browser in."""

import os

import pytest

from summ_core.app.shell import door


@pytest.mark.own_cache
def test_a_made_up_join_code_is_private_and_lasts_until_the_class_is_ended(tmp_path):
    code = door.made_up_join_code()
    assert len(code) == 6 and door.made_up_join_code() == code
    assert os.name != "posix" or not (tmp_path / "join-code").stat().st_mode & 0o077
    door.forget_join_code()
    assert door.made_up_join_code() != code


@pytest.mark.parametrize("is_wrong", [True, False])
def test_wrong_codes_slow_down_their_own_address_for_a_while(monkeypatch, is_wrong):
    monkeypatch.setattr(door, "_next_turn", {})
    assert [door.wait_for_turn("a", True, now=0) for _ in range(3)] == [0, 1, 2]
    assert door.wait_for_turn("a", is_wrong, now=0) == 3
    assert [door.wait_for_turn("b", False, now=0) for _ in range(50)] == [0] * 50
    assert [door.wait_for_turn("a", True, now=0) for _ in range(50)][-1] is None
    assert door.wait_for_turn("a", is_wrong, now=60) == 0
