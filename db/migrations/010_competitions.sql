ALTER TABLE tables ADD COLUMN name TEXT NOT NULL DEFAULT '';
ALTER TABLE tables ADD COLUMN wanted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN advert_channel_id INTEGER;
ALTER TABLE tables ADD COLUMN policy TEXT;
CREATE INDEX past_games ON tables (guild_id, moved_at) WHERE status IN ('finished', 'abandoned');

ALTER TABLE seats ADD COLUMN has_chosen INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN missed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN forfeited INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET has_chosen = 1 WHERE brought != '';

-- Earlier formats kept only the present rating, which is that after the last rated game.
ALTER TABLE holders ADD COLUMN rating INTEGER;
UPDATE holders SET rating = latest.points FROM (
    SELECT user_id, table_id, max(moved_at), round(1000 + 40 * (mu - 3 * sigma)) AS points
    FROM holders JOIN tables ON id = table_id JOIN ratings USING (guild_id, game, user_id)
    WHERE holders.rated GROUP BY guild_id, game, user_id
) AS latest WHERE holders.user_id = latest.user_id AND holders.table_id = latest.table_id;

ALTER TABLE servers ADD COLUMN list_id INTEGER;
ALTER TABLE servers ADD COLUMN threads_id INTEGER;

-- Timers and messages no longer need a table. SQLite can drop a foreign key only by copying.
CREATE TABLE new_timers (
    owner_id INTEGER NOT NULL,  -- a table, a league or a server: the kind says which
    kind     TEXT NOT NULL,
    due      REAL NOT NULL,
    PRIMARY KEY (owner_id, kind)
) WITHOUT ROWID;
INSERT INTO new_timers SELECT * FROM timers;
DROP TABLE timers;
ALTER TABLE new_timers RENAME TO timers;
CREATE INDEX timers_by_due ON timers (kind, due);

CREATE TABLE new_outbox (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    table_id    INTEGER NOT NULL,  -- 0 for a bulletin
    destination INTEGER NOT NULL,
    kind        TEXT NOT NULL,
    slot        TEXT NOT NULL,
    details     TEXT NOT NULL,
    due         REAL NOT NULL,
    attempts    INTEGER NOT NULL,
    queued_at   REAL NOT NULL DEFAULT 0,
    refusals    INTEGER NOT NULL DEFAULT 0
);
INSERT INTO sqlite_sequence SELECT 'new_outbox', seq FROM sqlite_sequence WHERE name = 'outbox';
INSERT INTO new_outbox SELECT * FROM outbox;
DROP TABLE outbox;
ALTER TABLE new_outbox RENAME TO outbox;
CREATE INDEX outbox_by_destination ON outbox (destination);
CREATE INDEX outbox_by_slot ON outbox (table_id, slot);

CREATE TABLE new_deferred (
    id          INTEGER PRIMARY KEY,
    table_id    INTEGER NOT NULL,  -- 0 for a bulletin
    destination INTEGER NOT NULL,
    kind        TEXT NOT NULL,
    slot        TEXT NOT NULL,
    details     TEXT NOT NULL,
    due         REAL,
    refusals    INTEGER NOT NULL,
    UNIQUE (table_id, slot)
);
INSERT INTO new_deferred SELECT * FROM deferred;
DROP TABLE deferred;
ALTER TABLE new_deferred RENAME TO deferred;
CREATE INDEX deferred_by_destination ON deferred (destination);
CREATE INDEX deferred_by_due ON deferred (table_id, due);

-- The sent bulletins that keep themselves up to date.
CREATE TABLE bulletins (
    slot        TEXT PRIMARY KEY,
    destination INTEGER NOT NULL,
    kind        TEXT NOT NULL,
    details     TEXT NOT NULL,
    message_id  INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE follows (
    subject    TEXT NOT NULL,  -- 'table' or 'league'
    subject_id INTEGER NOT NULL,
    user_id    INTEGER NOT NULL,
    PRIMARY KEY (subject, subject_id, user_id)
) WITHOUT ROWID;
CREATE INDEX follows_by_user ON follows (user_id);

CREATE TABLE watches (
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    user_id  INTEGER NOT NULL,
    told_at  REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;
CREATE INDEX watches_by_user ON watches (user_id);

-- The fingerprint is of both ids. It stays when the other is erased, so that an erasure gets round nobody's wish.
CREATE TABLE avoids (
    user_id     INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    other_id    INTEGER,
    PRIMARY KEY (user_id, fingerprint)
) WITHOUT ROWID;
CREATE INDEX avoids_by_other ON avoids (other_id);

CREATE TABLE offers (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id    INTEGER NOT NULL,
    game        TEXT NOT NULL,
    players     INTEGER NOT NULL,
    pace        INTEGER NOT NULL,
    venue_id    INTEGER NOT NULL,
    made_at     REAL NOT NULL,
    expires_at  REAL NOT NULL,
    status      TEXT NOT NULL,
    thread_id   INTEGER
);
CREATE INDEX offers_by_guild ON offers (guild_id);

CREATE TABLE queue (
    guild_id   INTEGER NOT NULL,
    game       TEXT NOT NULL,
    user_id    INTEGER NOT NULL,
    name       TEXT NOT NULL,
    players    INTEGER,
    pace       INTEGER,
    channel_id INTEGER NOT NULL,
    venue_id   INTEGER NOT NULL,
    is_public  INTEGER NOT NULL,
    since      REAL NOT NULL,
    expires_at REAL NOT NULL,
    brought    TEXT,
    offer_id   INTEGER,
    confirmed  INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;
CREATE INDEX queue_by_user ON queue (user_id);
CREATE INDEX queue_by_offer ON queue (offer_id) WHERE offer_id NOTNULL;

CREATE TABLE leagues (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id    INTEGER NOT NULL,
    channel_id  INTEGER NOT NULL,
    parent_id   INTEGER,
    venue_id    INTEGER NOT NULL,
    game        TEXT NOT NULL,
    name        TEXT NOT NULL,
    terms       TEXT NOT NULL,
    changed_at  REAL NOT NULL,
    status      TEXT NOT NULL,
    season      INTEGER NOT NULL,
    previous_id INTEGER,
    round       INTEGER NOT NULL,
    revision    INTEGER NOT NULL,
    last_outage INTEGER NOT NULL,
    fixtures    TEXT NOT NULL
);
CREATE INDEX leagues_by_guild ON leagues (guild_id);
CREATE INDEX leagues_by_previous ON leagues (previous_id);

CREATE TABLE entrants (
    league_id  INTEGER NOT NULL REFERENCES leagues ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    user_id    INTEGER,
    name       TEXT NOT NULL,
    division   INTEGER NOT NULL,
    brought    TEXT,
    withdrawn  INTEGER NOT NULL,
    absences   INTEGER NOT NULL,
    invited_id INTEGER,
    PRIMARY KEY (league_id, number)
) WITHOUT ROWID;
CREATE INDEX entrants_by_user ON entrants (user_id);
CREATE INDEX entrants_by_invited ON entrants (invited_id) WHERE invited_id NOTNULL;

CREATE TABLE league_tables (
    table_id  INTEGER PRIMARY KEY REFERENCES tables,
    league_id INTEGER NOT NULL REFERENCES leagues
);
CREATE INDEX tables_by_league ON league_tables (league_id);
