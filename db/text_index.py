"""Full-text search in memory, by SQLite's FTS5. Nothing here touches the database file."""

import sqlite3
import weakref
from collections.abc import Iterable, Sequence


class TextIndex:
    """Rows of text with a weight for each column. A word matches any word that has its English stem."""

    def __init__(self, weights: Sequence[float], rows: Iterable[Sequence[str]]) -> None:
        self._weights = tuple(weights)
        self._marks = ", ".join("?" * len(weights))
        # Whichever thread collects the index closes it.
        self._connection = sqlite3.connect(":memory:", check_same_thread=False)
        weakref.finalize(self, self._connection.close)
        columns = ", ".join(f"c{number}" for number in range(len(weights)))
        with self._connection:
            self._connection.execute(
                f"CREATE VIRTUAL TABLE texts USING fts5({columns}, content='', tokenize='porter unicode61')"
            )
            self._connection.executemany(
                f"INSERT INTO texts (rowid, {columns}) VALUES (?, {self._marks})",
                ((number, *row) for number, row in enumerate(rows)),
            )

    def scores(self, *phrases: str, limit: int = -1) -> dict[int, float]:
        """The BM25 score of each row that has all these phrases, by the row's position. More is better.

        A `limit` keeps the first rows and not the best, since scoring them all is what takes the time.
        """
        return dict(
            self._connection.execute(
                f"SELECT rowid, -bm25(texts, {self._marks}) FROM texts WHERE texts MATCH ? LIMIT ?",
                [*self._weights, " ".join(map(_quoted, phrases)) or '""', limit],
            )
        )


def _quoted(phrase: str) -> str:
    """Quote a phrase for FTS5's query language, so that nothing in it is an operator."""
    return '"' + phrase.replace('"', " ").replace("\0", " ") + '"'
