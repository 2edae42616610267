"""Headless Chromium through DevTools on a pair of pipes, and Firefox through Marionette."""

import base64
import contextlib
import itertools
import json
import os
import select
import shutil
import socket
import subprocess
import tempfile
import time
from pathlib import Path

FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --remote-debugging-pipe "
    # The rest saves time: Chromium would start processes that no test needs.
    "--disable-software-rasterizer --disable-extensions --disable-smooth-scrolling "
    "--disable-features=BackForwardCache,"
    "RenderDocument,SpareRendererForSitePerProcess,ProactivelySwapBrowsingInstance,"
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI"
)
PREFERENCES = {
    "marionette.port": 0,
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "dom.push.connection.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.newtabpage.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "toolkit.telemetry.enabled": False,
    "toolkit.telemetry.unified": False,
    # Spare processes and animations only cost time.
    "dom.ipc.processPrelaunch.enabled": False,
    "layout.frame_rate": 20,
    "ui.prefersReducedMotion": 1,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
}
SECONDS = 60
# The code of each key in Chromium and in Firefox.
KEYS = {
    "Tab": (9, "\ue004"),
    "Enter": (13, "\ue007"),
    "Escape": (27, "\ue00c"),
    "ArrowRight": (39, "\ue014"),
    "ArrowDown": (40, "\ue015"),
}


def find_chromium():
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def find_firefox():
    names = (os.environ.get("FIREFOX", ""), "firefox-esr", "firefox")
    return next(filter(None, map(shutil.which, names)), None)


def wait_for(find, what):
    end = time.monotonic() + SECONDS
    while not (found := find()):
        if time.monotonic() > end:
            raise RuntimeError(f"waited in vain for {what}")
        time.sleep(0.05)
    return found


class Page:
    """What both browsers do alike. Files are saved in the folder `downloads`."""

    def visit(self, url):
        """As by pasting an address: a page that is open already is not loaded again."""
        if self.evaluate("location.href").partition("#")[0] != url.partition("#")[0]:
            self.open(url)
        else:
            self.evaluate(f"void (location.hash = {json.dumps(url.partition('#')[2])})")
            self.settle()

    def settle(self):
        self.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")

    def each(self, selector, expression):
        """The value of an expression in `e` for each element."""
        found = f"document.querySelectorAll({json.dumps(selector)})"
        return self.evaluate(f"[...{found}].map(e => {expression})")

    def texts(self, selector):
        return self.each(selector, "e.textContent")

    def click(self, selector):
        """With the mouse, so that an element which is covered or hidden is not reached."""
        x, y = self.evaluate(
            "(element => { element.scrollIntoView({block: 'nearest', inline: 'nearest'});"
            " const [box] = element.getClientRects();"
            " return [box.x + box.width / 2, box.y + box.height / 2];"
            f"}})(document.querySelector({json.dumps(selector)}))"
        )
        self._click_at(round(x), round(y))
        self.settle()

    def type(self, selector, text):
        self.click(selector)
        self._insert(text)
        self.settle()

    def back(self):
        self.evaluate(
            "new Promise(done => {"
            " addEventListener('popstate', () => done(), {once: true}); history.back(); })"
        )
        self.settle()

    def clipboard(self):
        """What a user gets by pasting."""
        self.evaluate(
            "(area => { area.id = 'pasted'; document.body.append(area); area.focus(); })"
            "(document.createElement('textarea'))"
        )
        self._paste()
        self.settle()
        return self.evaluate("(area => (area.remove(), area.value))(document.all.pasted)")

    def downloaded(self, name):
        path = self.downloads / name
        return wait_for(lambda: path.exists() and path.read_text(), name)


class ChromiumPage(Page):
    """`events` has everything that the page reported unasked: requests, errors and logs."""

    def __init__(self, sending, receiving, downloads):
        self.downloads = downloads
        self.sending, self.receiving, self.inbox = sending, receiving, b""
        self.numbers, self.session, self.events = itertools.count(1), {}, []
        self.send("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(downloads))
        target = self.send("Target.createTarget", url="about:blank")
        self.session = self.send("Target.attachToTarget", **target, flatten=True)
        for domain in ("Page", "Runtime", "Network", "Log"):
            self.send(f"{domain}.enable")

    def _next(self):
        while b"\0" not in self.inbox:
            ready = select.select([self.receiving], [], [], SECONDS)[0]
            if not ready or not (chunk := os.read(self.receiving, 1 << 20)):
                raise RuntimeError("Chromium does not answer")
            self.inbox += chunk
        message, _, self.inbox = self.inbox.partition(b"\0")
        message = json.loads(message)
        if "method" in message:
            self.events.append(message)
        return message

    def send(self, method, **params):
        number = next(self.numbers)
        request = {"id": number, "method": method, "params": params, **self.session}
        os.write(self.sending, json.dumps(request).encode() + b"\0")
        while (message := self._next()).get("id") != number:
            pass
        if "error" in message:
            raise RuntimeError(message["error"])
        return message["result"]

    def open(self, url, width=900, height=560):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        self.send("Emulation.setDeviceMetricsOverride", **size)
        # Without the blank page, an address that differs only after "#" would not load afresh.
        for address in ("about:blank", url):
            start = len(self.events)
            self.send("Page.navigate", url=address)
            while all(e["method"] != "Page.loadEventFired" for e in self.events[start:]):
                self._next()

    def evaluate(self, source):
        answer = self.send(
            "Runtime.evaluate", expression=source, returnByValue=True, awaitPromise=True
        )
        if "exceptionDetails" in answer:
            raise RuntimeError(answer["exceptionDetails"])
        return answer["result"].get("value")

    def _click_at(self, x, y):
        for kind in ("mousePressed", "mouseReleased"):
            self.send("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def _insert(self, text):
        self.send("Input.insertText", text=text)

    def _paste(self):
        self.send("Input.dispatchKeyEvent", type="keyDown", commands=["paste"])

    def press(self, key):
        own = {"key": key, "windowsVirtualKeyCode": KEYS[key][0], "text": "\r" * (key == "Enter")}
        for kind in ("keyDown", "keyUp"):
            self.send("Input.dispatchKeyEvent", type=kind, **own)
        self.settle()

    def screenshot(self):
        return base64.b64decode(self.send("Page.captureScreenshot")["data"])


@contextlib.contextmanager
def chromium(program):
    (theirs_in, sending), (receiving, theirs_out) = os.pipe(), os.pipe()
    # Chromium will not start as root with its sandbox.
    flags = FLAGS.split() + ["--no-sandbox"] * (os.geteuid() == 0)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        # It reads from descriptor 3 and writes to 4.
        command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", program]
        command += [*flags, f"--user-data-dir={profile}"]
        with subprocess.Popen(command, stdin=theirs_in, stdout=theirs_out) as process:
            os.close(theirs_in), os.close(theirs_out)
            try:
                yield ChromiumPage(sending, receiving, Path(profile, "downloads"))
            finally:
                process.terminate()
                os.close(sending), os.close(receiving)


class FirefoxPage(Page):
    def __init__(self, stream, downloads):
        self.stream, self.downloads, self.numbers = stream, downloads, itertools.count(1)
        self._next()
        self.send("NewSession")

    def _next(self):
        length = b""
        while (digit := self.stream.read(1)) != b":":
            if not digit:
                raise RuntimeError("Firefox does not answer")
            length += digit
        return json.loads(self.stream.read(int(length)))

    def send(self, command, **params):
        request = json.dumps([0, next(self.numbers), f"WebDriver:{command}", params]).encode()
        self.stream.write(b"%d:%s" % (len(request), request))
        self.stream.flush()
        *_, error, result = self._next()
        if error:
            raise RuntimeError(error)
        return result

    def open(self, url):
        for address in ("about:blank", url):
            self.send("Navigate", url=address)

    def evaluate(self, source):
        return self.send("ExecuteScript", script=f"return {source}", args=[])["value"]

    def _act(self, kind, *actions):
        self.send("PerformActions", actions=[{"type": kind, "id": kind, "actions": actions}])

    def _click_at(self, x, y):
        presses = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self._act("pointer", {"type": "pointerMove", "x": x, "y": y}, *presses)

    def _hold(self, *keys):
        self._act("key", *({"type": t, "value": key} for t in ("keyDown", "keyUp") for key in keys))

    def _insert(self, text):
        for character in text:
            self._hold(character)

    def _paste(self):
        self._hold("\ue009", "v")

    def press(self, key):
        self._hold(KEYS[key][1])
        self.settle()


@contextlib.contextmanager
def firefox(program):
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        downloads, port = Path(profile, "downloads"), Path(profile, "MarionetteActivePort")
        downloads.mkdir()
        chosen = {**PREFERENCES, "browser.download.dir": str(downloads)}
        lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in chosen.items())
        Path(profile, "user.js").write_text("".join(lines))
        # Without the second variable, a released Firefox ignores `services.settings.server`.
        environment = {**os.environ, "HOME": profile, "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
        command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=environment, **quiet) as process:
            try:
                number = int(wait_for(lambda: port.exists() and port.read_text(), "Firefox"))
                with (
                    socket.create_connection(("127.0.0.1", number), SECONDS) as connection,
                    connection.makefile("rwb") as stream,
                ):
                    yield FirefoxPage(stream, downloads)
            finally:
                process.terminate()
