-- A clock stands still while its notice is on the way, and during the intervals in `stops`.
ALTER TABLE seats ADD COLUMN unnoticed_since REAL;
-- Digests of a lobby's terms: as a seat accepted them, and as they last stood.
ALTER TABLE seats ADD COLUMN accepted TEXT;
ALTER TABLE seats ADD COLUMN stops TEXT NOT NULL DEFAULT '{"fixed":[]}';
ALTER TABLE tables ADD COLUMN terms TEXT;
-- The permissions that a parked table's channel does not give, as Discord's bits.
ALTER TABLE tables ADD COLUMN lacking INTEGER NOT NULL DEFAULT 0;

CREATE INDEX seat_changes ON log (table_id, number) WHERE kind IN ('seat', 'resign');

ALTER TABLE holders ADD COLUMN rated INTEGER NOT NULL DEFAULT 0;
UPDATE holders SET rated = 1
WHERE came = 0 AND rank IS NOT NULL AND table_id IN (SELECT id FROM tables WHERE rated);
ALTER TABLE ratings ADD COLUMN opponents INTEGER NOT NULL DEFAULT 0;
UPDATE ratings SET opponents = (
    SELECT count(DISTINCT other.user_id)
    FROM holders own JOIN tables ON id = own.table_id JOIN holders other USING (table_id)
    WHERE own.user_id = ratings.user_id AND guild_id = ratings.guild_id AND game = ratings.game
    AND own.rated AND other.rated AND other.user_id != own.user_id
);

-- A notice by DM is a letter of its own, ahead of its panel.
ALTER TABLE outbox ADD COLUMN queued_at REAL NOT NULL DEFAULT 0;
UPDATE outbox SET queued_at = due;
UPDATE outbox SET kind = 'dm_notice',
    slot = 'dm_notice ' || json_extract(details, '$.seat') || ' ' || json_extract(details, '$.prompt'),
    details = json_set(details, '$.prompts', json_array(json_extract(details, '$.seat', '$.prompt')))
WHERE kind = 'panel' AND json_extract(details, '$.is_notice') AND json_extract(details, '$.prompt') IS NOT NULL;
INSERT INTO outbox (table_id, destination, kind, slot, details, due, attempts, queued_at)
SELECT table_id, destination, 'panel', 'panel ' || json_extract(details, '$.seat'), details, due, 0, due
FROM outbox WHERE kind = 'dm_notice';
UPDATE seats SET unnoticed_since = since WHERE awaited AND (table_id, position, called) IN (
    SELECT table_id, json_extract(value, '$[0]'), json_extract(value, '$[1]')
    FROM outbox, json_each(details, '$.prompts') WHERE kind IN ('notice', 'dm_notice')
);
-- A final message names the seats that it pings.
UPDATE outbox SET details = json_set(details, '$.too_short', json('false'), '$.seats', json((
    SELECT json_group_array(position) FROM seats WHERE table_id = outbox.table_id AND user_id IS NOT NULL
))) WHERE kind IN ('final', 'dm_final');

-- Letters that wait outside the outbox, where they hold up no other. With no time, they wait to be asked for.
CREATE TABLE deferred (
    id          INTEGER PRIMARY KEY,
    table_id    INTEGER NOT NULL REFERENCES tables,
    destination INTEGER NOT NULL,
    kind        TEXT NOT NULL,
    slot        TEXT NOT NULL,
    details     TEXT NOT NULL,
    due         REAL,
    refusals    INTEGER NOT NULL,
    UNIQUE (table_id, slot)
);
CREATE INDEX deferred_by_destination ON deferred (destination);
ALTER TABLE outbox ADD COLUMN refusals INTEGER NOT NULL DEFAULT 0;
INSERT INTO deferred (table_id, destination, kind, slot, details, refusals)
SELECT id, channel_id, 'trial', 'trial', '{}', 1 FROM tables
WHERE parked NOT IN ('', 'its channel has been deleted') AND status IN ('lobby', 'playing');
DROP INDEX parked_tables;

-- The newest message that is known to have arrived, and the receipt of one that may have.
CREATE TABLE destinations (
    id          INTEGER PRIMARY KEY,
    message_id  INTEGER NOT NULL DEFAULT 0,
    unconfirmed TEXT
);
INSERT INTO destinations (id, message_id) SELECT destination, max(message_id) FROM messages GROUP BY destination;

ALTER TABLE pulse ADD COLUMN delivered_at REAL;

-- The entries of the erasure ledger that this database has carried out.
CREATE TABLE erasures (
    fingerprint TEXT PRIMARY KEY,
    scrubbed    INTEGER NOT NULL DEFAULT 0
) WITHOUT ROWID;

-- A plan is played only while its terms read the same, and these have been reworded.
UPDATE seats
SET plan = replace(replace(plan, ', a shim for ', ', raising the lower hex for '), ', a free shim', ', raising the lower hex for free')
WHERE plan LIKE '%shim%';
