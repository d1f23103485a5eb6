"""The role that runs training jobs, one at a time."""
