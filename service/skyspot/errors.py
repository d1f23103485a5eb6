"""What can go wrong, named for what happened. Each transport maps these in one table."""

import re

from skyspot_model import (
    DatasetError,
    ImageTooLargeError,
    InputError,
    ModelError,
    UnreadableImageError,
    UnsupportedImageError,
)


class ServiceError(Exception):
    """Its message names the cause and the remedy, and is safe to show to the caller."""


class SetupError(ServiceError):
    """The process cannot start as it is configured, and a restart would not help."""


class UnauthenticatedError(ServiceError):
    pass


class ForbiddenError(ServiceError):
    pass


class NotFoundError(ServiceError):
    pass


class ConflictError(ServiceError):
    pass


class UnfitModelError(ConflictError):
    """Promotion refuses it, unless forced."""


class NeededToResumeError(ConflictError):
    """A stopped job needs it, so it is deleted only if forced."""


class TooLargeError(ServiceError):
    pass


class SlowUploadError(ServiceError):
    pass


class DiskFullError(ServiceError):
    pass


class ProcessingError(ServiceError):
    pass


class TransientError(ServiceError):
    """The same request may succeed in a moment."""


class OverloadedError(TransientError):
    pass


class UnavailableError(TransientError):
    pass


class DeadlineError(TransientError):
    pass


SETUP_EXIT_STATUS = 2

EXPECTED = (ServiceError, InputError)
"""Anything else is a bug, whose message is for the log alone."""


def code_of(kind: type[BaseException]) -> str:
    """`UnreadableImageError` is `unreadable-image`."""
    if kind is InputError:
        return "invalid-input"
    return "-".join(re.findall("[A-Z][a-z]*", kind.__name__.removesuffix("Error"))).lower()


def from_code(code: str, detail: str) -> Exception:
    """Rebuilds an error that another process reported."""
    kinds = (
        InputError,
        UnreadableImageError,
        UnsupportedImageError,
        ImageTooLargeError,
        DatasetError,
        ModelError,
        NotFoundError,
        DeadlineError,
        UnavailableError,
    )
    return next((kind for kind in kinds if code_of(kind) == code), ProcessingError)(detail)
