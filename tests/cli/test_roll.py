def test_the_total_is_what_the_kept_dice_add_up_to(dicehall):
    rolled = dicehall("roll", "4d6kh3+2", "--json").json()

    kept = [die["face"] for die in rolled["dice"] if die["kept"]]
    assert (len(rolled["dice"]), len(kept), rolled["total"]) == (4, 3, sum(kept) + 2)


def test_every_die_is_shown_and_a_dropped_one_is_in_brackets(dicehall):
    assert dicehall("roll", "3d1kh2", "+", "d1min4").out == "3d1kh2 + d1min4\n  d1: 1 1 (1) 1>4\n= 6\n"


def test_a_roll_may_start_with_a_minus(dicehall):
    assert dicehall("roll", "-d1-2", "--json").json()["total"] == -3


def test_a_bad_roll_is_one_line_on_standard_error(dicehall):
    status, out, err = dicehall("roll", "1000000000d6")

    assert (status, out, err.count("\n")) == (1, "", 1)
    assert "too many dice" in err
