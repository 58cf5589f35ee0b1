// Starts the widgets on this page, then Python, then the offline copy: the page comes first.

import { setting } from "./assets.js";
import { QuestionSet, Quiz } from "./exercises.js";
import { Figure } from "./figure.js";
import { Lab } from "./lab.js";
import { Python } from "./python.js";
import { Simulator } from "./simulator.js";

const NEED_PYTHON = { simulator: Simulator, quiz: Quiz, practice: QuestionSet, worksheet: QuestionSet };
const WIDGETS = { ...NEED_PYTHON, figure: Figure, lab: Lab };
const SIGNS_OF_A_READER = ["pointermove", "pointerdown", "keydown", "focusin", "scroll"];
const LONGEST_WAIT_MS = 3000;

const python = new Python("micropython");
const roots = [...document.querySelectorAll("[data-widget]")].filter((r) => r.dataset.widget in WIDGETS);
for (const root of roots) new WIDGETS[root.dataset.widget](root, python);

for (const link of document.querySelectorAll("a[hreflang]")) {
  link.addEventListener("click", () => (link.hash = location.hash));
}

// Starting PyScript holds a slow phone up for a moment, so it waits until the reader stirs.
const readerStirred = new Promise((resolve) => {
  for (const type of SIGNS_OF_A_READER) addEventListener(type, resolve, { once: true, passive: true });
  addEventListener("load", () => setTimeout(resolve, LONGEST_WAIT_MS));
});
const needsPython = roots.some((root) => root.dataset.widget in NEED_PYTHON);
const pythonStarted = needsPython && readerStirred.then(() => python.start());

addEventListener("load", async () => {
  // The theme starts in this same task; adding our layout to it would hold a slow phone up longer.
  await new Promise((resolve) => setTimeout(resolve));
  // The theme frames each table; one that scrolls must be reachable by keyboard.
  for (const frame of document.querySelectorAll(".md-typeset__scrollwrap")) {
    if (frame.scrollWidth > frame.clientWidth) frame.tabIndex = 0;
  }
  document.documentElement.removeAttribute("data-starting");
  await pythonStarted;
  if (setting("offline")) navigator.serviceWorker?.register(setting("offline")).catch(() => {});
});
