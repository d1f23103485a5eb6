"""Heads turn feature maps into boxes, and each knows its own loss."""
