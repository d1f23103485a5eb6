"""The command line. Commands import what they need, so that each starts quickly."""
