"""The shapes of the site's public description and its announcement."""

from typing import Literal

from typing_extensions import TypedDict

from ligretto_site.core.shapes import Timestamp


class Announcement(TypedDict):
    text: str
    until: Timestamp


class PageLink(TypedDict):
    title: str
    url: str


class Site(TypedDict):
    name: str
    version: str
    announcement: Announcement | None
    new_games: bool
    """If false, creating, starting or seeking a game is `maintenance`."""
    sign_up: Literal["open", "code"]
    email: bool
    """Whether it can mail a link to reset a password."""
    pages: list[PageLink]


class SiteFrame(Site):
    """On any stream that was opened with `?site=true`: at first, and on each change."""

    type: Literal["site"]
