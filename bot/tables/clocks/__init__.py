"""Deadlines, reminders, pauses, absences and quiet hours."""
