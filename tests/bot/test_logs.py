import logging
import sqlite3

from pydantic import TypeAdapter, ValidationError

from bot.logs import RedactingFormatter


def test_the_log_keeps_where_and_what_but_no_token_or_secret():
    hand = "kelpie".upper()
    try:
        try:
            TypeAdapter(int).validate_python(hand)
        except ValidationError as error:
            raise sqlite3.OperationalError("disk is full") from error
    except sqlite3.Error as error:
        said = "Bot a.good.token at /webhooks/12/aW50ZXJh-Y3Rpb24/messages"
        record = logging.LogRecord(
            "bot", logging.ERROR, "", 0, said, (), (type(error), error, error.__traceback__)
        )
    assert hand in logging.Formatter().format(record)
    text = RedactingFormatter("a.good.token").format(record)
    assert [each in text for each in (hand, "a.good.token", "aW50")] == [False] * 3
    assert all(each in text for each in ("ValidationError", "disk is full", "test_logs.py"))
