"""Mistakes that a user can mend. Each message names the cause and the remedy."""


class InputError(ValueError):
    """Something the user supplied cannot be used."""


class UnreadableImageError(InputError):
    """The file is empty, damaged or cut short."""


class UnsupportedImageError(InputError):
    """The file is not in a format that we take."""


class ImageTooLargeError(InputError):
    """The image has more pixels than the limit."""


class DatasetError(InputError):
    """A dataset cannot be read."""


class ModelError(InputError):
    """A model is missing or cannot be loaded."""


class TrainingError(RuntimeError):
    """A training run cannot go on."""
