import pytest

from tests.view.random_user.user import RandomUser


@pytest.mark.parametrize("seed", [1, 2])
def test_a_random_user_finds_no_fault(open_window, tmp_path, seed):
    app = open_window()
    user = RandomUser(app, seed, tmp_path)
    try:
        for _ in range(200):
            user.act()
    finally:
        print("The last actions:", *user.trail, sep="\n")
        app.trigger("language_en")
