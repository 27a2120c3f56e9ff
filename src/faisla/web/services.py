"""What every request shares: the model, the library, open files, and turns at the slow work."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from anyio import CapacityLimiter, to_thread
from fastapi import Depends, Request

from faisla.model import Model
from faisla.web.opened import Opened


class Services:
    def __init__(self, model: Model, library: Path | None) -> None:
        self.model = model
        self.library = library
        self.opened = Opened()
        # More threads would only fight over Python's lock and PDFium's, and starve the event
        # loop. With two, a short judgment need not wait until a long one is done.
        self._turns = CapacityLimiter(2)

    async def in_turn[T](self, work: Callable[[], T]) -> T:
        """Do slow work in a thread, so that the server goes on answering."""
        return await to_thread.run_sync(work, limiter=self._turns)


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


AppServices = Annotated[Services, Depends(_services)]
