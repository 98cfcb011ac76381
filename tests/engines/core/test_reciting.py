from engines.core.words.text_board import passage, spoken


def test_a_long_line_is_broken_at_a_pause_and_loses_nothing():
    long = "; ".join(f"thing {number}, in full" for number in range(60))
    lines = passage("", ["", long, "x" * 401]).lines
    assert [line[-1] for line in lines] == [";", ";", ".", "x", "."]
    assert " ".join(lines[:3]) == f"{long}."
    assert max(map(len, lines)) == 400


def test_symbols_become_words():
    assert spoken("1 red + 2 blue + 1 black; a + b") == "1 red, 2 blue and 1 black; a and b"
    assert (
        spoken("1–2: 3 water + 1 gem; red/blue at 3+")
        == "1 to 2: 3 water and 1 gem; red or blue at 3 or more"
    )
