"""An exported site's live parts and their Python. See docs/contributors/how-it-works.md."""

from course.publishing.runtime.live_folder import SCRIPT, STYLESHEET, write_assets
from course.publishing.runtime.page import LivePage
from course.publishing.runtime.parts import progress_html

__all__ = ["SCRIPT", "STYLESHEET", "LivePage", "progress_html", "write_assets"]
