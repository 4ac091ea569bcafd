from ligretto_site.settings import *  # noqa: F403
from ligretto_site.settings import FEATURES

FEATURES.append("tests.site.chat")
