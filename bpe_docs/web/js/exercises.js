// The quiz, the practice page and the worksheet. Python changes their state; this keeps it.

import { takeLongPastes } from "./paste.js";
import { normalized } from "./python.js";
import { copyLink, forgetFragment, hideLink, linkTo, openShared, sharedFragment } from "./share.js";
import { load, save } from "./storage.js";
import { Widget } from "./widget.js";

const NEW_SEEDS = 10_000;

class Exercise extends Widget {
  queue = Promise.resolve();
  state = {};

  // In order, because each event needs the state that the previous one left.
  inTurn(task) {
    return (this.queue = this.queue.then(task).catch(reportError));
  }

  send(action, extra = {}) {
    return this.inTurn(async () => {
      const view = await this.ask(action, { ...this.state, ...extra });
      if (view.state) this.keep(view.state);
      this.draw(view);
    });
  }

  keep(state) {
    this.state = state;
    save(this.storedAs ?? this.name, state);
  }

  act(action, value, control) {
    if (action === "answer") control.classList.add("bpe-pending");
    this.send(action, { value }).then(() => control.classList.remove("bpe-pending"));
  }
}

export class Quiz extends Exercise {
  constructor(root, python) {
    super(root, python);
    this.state = load(this.name);
    if (Object.keys(this.state.answers ?? {}).length) this.send("show");
  }
}

export class QuestionSet extends Exercise {
  constructor(root, python) {
    super(root, python);
    takeLongPastes(this, this.field("text"));
    addEventListener("hashchange", () => sharedFragment() && this.openLink());
    this.field("seed").addEventListener("keydown", ({ key }) => key === "Enter" && this.act("start"));
    if (sharedFragment()) this.openLink();
    else if ("seed" in load(this.name)) this.resume(load(this.name));
  }

  resume(state) {
    this.state = state;
    this.field("seed").value = state.seed;
    this.field("text").value = state.text ?? "";
    this.field("text").closest("details").open = Boolean(state.text);
    this.send("show");
  }

  // A linked set is saved apart, so that it never replaces the visitor's own.
  openLink() {
    this.inTurn(async () => {
      const shared = await openShared(this);
      if (!shared) return;
      this.storedAs = `${this.name}-linked`;
      const saved = load(this.storedAs);
      const isSame = Object.keys(shared).every((name) => saved[name] === shared[name]);
      this.resume(isSame ? saved : shared);
    });
  }

  act(action, value, control) {
    if (action === "link") return this.inTurn(() => copyLink(this, this.state));
    if (action === "carry") return this.inTurn(() => this.carryTo(value));
    if (action === "print") return this.inTurn(() => this.print(value));
    if (action === "shuffle") this.field("seed").value = 1 + Math.floor(Math.random() * NEW_SEEDS);
    if (action === "shuffle" || action === "start") return this.start();
    return super.act(action, value, control);
  }

  start() {
    const text = this.field("text").value;
    if (this.isOversized(text)) return this.refuseAsTooLarge();
    forgetFragment(this);
    hideLink(this);
    const typed = { typed_seed: normalized(this.field("seed").value), typed_text: normalized(text) };
    if (typed.typed_text !== this.state.text) this.storedAs = undefined; // now the reader's own
    this.send("start", typed);
    // Another set on a link's corpus stays apart too, so only its address can bring it back.
    if (this.storedAs) this.inTurn(async () => history.replaceState(null, "", await linkTo(this, this.state)));
  }

  async carryTo(page) {
    const link = await linkTo(this, this.state, page);
    if (link) location.assign(link);
  }

  print(part) {
    this.root.dataset.print = part;
    addEventListener("afterprint", () => delete this.root.dataset.print, { once: true });
    window.print();
  }
}
