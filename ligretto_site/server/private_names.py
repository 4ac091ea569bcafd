"""Every private name of a library that we rely on. A test in tests/site/server pins each."""

from twisted.web import http


class HTTPChannel(http.HTTPChannel):
    def refuse_malformed(self) -> None:
        """Answer a request that cannot be parsed, and end the connection."""
        raise NotImplementedError

    def _respondToBadRequestAndDisconnect(self) -> None:
        """Twisted's own sends a 400 with no body, and no public method hears of the request."""
        self.refuse_malformed()
