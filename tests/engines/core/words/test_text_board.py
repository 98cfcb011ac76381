from engines.core.words.text_board import passage


def test_a_long_line_is_broken_at_a_pause_and_loses_nothing():
    long = "; ".join(f"thing {number}, in full" for number in range(60)) + "."
    lines = passage("", ["", long, "x" * 401 + "."]).lines
    assert [line[-1] for line in lines] == [";", ";", ".", "x", "."]
    assert " ".join(lines[:3]) == long
    assert max(map(len, lines)) == 400
