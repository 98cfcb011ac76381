ALTER TABLE tables ADD COLUMN parent_id INTEGER;
ALTER TABLE tables ADD COLUMN private INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN pace INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN organised INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN paused_at REAL;
ALTER TABLE tables ADD COLUMN nudged_at REAL NOT NULL DEFAULT 0;
ALTER TABLE tables ADD COLUMN parked TEXT NOT NULL DEFAULT '';
ALTER TABLE tables ADD COLUMN polls TEXT NOT NULL DEFAULT '{}';
CREATE INDEX tables_by_guild ON tables (guild_id, status);
CREATE INDEX parked_tables ON tables (channel_id, guild_id) WHERE parked != '';
CREATE INDEX paused_tables ON tables (id) WHERE paused_at IS NOT NULL;

UPDATE tables SET polls = json_object('end', json_object(
    'number', ballot,
    'answers', json((SELECT json_group_object(position, 'yes') FROM seats WHERE table_id = id AND wants_end))
)) WHERE id IN (SELECT table_id FROM seats WHERE wants_end);
ALTER TABLE seats DROP COLUMN wants_end;
UPDATE outbox SET kind = 'end' WHERE kind = 'ballot';
UPDATE messages SET kind = 'end' WHERE kind = 'ballot';

ALTER TABLE seats ADD COLUMN ousted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN vacant INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN stand_in INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN called INTEGER;
ALTER TABLE seats ADD COLUMN since REAL NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN reminders INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN votes INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN plan TEXT;
ALTER TABLE seats ADD COLUMN warning TEXT NOT NULL DEFAULT '';
ALTER TABLE seats ADD COLUMN note TEXT NOT NULL DEFAULT '';

-- Games from before there were clocks go on as relaxed ones, from now.
UPDATE seats SET since = CAST(strftime('%s') AS REAL), called = prompt WHERE awaited;
INSERT INTO timers SELECT id, 'clock', 0 FROM tables WHERE status = 'playing';
INSERT INTO timers SELECT id, 'lobby', strftime('%s') + 604800 FROM tables WHERE status = 'lobby';

-- Everyone who has held a seat in a game, and so seen its secrets.
CREATE TABLE holders (
    table_id INTEGER NOT NULL REFERENCES tables,
    user_id  INTEGER NOT NULL,
    position INTEGER NOT NULL,
    name     TEXT NOT NULL,
    came     INTEGER NOT NULL,
    went     INTEGER,
    dropped  INTEGER NOT NULL,
    rank     INTEGER,
    score    INTEGER,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX holders_by_user ON holders (user_id);
INSERT INTO holders
SELECT id, user_id, position, name, 0, iif(resigned, entries, NULL), resigned,
    json_extract(result, '$.ranks[' || position || ']'), json_extract(result, '$.scores[' || position || ']')
FROM seats JOIN tables ON id = table_id WHERE user_id IS NOT NULL AND seed IS NOT NULL;

CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    user_id  INTEGER NOT NULL,
    name     TEXT NOT NULL,
    mu       REAL NOT NULL,
    sigma    REAL NOT NULL,
    games    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;

CREATE TABLE profiles (
    user_id     INTEGER PRIMARY KEY,
    notices     TEXT NOT NULL,
    text_form   INTEGER NOT NULL,
    zone        TEXT NOT NULL,
    quiet_from  INTEGER NOT NULL,
    quiet_until INTEGER NOT NULL,
    away_from   REAL NOT NULL,
    away_until  REAL NOT NULL
);

CREATE TABLE servers (
    guild_id   INTEGER PRIMARY KEY,
    channels   TEXT NOT NULL,
    pace       INTEGER NOT NULL,
    results_id INTEGER,
    role_id    INTEGER
);

-- When the bot was last known to be up and connected.
CREATE TABLE pulse (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    at REAL NOT NULL
);
