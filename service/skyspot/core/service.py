"""All of core, put together for a gateway."""

import asyncio

from skyspot.core.access import Access, check_exposure
from skyspot.core.datasets import Datasets
from skyspot.core.dispatch import Dispatcher
from skyspot.core.jobs import Jobs
from skyspot.core.photo_memory import PhotoMemory
from skyspot.core.registry import Registry
from skyspot.core.streams import Streams
from skyspot.settings import Settings
from skyspot.store.admin_token import stored_token
from skyspot.store.data_folder import DataFolder


class Service:
    def __init__(self, settings: Settings, draining: asyncio.Event) -> None:
        check_exposure(settings)
        self.settings = settings
        self.data = DataFolder(settings)
        token = settings.admin_token
        self.access = Access(
            settings.api_keys, token.get_secret_value() if token else stored_token(self.data.root)
        )
        self.dispatcher = Dispatcher(settings, self.data.models)
        self.photo_memory = PhotoMemory(settings.queue_bytes)
        self.registry = Registry(self.data, self.dispatcher)
        self.streams = Streams(settings, self.data.streams, self.dispatcher)
        self.datasets = Datasets(settings, self.data)
        self.jobs = Jobs(self.data, self.dispatcher)
        self.draining = draining
        """Ends the answers that would otherwise never end."""
