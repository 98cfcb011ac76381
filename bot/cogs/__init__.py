"""What Discord users touch: a package for each feature, with its commands, buttons and messages."""
