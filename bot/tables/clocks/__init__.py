"""Deadlines, reminders, nudges, pauses, absences and quiet hours."""
