import os
import shutil
import subprocess
import sys
from http.server import ThreadingHTTPServer
from queue import Queue
from threading import Thread

import pytest

from pytest_jev.cli.main import main
from pytest_jev.review.server import ReviewServer
from tests.review.pages import download
from tests.review.support import Bench


@pytest.fixture
def bench(tmp_path, monkeypatch, capsys):
    (tmp_path / "pytest.ini").touch()
    (tmp_path / "gitconfig").write_text("[user]\nname = Ada Reviewer\n")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    monkeypatch.chdir(tmp_path)
    return Bench(tmp_path, capsys)


@pytest.fixture
def serve(monkeypatch):
    """Runs `pytest-jev review` in a thread, and gives its address."""
    started = Queue()
    running = []

    def serve_forever(server):
        started.put(server)
        ThreadingHTTPServer.serve_forever(server, poll_interval=0.02)

    monkeypatch.setattr(ReviewServer, "serve_forever", serve_forever)

    def start(*args):
        thread = Thread(target=main, args=[["review", "--no-browser", *args]], daemon=True)
        thread.start()
        server = started.get(timeout=60)
        running.append((server, thread))
        return server.url

    yield start
    for server, thread in running:
        server.shutdown()
        thread.join()


@pytest.fixture
def serve_process():
    """Starts `pytest-jev review` as a process, and gives its address. `.process` is the latest."""
    processes = []

    def start(*args):
        command = [sys.executable, "-m", "pytest_jev", "review", "--no-browser", *args]
        start.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        processes.append(start.process)
        return start.process.stdout.readline().split()[-1]

    yield start
    for process in processes:
        with process:
            process.kill()


def launch_firefox(playwright, downloads):
    """Drives a stock Firefox. Playwright 1.58 works with Firefox 153, and 1.66 does not."""
    # No name resolves, so the browser itself stays on this machine.
    preferences = {
        "network.dns.disabled": True,
        "browser.download.folderList": 2,
        "browser.download.dir": str(downloads),
    }
    firefox = playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=shutil.which("firefox") or shutil.which("firefox-esr"),
        downloads_path=downloads,
        firefox_user_prefs=preferences,
    )
    firefox.downloads = downloads
    return firefox


# Not for the session: Playwright keeps an event loop running, which async tests elsewhere would meet.
@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    from playwright.sync_api import sync_playwright

    if os.environ.get("JEV_BROWSER") == "firefox":
        with sync_playwright() as playwright:
            yield launch_firefox(playwright, tmp_path_factory.mktemp("downloads"))
        return
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        pytest.skip("There is no Chromium on PATH.")
    with sync_playwright() as playwright:
        # No name resolves, so the browser itself stays on this machine.
        yield playwright.chromium.launch(
            executable_path=path, args=["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        )


@pytest.fixture
def tabs(browser):
    """Opens tabs of one browser profile. A script error or a breach of the page's policy fails the test."""
    context, errors = browser.new_context(viewport={"width": 1280, "height": 720}), []
    context.set_default_timeout(15_000)
    context.on("weberror", lambda error: errors.append(error.error))
    context.on("console", lambda line: "Content Security" in line.text and errors.append(line.text))

    def open_tab(address, view=""):
        page = context.new_page()
        page.on("dialog", lambda dialog: dialog.accept())
        address = address if isinstance(address, str) else address.as_uri()
        page.goto(f"{address}#view={view}" if view else address)
        return page

    open_tab.context = context
    yield open_tab
    context.close()
    assert not errors


class Mode:
    """Opens the last run, served or as a file. After `settle`, the page's decisions are in the store."""

    def __init__(self, served, bench, serve, tabs):
        self.served, self._bench, self._serve, self._tabs = served, bench, serve, tabs

    def open(self, *args, at="view=queue"):
        if not self.served:
            self._bench.do("report", "--html", "r.html", *args)
        self.address = self._serve(*args) if self.served else (self._bench.path / "r.html").as_uri()
        return self._tabs(f"{self.address}#{at}")

    def settle(self, page, who="Grace"):
        if not self.served:
            self._bench.do("decide", download(page, self._bench.path / "d.jsonl", who))


@pytest.fixture(params=["served", "file"])
def mode(request, bench, serve, tabs):
    return Mode(request.param == "served", bench, serve, tabs)
