"""Every Redis key and command. Redis holds only what may be lost with it."""
