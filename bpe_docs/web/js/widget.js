// What every widget does: pass events to a method, ask Python, and refill its slots.

export class Widget {
  #drawn = new WeakMap();
  #waiting = 0;
  #wanted = null;
  #latest = null;

  constructor(root, python) {
    this.root = root;
    this.python = python;
    this.name = root.dataset.figure ?? root.dataset.widget;
    root.addEventListener("click", ({ target }) => {
      const control = target.closest("[data-action]");
      if (!control || control.getAttribute("aria-disabled") === "true") return;
      if (control.dataset.action === "retry") python.start();
      else this.act(control.dataset.action, control.dataset.value ?? "", control);
    });
    root.addEventListener("input", ({ target }) => this.change(target.dataset.field, target));
    python.addEventListener("status", () => this.#showStatus());
    this.#showStatus();
  }

  act() {}
  change() {}

  field(name) {
    return this.root.querySelector(`[data-field="${name}"]`);
  }

  isOversized(text) {
    const limit = Number(this.root.dataset.maxBytes);
    return text.length > limit || new Blob([text]).size > limit;
  }

  refuseAsTooLarge() {
    const slots = { message: this.root.dataset.tooLarge };
    this.draw({ slots });
    return slots;
  }

  async ask(action, state) {
    this.#waiting++;
    this.#showStatus();
    try {
      return await this.python.call(this.name, action, state);
    } finally {
      this.#waiting--;
      this.#showStatus();
    }
  }

  // Only the newest request counts: older ones are never sent, or their answers are dropped.
  showLatest(state, apply) {
    this.#wanted = { state, apply };
    this.#latest ??= this.#work().finally(() => (this.#latest = null));
    return this.#latest;
  }

  dropPending() {
    this.#wanted = null;
  }

  async #work() {
    while (this.#wanted) {
      const request = this.#wanted;
      const view = await this.ask("show", request.state);
      if (request !== this.#wanted) continue;
      this.#wanted = null;
      request.apply(view);
    }
  }

  draw({ slots, focus }) {
    const focused = this.root.contains(document.activeElement) && document.activeElement;
    const opened = [...this.root.querySelectorAll("[data-open][open]")].map((d) => d.dataset.open);
    for (const slot of this.root.querySelectorAll("[data-slot]")) {
      const html = slots[slot.dataset.slot];
      if (html === undefined || html === this.#drawn.get(slot)) continue;
      slot.innerHTML = html;
      this.#drawn.set(slot, html);
    }
    for (const key of opened) this.root.querySelector(`[data-open="${key}"]`)?.setAttribute("open", "");
    const key = focus || (focused && !focused.isConnected && focused.dataset.key);
    if (key) this.root.querySelector(`[data-key="${key}"]`)?.focus({ preventScroll: !focus });
  }

  #showStatus() {
    const { status } = this.python;
    this.root.dataset.python = status === "loading" && this.#waiting ? "awaited" : status;
    this.root.toggleAttribute("data-busy", this.#waiting > 0);
  }
}
