"""What the templates in `templates/texts/` may call, as `originals`."""

from eldest_site.originals.kinship import kinship, named
from eldest_site.originals.library import library
from eldest_site.originals.passage import Passage, showing
from eldest_site.originals.quoting import quoted

__all__ = ["Passage", "kinship", "library", "named", "quoted", "showing"]
