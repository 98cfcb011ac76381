"""`make train`: learns each game's evaluation from games that `hard` plays against itself."""
