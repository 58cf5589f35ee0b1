// Draws a widget's view, and keeps the answer to a press beside the control that was pressed.
//
// The stylesheets read these attributes of the widget's element:
//   data-busy       an event has no answer yet
//   data-stale      the answer is slow, or there is trouble
//   data-restoring  a box has the reader's text back, but the results are for another text
//   data-python     Python's status

const PATIENCE_MS = 400; // a quicker answer needs no busy sign
const DOWNLOAD_URL_LIFE_MS = 60_000;
const ROWS =
  ".bpe-row, .bpe-choices, .bpe-controls, .bpe-field, .bpe-switch, .bpe-scroll, table, p";
const TEXT_BOXES = "textarea, [type=text]";

export class Display {
  /** The widget's one place for messages. It moves to the control that a message is about. */
  note;
  /** The control that the reader used last. */
  control;
  /** Takes the text to copy. controls.js sets it during a press that copies. */
  toClipboard;
  /** What any widget's Python may ask of the browser. */
  effects = {
    focus: (key) => {
      const element = this.#findByKey(key);
      element?.focus({ preventScroll: true });
      reveal(element); // focus alone would leave it under the site's header
    },
    go: (url) => location.assign(url),
    download,
    copy: (text) => {
      this.note.querySelector("input")?.select(); // to copy by hand, if the browser refuses
      this.toClipboard?.(text);
    },
  };

  #root;
  #python;
  #spoken; // repeats the note for a screen reader
  #drawnHtml = new WeakMap(); // what each slot, and the note, was last given
  #said = ""; // the widget's own message, as HTML
  #trouble; // the code of the failure to show
  #isAnswered = false; // whether a view was drawn since `control` was used
  #isPasted = false; // whether the last edit was a paste or a drop
  #patienceTimer;

  constructor(root, python) {
    this.#root = root;
    this.#python = python;
    this.#spoken = root.querySelector(".bpe-spoken");
    this.note = root.querySelector(".bpe-note");
    python?.addEventListener("status", () => this.#showNote({ isNews: true }));
    root.addEventListener("input", ({ inputType }) => {
      this.#isPasted = inputType === "insertFromPaste" || inputType === "insertFromDrop";
    });
    this.#showNote();
  }

  field(name) {
    return this.#root.querySelector(`[data-field="${name}"]`);
  }

  /** Gives what a field holds, as its event would carry it. */
  read(name) {
    const field = this.field(name);
    return field?.type === "checkbox" ? String(field.checked) : (field?.value ?? "");
  }

  /** Gives a stored value if a field can hold it, or else what the field held at first. */
  fitting(name, value) {
    const field = this.field(name);
    if (field.options) {
      const options = [...field.options];
      const stored = options.find((option) => option.value === value);
      return (stored ?? options.find((option) => option.defaultSelected) ?? options[0]).value;
    }
    const first = field.type === "checkbox" ? String(field.defaultChecked) : field.defaultValue;
    return typeof value === "string" ? value : first;
  }

  /** Shows a lasting warning, under a control if one is given. News is scrolled into view. */
  showWarning(warning, control, { isNews }) {
    // Inside a slot, the next view would delete it.
    const anchor = control?.closest("[data-slot]") ?? control?.closest(ROWS) ?? control;
    if (anchor?.isConnected && !anchor.contains(warning) && !warning.contains(anchor)) {
      anchor.after(warning);
    }
    const wasHidden = warning.hidden;
    warning.hidden = false;
    if (isNews && wasHidden) {
      reveal(warning);
    }
  }

  /** Notes that the reader used a control, if any, and whether an answer is on its way. */
  begin(control, isBusy) {
    if (control) {
      this.control = control;
      this.#said = "";
      this.#isAnswered = false;
    }
    if (isBusy) {
      this.#root.toggleAttribute("data-busy", true);
      this.#patienceTimer ??= setTimeout(() => this.showStale(), PATIENCE_MS);
    }
    this.#trouble = undefined;
    this.#showNote({ isNews: isBusy });
  }

  say(html) {
    this.#said = html;
    this.#showNote({ isNews: true });
  }

  /** Shows that what is drawn does not answer the last event, with a failure's code if any. */
  showStale(trouble) {
    this.#trouble ||= trouble;
    this.#root.toggleAttribute("data-stale", true);
    this.#showNote({ isNews: true });
  }

  /**
   * Puts the reader's text back into its boxes at once, before Python is up. Gives the boxes that
   * were typed in before this script came, which stay as they are.
   */
  restore(values) {
    const boxes = [...this.#root.querySelectorAll(`${TEXT_BOXES}, [data-quiet]`)];
    const typedEarly = boxes.filter(isEdited);
    for (const box of boxes) {
      const text = values[box.dataset.field];
      if (typeof text === "string" && !isEdited(box)) {
        box.value = text;
      }
      if (box.value && isEdited(box) && !box.hasAttribute("data-quiet")) {
        this.#root.toggleAttribute("data-restoring", true);
      }
    }
    // A draft's settings are read from their controls, so those must not wait for Python either.
    for (const select of this.#root.querySelectorAll("select[data-field]")) {
      const value = values[select.dataset.field];
      if ([...select.options].some((option) => option.value === value) && !isEdited(select)) {
        select.value = value;
      }
    }
    return typedEarly;
  }

  /**
   * Draws a view, and a message if there is one. A view looks like this:
   *   { slots: { score: "<b>1/3</b>" }, attributes: { ".more": { hidden: false } },
   *     values: { text: "low 5" } }
   */
  draw({ slots = {}, attributes = {}, values = {} }, message) {
    const pressed = this.#isAnswered ? undefined : this.control;
    const topBefore = pressed && topOf(pressed);

    const announced = this.#fillSlots(slots);
    this.#setAttributes(attributes);
    this.setValues(values);
    this.#stopWaiting();

    // What a press was told outlasts the events of a timer.
    if (message || pressed) {
      this.#said = message ?? "";
    }
    this.#showNote();
    if (pressed?.isConnected) {
      keepAt(pressed, topBefore);
    }
    if (message) {
      this.#showNote({ isNews: true });
    }
    if (pressed && !pressed.matches(TEXT_BOXES)) {
      reveal(pressed.closest("[data-together]"));
      announced.forEach(reveal);
    } else if (pressed && this.#isPasted) {
      // Typing moves nothing, because every line is wrong until it is finished.
      reveal(announced.find((slot) => slot.id === pressed.getAttribute("aria-describedby")));
    }
  }

  #stopWaiting() {
    this.#root.removeAttribute("data-restoring");
    this.#root.removeAttribute("data-busy");
    this.#root.removeAttribute("data-stale");
    clearTimeout(this.#patienceTimer);
    this.#patienceTimer = undefined;
    this.#isAnswered = true;
  }

  /** Replaces the slots that changed, and gives those with something new to announce. */
  #fillSlots(slots) {
    const focused = this.#root.contains(document.activeElement) ? document.activeElement : null;
    const unfolded = [...this.#root.querySelectorAll("[data-open][open]")];
    const announced = [];
    for (const slot of this.#root.querySelectorAll("[data-slot]")) {
      const html = slots[slot.dataset.slot];
      if (html === undefined || html === this.#drawnHtml.get(slot)) {
        continue;
      }
      const textBefore = slot.textContent;
      slot.innerHTML = html;
      this.#drawnHtml.set(slot, html);
      if (slot.matches("[role=status]") && html && slot.textContent !== textBefore) {
        announced.push(slot);
      }
    }

    // New elements take over from those that they replace: open, last used, or focused.
    for (const details of unfolded) {
      this.#root.querySelector(`[data-open="${details.dataset.open}"]`)?.setAttribute("open", "");
    }
    if (this.control && !this.control.isConnected) {
      this.control = this.#findByKey(this.control.dataset.key);
    }
    if (focused && !focused.isConnected) {
      const successor = this.#findByKey(focused.dataset.key) ?? this.control;
      successor?.focus({ preventScroll: true });
    }
    return announced;
  }

  #setAttributes(attributesBySelector) {
    for (const [selector, attributes] of Object.entries(attributesBySelector)) {
      for (const element of this.#root.querySelectorAll(selector)) {
        for (const [name, value] of Object.entries(attributes)) {
          if (value === false) {
            element.removeAttribute(name);
          } else {
            element.setAttribute(name, value);
          }
        }
      }
    }
  }

  setValues(values) {
    for (const [name, value] of Object.entries(values)) {
      const field = this.field(name);
      if (field?.type === "checkbox") {
        field.checked = String(value) === "true";
      } else if (field && field.value !== String(value)) {
        field.value = value;
      }
    }
  }

  #findByKey(key) {
    return key ? this.#root.querySelector(`[data-key="${CSS.escape(key)}"]`) : null;
  }

  /** Gives the `data-when` of the note's most urgent message, if any applies. */
  #currentMessage() {
    const status = this.#python?.status;
    if (this.#said) {
      return "said";
    }
    if (status === "failed") {
      return this.#python.failure;
    }
    if (this.#trouble) {
      return this.#trouble;
    }
    if (!this.#root.hasAttribute("data-stale")) {
      return undefined;
    }
    if (status === "loading") {
      return "loading";
    }
    return this.#root.hasAttribute("data-busy") ? "working" : undefined;
  }

  /** Brings the note up to date. News is also scrolled into view. */
  #showNote({ isNews = false } = {}) {
    const { note, control } = this;
    this.#root.dataset.python = this.#python?.status ?? "idle";
    const current = this.#currentMessage();

    const isAnswer = this.#said || this.#root.hasAttribute("data-stale");
    const isAboutControl = isAnswer && control?.isConnected;
    let anchor = this.#spoken;
    if (isAboutControl && !note.contains(control)) {
      anchor = control.closest(ROWS) ?? control;
    }
    if ((current || !note.isConnected) && anchor.nextSibling !== note) {
      anchor.after(note);
    }

    for (const message of note.children) {
      message.hidden = !current || message.dataset.when !== current;
    }
    if (this.#drawnHtml.get(note) !== this.#said) {
      note.lastElementChild.innerHTML = this.#said;
      this.#drawnHtml.set(note, this.#said);
    }
    const text = note.querySelector(":scope > :not([hidden])")?.textContent ?? "";
    if (this.#spoken.textContent !== text) {
      this.#spoken.textContent = text;
    }
    if (current && isAboutControl && isNews) {
      reveal(note);
    }
  }
}

/** Gives an element's distance from the top of the window. */
export function topOf(element) {
  return element.getBoundingClientRect().top;
}

function reveal(element) {
  element?.scrollIntoView({ block: "nearest" });
}

/** Scrolls so that a control is back under the reader's finger. */
function keepAt(control, top) {
  const shift = topOf(control) - top;
  if (shift === 0) {
    return;
  }
  const scrollBefore = scrollY;
  scrollBy(0, shift);
  const isPinned = Math.abs(topOf(control) - top - shift) < 1; // it did not move with the page
  if (isPinned) {
    scrollTo(scrollX, scrollBefore);
  }
}

function isEdited(box) {
  return box.options ? isChosen(box) : box.value !== box.defaultValue;
}

function isChosen(select) {
  const built = [...select.options].findIndex((option) => option.defaultSelected);
  return select.selectedIndex !== Math.max(built, 0);
}

function download(name, text) {
  const url = URL.createObjectURL(new Blob([text]));
  const link = document.createElement("a");
  link.href = url;
  link.download = name;
  link.target = "_self";
  link.click();
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_URL_LIFE_MS);
}
