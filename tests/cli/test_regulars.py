import pytest


def test_the_cast_is_listed_with_its_difficulties(dicehall):
    assert "best: The Reckoner, flawless, difficulty 5 of 5" in dicehall("regulars").out


def test_a_regular_can_be_printed_edited_and_read_back(dicehall):
    edited = dicehall("regulars", "wick", "--toml").out.replace('name = "Wick"', 'name = "Zoë"')

    assert dicehall("regulars", "-", stdin=edited).out.startswith("wick: Zoë, timid, difficulty 3 of 5")


def test_a_file_is_measured_against_best(dicehall, tmp_path):
    file = tmp_path / "mab.toml"
    file.write_text("name = Mab\ndaring = -1\nsloppiness = 1")

    ran = dicehall(
        "regulars", file, "best", "--measure", "--game=pig", "--set=target=20", "--games=200", "--json"
    )

    mab, best = (row["measured"]["pig"] for row in ran.json()["regulars"])
    assert (best["chance"], best["margin"]) == pytest.approx((0.5, 0))
    assert mab["chance"] + mab["margin"] < 0.45
    # The count of wins is an independent check, good to about three standard errors.
    assert mab["wins"] / 200 == pytest.approx(mab["chance"], abs=0.1)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nobody"], "is not an NPC"),
        (["missing.toml"], "Cannot read missing.toml"),
        (["--games", "10"], "go with --measure"),
        (["--measure", "--set", "target=20"], "which game"),
        (["--toml"], "one NPC"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(dicehall, arguments, cause):
    status, _, err = dicehall("regulars", *arguments)

    assert status == 1
    assert cause in err
