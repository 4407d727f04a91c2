"""What differs between two releases."""

from eldest_site.pages.page import Page


def render(page: Page) -> str:
    """Write {{ changes }}."""
    return "<release-changes><p>This needs JavaScript.</p></release-changes>"
