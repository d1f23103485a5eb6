"""Sends tracks and crossings to other systems: as Cursor on Target, and to webhooks."""
