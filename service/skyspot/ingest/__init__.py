"""The role that reads video from URLs and uploaded files."""
