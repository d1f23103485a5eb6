"""From a pixel to a place on flat ground."""
