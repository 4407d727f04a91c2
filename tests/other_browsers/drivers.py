"""Starts Firefox and WebKit for Selenium, and finds the programs that they need."""

import os
import shutil
from glob import glob

from selenium import webdriver

# Selenium would otherwise download a driver that it misses, and report its use.
os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}


def _program(*names):
    if found := next(filter(None, map(shutil.which, names)), None):
        return found
    raise RuntimeError(f"{names[0]} is not on the PATH: docs/manual/building.md says how to get it")


def firefox(preferences=()):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    # No name is looked up, so neither Firefox nor a page can reach another machine.
    for name, value in {"network.dns.disabled": True, **dict(preferences)}.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def webkit():
    """WebKitGTK has no headless mode, so it needs a screen, such as `xvfb-run` gives."""
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        raise RuntimeError("WebKit needs a screen: run the tests under xvfb-run")
    options = webdriver.WebKitGTKOptions()
    installed = glob("/usr/lib/*/webkit2gtk-*/MiniBrowser")  # noqa: PTH207
    options.binary_location = _program("MiniBrowser", *installed)
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"))
    return webdriver.WebKitGTK(options, service)
