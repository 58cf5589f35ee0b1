// Runs the worker's entry point on the site's own MicroPython: a job on stdin, replies on stdout.

import { readFileSync } from "node:fs";

process.on("uncaughtException", (error) => {
  console.error(error.stack); // not Node's report, which quotes a line of 100 KB
  process.exit(1);
});

const { runtime, worker, sources, data, requests } = JSON.parse(readFileSync(0, "utf8"));
const python = await (await import(runtime)).loadMicroPython();
python.runPython(worker);
python.globals.get("start")(sources, data);
const handle = python.globals.get("handle");
const replies = requests.map(([widget, action, state]) => handle(widget, action, JSON.stringify(state)));
process.stdout.write(`[${replies}]`);
