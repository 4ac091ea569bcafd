"""Every private name of a library that we rely on. A test in tests/site/server pins each."""

from twisted.web import http


class HTTPChannel(http.HTTPChannel):
    def refuse_malformed(self) -> None:
        """Answer a request that cannot be parsed, and end the connection."""
        raise NotImplementedError

    def _respondToBadRequestAndDisconnect(self) -> None:
        """Replaces Twisted's 400, which has no body. No public method sees a malformed request."""
        self.refuse_malformed()
