"""Structured logs on standard error, for our own messages and our libraries' alike."""

import logging
import re
from typing import Literal

import structlog
from structlog.typing import EventDict, WrappedLogger

log = structlog.stdlib.get_logger("skyspot")

_URL_PASSWORD = re.compile(r"(?<=://)[^/\s]*@")


def configure_logs(role: str, log_format: Literal["text", "json"]) -> None:
    def add_role(logger: WrappedLogger, level: str, event: EventDict) -> EventDict:
        return {"role": role, **event}

    def hide_passwords(logger: WrappedLogger, level: str, event: EventDict) -> EventDict:
        return {
            k: _URL_PASSWORD.sub("***@", v) if isinstance(v, str) else v for k, v in event.items()
        }

    renderer = (
        structlog.processors.JSONRenderer()
        if log_format == "json"
        else structlog.dev.ConsoleRenderer(
            colors=False, exception_formatter=structlog.dev.plain_traceback
        )
    )
    handler = logging.StreamHandler()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            processors=[
                structlog.stdlib.ProcessorFormatter.remove_processors_meta,
                structlog.contextvars.merge_contextvars,
                structlog.processors.add_log_level,
                structlog.processors.TimeStamper("iso"),
                structlog.processors.format_exc_info,
                add_role,
                hide_passwords,
                renderer,
            ]
        )
    )
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("skyspot").setLevel(logging.INFO)
    structlog.configure(
        [structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
    )
