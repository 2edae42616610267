"""Headless Chromium, driven through the DevTools protocol on a pair of pipes."""

import base64
import contextlib
import itertools
import json
import os
import select
import shutil
import subprocess
import tempfile

FLAGS = (
    "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
    "--disable-component-update --disable-sync --remote-debugging-pipe"
)
SECONDS = 60


def find_chromium():
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


class Page:
    """`events` has everything that the page reported unasked: requests, errors and logs."""

    def __init__(self, sending, receiving):
        self.sending, self.receiving, self.inbox = sending, receiving, b""
        self.numbers, self.session, self.events = itertools.count(1), {}, []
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

    def open(self, url, width=1440, height=900):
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

    def settle(self):
        self.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")

    def texts(self, selector):
        found = f"document.querySelectorAll({json.dumps(selector)})"
        return self.evaluate(f"[...{found}].map(element => element.textContent)")

    def click(self, selector):
        """With the mouse, so that an element which is covered or hidden is not reached."""
        x, y = self.evaluate(
            f"(element => {{ element.scrollIntoView({{block: 'center', inline: 'center'}});"
            " const box = element.getBoundingClientRect();"
            " return [box.x + box.width / 2, box.y + box.height / 2];"
            f"}})(document.querySelector({json.dumps(selector)}))"
        )
        for kind in ("mousePressed", "mouseReleased"):
            self.send("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)
        self.settle()

    def type(self, selector, text):
        self.click(selector)
        self.send("Input.insertText", text=text)
        self.settle()

    def choose(self, selector, value):
        self.evaluate(
            f"(element => {{ element.value = {json.dumps(value)};"
            " element.dispatchEvent(new Event('input', {bubbles: true}));"
            f"}})(document.querySelector({json.dumps(selector)}))"
        )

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
                yield Page(sending, receiving)
            finally:
                process.terminate()
                os.close(sending), os.close(receiving)
