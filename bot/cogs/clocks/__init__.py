"""Reminders, nudges, pauses and absences."""
