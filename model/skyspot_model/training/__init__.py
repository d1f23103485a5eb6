"""Augmentation, optimisers, recipes and the one training loop."""
