"""Pixels in, boxes out. Knows nothing of HTTP, Redis or jobs."""
