"""What a reviewer does in the page."""

from playwright.sync_api import expect

expect.set_options(timeout=15_000)


def showing(page, name):
    expect(page.locator("#case h2").first).to_contain_text(name)


def ready(page, name):
    """Waits until the case with this id has been on screen long enough to be decided."""
    showing(page, name)
    expect(page.locator("#pass")).to_be_enabled()


def rule(page, name, *keys):
    """Presses the keys on the case with this id, and waits until the page says that it has the decision."""
    ready(page, name)
    page.evaluate("document.getElementById('message').replaceChildren()")
    for key in keys:
        page.keyboard.press(key)
    expect(page.locator("#message.pass")).to_contain_text(name)


def pick(page, view, name):
    page.click(f"#view-{view}")
    page.locator(".row b").get_by_text(name, exact=True).click()
    showing(page, name)


def download(page, path, who="Grace", button="#download"):
    page.click(button)
    page.fill("#who", who)
    folder = getattr(page.context.browser, "downloads", None)
    if folder:
        # Playwright is not told of a stock Firefox's downloads, so the file is awaited on disk.
        saved = folder / page.inner_text("#import-command").split()[-1]
        page.click("#save-file")
        while not (saved.exists() and saved.stat().st_size):
            page.wait_for_timeout(100)
        return saved.replace(path)
    with page.expect_download() as started:
        page.click("#save-file")
    started.value.save_as(path)
    return path


def follow_link(page, key):
    page.evaluate("(key) => { location.hash = `case=${key}` }", key)
