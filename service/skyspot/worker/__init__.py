"""The role that takes frames from Redis and runs the detector on them."""
