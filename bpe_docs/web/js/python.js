// One PyScript worker. A call waits for it to start, through any number of failed attempts.

import { assetUrl, fetchOk, languageUrl, runtimeUrl, setting } from "./assets.js";

const PATIENCE_MS = 90_000;
const ENGINES = {
  micropython: { worker: "MPWorker", module: "micropython/micropython.mjs" },
  pyodide: { worker: "PyWorker", module: "pyodide/pyodide.mjs" },
};

// MicroPython has no Unicode tables, so text is normalised on this side.
export const normalized = (text, form = "NFC") => text.replace(/\p{Cs}/gu, "\ufffd").normalize(form);

export class Python extends EventTarget {
  status = "idle";

  constructor(engine, prepare = () => {}) {
    super();
    this.engine = engine;
    this.prepare = prepare;
    this.ready = new Promise((resolve) => (this.resolve = resolve));
  }

  async start() {
    if (this.status === "loading" || this.status === "ready") return;
    if (!setting("runtime")) return this.announce("failed"); // a preview made without npm
    const isRetry = this.status === "failed";
    this.announce("loading");
    try {
      await this.prepare();
      const tooLate = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
      const launched = this.launch(isRetry).then((worker) => {
        this.resolve(worker);
        this.announce("ready");
      });
      await Promise.race([launched, tooLate]);
    } catch (error) {
      console.warn("Python did not start", error);
      if (this.status !== "ready") this.announce("failed");
    }
  }

  async call(widget, action, state) {
    if (this.status === "idle") this.start();
    const worker = await this.ready;
    return JSON.parse(await worker.sync.handle(widget, action, JSON.stringify(state)));
  }

  announce(status) {
    this.status = status;
    this.dispatchEvent(new Event("status"));
  }

  async launch(isRetry) {
    const text = async (url) => (await fetchOk(url)).text();
    const [worker, sources, data] = await Promise.all([
      this.spawn(isRetry),
      text(assetUrl(`${this.engine}.json`)),
      text(languageUrl("data")),
    ]);
    await worker.sync.start(sources, data);
    return worker;
  }

  async spawn(isRetry) {
    const { worker, module } = ENGINES[this.engine];
    const core = runtimeUrl("pyscript/core.js");
    const entry = fetchOk(assetUrl("worker.py")).then((response) => response.blob());
    const imported = import(core).catch(async (error) => {
      // A browser may remember a failed import for the life of the page.
      if (isRetry && (await fetch(core)).ok) location.reload();
      throw error;
    });
    const [pyscript, source] = await Promise.all([imported, entry]);
    // This hook needs eval, which our policy forbids. It only serves `pyscript.fs`.
    pyscript.hooks.worker.onBeforeRunAsync.clear();
    // Without `version`, PyScript fetches the interpreter from a CDN.
    return pyscript[worker](URL.createObjectURL(source), { version: runtimeUrl(module) });
  }
}
