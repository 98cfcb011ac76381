-- The sent messages that will be deleted, or lose their controls, once they have served.
CREATE TABLE live_messages (
    table_id    INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    destination INTEGER NOT NULL,
    message_id  INTEGER NOT NULL,
    kind        TEXT NOT NULL,
    details     TEXT NOT NULL,  -- of a board's or a notice's letter
    PRIMARY KEY (table_id, destination, message_id)
) WITHOUT ROWID;

-- A DM's notice and the panel that it became are one message, so the panel comes last.
REPLACE INTO live_messages
SELECT table_id, destination, message_id, kind, '{}' FROM messages JOIN tables ON tables.id = table_id
WHERE status = 'playing' AND kind IN ('board', 'notice', 'reminder', 'dm_notice', 'dm_reminder', 'panel')
ORDER BY kind = 'panel';
