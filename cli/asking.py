"""The commands' end of the line to the engine."""

from collections.abc import Callable

from rich.console import Console

from qubic.engine.service.call import Effort, Job, News, Reply
from qubic.engine.service.server import Service


class Asker:
    """Puts jobs to one engine, which keeps its tables between them."""

    def __init__(self) -> None:
        self._service, self._console = Service(), Console(stderr=True)

    def ask(self, job: Job[News, Reply], effort: Callable[[News], Effort]) -> Reply:
        """A terminal is shown the progress."""
        if not self._console.is_terminal:
            return self._service.run(job)
        with self._console.status("Thinking") as status:

            def show(news: News) -> None:
                status.update(f"{effort(news).nodes:,} nodes in {effort(news).seconds:.0f} s")

            return self._service.run(job, show)
