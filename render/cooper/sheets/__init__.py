"""The pictures that read on a phone: a file for each subject."""
