"""The service: finds people and vehicles in drone photos and video."""
