-- Rises with every change to a table. What a worker has worked out is stored only if it is still the same.
ALTER TABLE tables ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;

-- Undo itself checks that no other player's move has followed from the one that it takes back.
ALTER TABLE seats ADD COLUMN can_undo INTEGER NOT NULL DEFAULT 0;
UPDATE seats SET can_undo = coalesce((
    SELECT undoable AND kind IN ('move', 'planned') FROM log
    WHERE log.table_id = seats.table_id AND seat = position AND move != '' AND NOT undone
    AND NOT (kind = 'automatic' AND undoable) ORDER BY number DESC LIMIT 1
), 0) WHERE table_id IN (SELECT id FROM tables WHERE status = 'playing');

-- The times for which the bot was down. A table's clocks allow for those up to its `last_outage`.
CREATE TABLE outages (
    id      INTEGER PRIMARY KEY,
    down_at REAL NOT NULL,
    up_at   REAL NOT NULL
);
ALTER TABLE tables ADD COLUMN last_outage INTEGER NOT NULL DEFAULT 0;

-- How busy the bot was at its last beat, as JSON.
ALTER TABLE pulse ADD COLUMN load TEXT;

-- So that an erasure reads no whole table.
CREATE INDEX messages_by_destination ON messages (destination);
CREATE INDEX live_messages_by_destination ON live_messages (destination);
CREATE INDEX ratings_by_user ON ratings (user_id);
CREATE INDEX unconfirmed_destinations ON destinations (id) WHERE unconfirmed NOTNULL;
