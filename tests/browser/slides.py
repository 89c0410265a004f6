"""Export a deck, open it in the browser, and find what is wrong with each of its slides."""

import os
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

# Measures what is drawn, and does not trust the deck's own fitting.
_INSPECT = r"""(place) => {
  Reveal.slide(place, 0, 999);
  const slide = Reveal.getCurrentSlide(), content = slide.querySelector(".content");
  const all = (selector) => [...content.querySelectorAll(selector)];
  return new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))).then(() => {
    const faults = [], room = content.getBoundingClientRect();
    let [low, wide] = [0, 0];
    for (const fold of [null, ...all(".is-prose details")]) {
      if (fold) fold.open = true;
      const boxes = all(".block, pre, table, img, mjx-container > svg, .interactive")
        .filter((element) => element.checkVisibility())
        .filter((element) => !element.parentElement.closest(".interactive"))
        .map((element) => element.getBoundingClientRect());
      low = Math.max(low, ...boxes.map((box) => box.bottom - room.bottom));
      wide = Math.max(
        wide,
        ...boxes.map((box) => box.right - room.right),
        ...all(".block, pre").map((box) => box.scrollWidth - box.clientWidth),
      );
    }
    if (low > 2) faults.push(`overflow: ${Math.round(low)} px too tall`);
    if (wide > 2) faults.push(`overflow: ${Math.round(wide)} px too wide`);
    if (parseFloat(getComputedStyle(content).fontSize) < 24) faults.push("small type");

    // The size on the slide, which for text in a picture is not the size that CSS gives.
    const slideScale = slide.getBoundingClientRect().width / 1280;
    for (const element of all(".interactive *")) {
      const isWords = (node) => node.nodeType === Node.TEXT_NODE && node.data.trim();
      if (!element.checkVisibility() || ![...element.childNodes].some(isWords)) continue;
      const matrix = element.getScreenCTM?.();
      const scale = matrix ? Math.hypot(matrix.a, matrix.b) / slideScale : 1;
      const size = parseFloat(getComputedStyle(element).fontSize) * scale;
      if (size < (element.closest(".explorer-caption") ? 24 : 18)) {
        faults.push(`small type in a widget: ${size.toFixed(1)} px, "${element.textContent}"`);
        break;
      }
    }

    const pictures = all("img, svg").filter((picture) => picture.naturalWidth !== 0);
    if (!content.innerText.trim() && !pictures.length) faults.push("empty");
    const described = (img) => img.alt || img.closest(".interactive");
    if (!all("img").every((img) => img.naturalWidth && described(img))) faults.push("bad picture");

    const words = slide.cloneNode(true);  // with the speaker's notes
    if (words.querySelector("[data-mjx-error], [data-mml-node=mtext][fill=red]")) {
      faults.push("faulty TeX");
    }
    const notWords = "script, style, mjx-container, .highlight, code";
    words.querySelectorAll(notWords).forEach((element) => element.remove());
    const text = words.textContent;
    const tex = text.match(/\$\$|\$\S([^$]*[^\s$])?\$|\\[a-zA-Z]{2,}|\\[([]/);
    if (tex) faults.push(`raw TeX: ${tex[0]}`);
    const repr = text.match(/Explorer: |\w+\((children|value)=| at 0x|<Figure size/);
    if (repr) faults.push(`repr text: ${repr[0]}`);

    const heading = content.querySelector("h1, h2, h3") ?? slide.querySelector(".section");
    return { heading: heading.innerText, faults };
  });
}"""


def watch(page, server=""):
    """A list that gains each script error, failed request, and request to any but `server`."""
    faults = []

    def leaves(url):
        address = urlsplit(url)
        return address.scheme in ("http", "https") and address.netloc != urlsplit(server).netloc

    def refuse(route):
        faults.append(f"request leaves the deck: {route.request.url}")
        route.abort()

    page.context.route(leaves, refuse)
    page.on("pageerror", lambda error: faults.append(f"script error: {error}"))
    page.on("requestfailed", lambda request: faults.append(f"request failed: {request.url}"))
    return faults


def open_deck(page, url):
    page.goto(url)
    page.wait_for_function("window.Reveal?.isReady()")


def inspect(page, place):
    return page.evaluate(_INSPECT, place)


def each_slide(page):
    """Show each slide with all its fragments, and yield its number, heading and faults."""
    for place in range(page.evaluate("Reveal.getTotalSlides()")):
        found = inspect(page, place)
        yield place + 1, found["heading"], found["faults"]


def slide_faults(page):
    return [
        f"slide {number} ({heading}): {fault}"
        for number, heading, faults in each_slide(page)
        for fault in faults
    ]


def go_to(page, selector):
    """Show the first slide that has such an element, with all its fragments; return its place."""
    place = page.evaluate(
        "selector => Reveal.getSlides().findIndex(slide => slide.querySelector(selector))", selector
    )
    assert place >= 0, f"no slide has {selector}"
    page.evaluate("place => Reveal.slide(place, 0, 999)", place)
    return place


def current_slide(page):
    return page.evaluate("Reveal.getIndices().h")


def export(folder, *words):
    """`course export` in a process of its own, for this one may be using Playwright already."""
    command = [sys.executable, "-m", "course", "export", "--to", str(folder), *map(str, words)]
    environment = os.environ | {"PYTHONIOENCODING": "utf-8"}
    return subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)


@contextmanager
def presenting(lesson, scratch, *options):
    """`course present`: its process, and the address that it prints."""
    with subprocess.Popen(
        [sys.executable, "-m", "course", "present", str(lesson), "--no-browser", *options],
        env=os.environ | {"TMPDIR": str(scratch), "PYTHONIOENCODING": "utf-8"},
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        try:
            yield process, next(line.split()[-1] for line in process.stdout if "http" in line)
        finally:
            process.terminate()
