ALTER TABLE tables ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
-- An empty `language` means the one that Discord gives.
ALTER TABLE servers ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE profiles ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE profiles ADD COLUMN discord_language TEXT NOT NULL DEFAULT 'en';
