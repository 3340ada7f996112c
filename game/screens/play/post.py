"""A game by link: sending it to the friend."""

from qubic.game.context import Context
from qubic.game.host import Shared
from qubic.game.model.game_link import link_for_friend
from qubic.game.model.session import Session
from qubic.game.text import friend


class Post:
    def __init__(self, context: Context, session: Session) -> None:
        self._context, self._session = context, session
        self._sent_before: int | None = None
        """How much had been sent, while the host has yet to say how a sending ended."""

    @property
    def address(self) -> str:
        return self._context.host.link(link_for_friend(self._session.game))

    @property
    def due(self) -> bool:
        """Whether the player acted last, so that the friend needs a link."""
        game = self._session.game
        return (
            game.seat is not None and not game.awaits_player and game.actor is not game.seat.other
        )

    def send(self) -> None:
        self._fix()
        self._context.host.share(friend.invitation(self._session.game), self.address)

    def copy(self) -> None:
        self._fix()
        self._sent_before = None
        self._context.host.copy(self.address)

    def hear(self, event: Shared) -> str:
        """What to tell the player."""
        before, self._sent_before = self._sent_before, None
        if event.outcome == "cancelled" and before is not None:
            self._session.amend(sent=before)
        return friend.sending(self._session.game, event.outcome)

    def _fix(self) -> None:
        """It counts as sent at once: a phone may close the page while the chat is in front."""
        session = self._session
        session.catch_up()
        if self._sent_before is None:
            self._sent_before = session.game.sent
        session.amend(sent=len(session.game.line))
