-- Component data, stored once however many tables began with it.
CREATE TABLE boxes (
    digest TEXT PRIMARY KEY,
    text   TEXT NOT NULL
);

-- AUTOINCREMENT, because old buttons name tables by id.
CREATE TABLE tables (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id      INTEGER NOT NULL,
    channel_id    INTEGER NOT NULL,
    game          TEXT NOT NULL,
    options       TEXT NOT NULL,
    opened_at     REAL NOT NULL,
    moved_at      REAL NOT NULL,
    status        TEXT NOT NULL,
    seed          TEXT,
    box           TEXT REFERENCES boxes,
    rules_version INTEGER NOT NULL,
    snapshot      TEXT,
    entries       INTEGER NOT NULL,
    chapter       INTEGER NOT NULL,
    chapter_seat  INTEGER,
    ballot        INTEGER NOT NULL,
    result        TEXT
);
CREATE UNIQUE INDEX one_table_per_channel ON tables (channel_id) WHERE status IN ('lobby', 'playing');
CREATE INDEX tables_by_channel ON tables (channel_id);

CREATE TABLE seats (
    table_id     INTEGER NOT NULL REFERENCES tables,
    position     INTEGER NOT NULL,
    name         TEXT NOT NULL,
    user_id      INTEGER,
    computer     TEXT,
    invited      INTEGER NOT NULL,
    resigned     INTEGER NOT NULL,
    awaited      INTEGER NOT NULL,
    prompt       INTEGER NOT NULL,
    has_dm_panel INTEGER NOT NULL,
    wants_end    INTEGER NOT NULL,
    PRIMARY KEY (table_id, position)
) WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user_id);

CREATE TABLE log (
    table_id      INTEGER NOT NULL REFERENCES tables,
    number        INTEGER NOT NULL,
    batch         INTEGER NOT NULL,
    kind          TEXT NOT NULL,
    seat          INTEGER,
    move          TEXT NOT NULL,
    events        TEXT NOT NULL,
    rules_version INTEGER NOT NULL,
    at            REAL NOT NULL,
    undoable      INTEGER NOT NULL,
    undone        INTEGER NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

-- The state after a log entry, compressed.
CREATE TABLE checkpoints (
    table_id INTEGER NOT NULL REFERENCES tables,
    entry    INTEGER NOT NULL,
    snapshot BLOB NOT NULL,
    PRIMARY KEY (table_id, entry)
);

-- AUTOINCREMENT, because a letter can be replaced while it is being sent.
CREATE TABLE outbox (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id    INTEGER NOT NULL REFERENCES tables,
    destination INTEGER NOT NULL,
    kind        TEXT NOT NULL,
    slot        TEXT NOT NULL,
    details     TEXT NOT NULL,
    due         REAL NOT NULL,
    attempts    INTEGER NOT NULL
);
CREATE INDEX outbox_by_destination ON outbox (destination);
CREATE INDEX outbox_by_slot ON outbox (table_id, slot);

-- The newest message of each kind that may be edited later.
CREATE TABLE messages (
    table_id    INTEGER NOT NULL REFERENCES tables,
    destination INTEGER NOT NULL,
    kind        TEXT NOT NULL,
    slot        TEXT NOT NULL,
    message_id  INTEGER NOT NULL,
    PRIMARY KEY (table_id, destination, kind)
) WITHOUT ROWID;

CREATE TABLE timers (
    table_id INTEGER NOT NULL REFERENCES tables,
    kind     TEXT NOT NULL,
    due      REAL NOT NULL,
    PRIMARY KEY (table_id, kind)
) WITHOUT ROWID;
CREATE INDEX timers_by_due ON timers (kind, due);

CREATE TABLE users (
    user_id       INTEGER PRIMARY KEY,
    dm_channel_id INTEGER,
    dm_refused_at REAL
);

CREATE TABLE habits (
    user_id INTEGER NOT NULL,
    game    TEXT NOT NULL,
    choices TEXT NOT NULL,
    PRIMARY KEY (user_id, game)
) WITHOUT ROWID;
