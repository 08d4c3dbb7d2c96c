// Runs JavaScript as Node.js would, with the parts of it that are in `node/`.

import { inspect } from "node-inspect-extracted";
import { Loop } from "./node/loop.js";
import { SHARED } from "./node/modules.js";
import { COPY, makeNode } from "./node/node.js";
import { asScript } from "./node/script.js";
import { ENDED, Process, limitBehind } from "./process.js";
import { watchForTraces } from "./traces.js";

const FRAMES_SHOWN = 10;
// The globals that solutions have any use for. The browser's own are too many to look through.
const LANGUAGE = `Object Function Array String Number Boolean BigInt Symbol Math JSON Date RegExp
  Map Set WeakMap WeakSet Promise Error Reflect ArrayBuffer Int32Array performance`.split(/\s+/);
// An array of so many numbers, or of so many objects, is past the judge's 512 MB.
const [MOST_NUMBERS, MOST_OBJECTS] = [2 ** 26, 10 ** 7];

let address, program, running, hasTraces;
let onUncaught = () => {};

addEventListener("error", (event) => (event.preventDefault(), onUncaught(event.error, event)));
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  onUncaught(event.reason, event);
});

// A Worker cannot weigh its memory, and running out may end the whole tab. This catches the usual
// cause: a search whose queue grows for ever.
const { push } = Array.prototype;
Array.prototype.push = function (...items) {
  if (this.length > MOST_OBJECTS) {
    const isNew = typeof items[0] === "object" && items[0] !== this.at(-1);
    if (isNew || this.length > MOST_NUMBERS) running.stop("OUT_OF_MEMORY");
  }
  return push.apply(this, items);
};

for (const clock of [Date, performance]) {
  const now = clock.now.bind(clock);
  clock.now = () => (running?.readClock(), now());
}

/** The program's own calls in a stack trace, innermost first, whichever engine wrote it. */
function framesOf(error) {
  const frames = String(error?.stack ?? "").split("\n");
  return frames.flatMap((frame) => {
    const [before, place] = frame.split(`${address}:`);
    if (!place) return [];
    const name = /^(?:\s*at )?([\p{ID_Continue}$]+)(?: \(|@)$/u.exec(before)?.[1];
    return [{ name, line: parseInt(place) }];
  });
}

function describe(error) {
  if (!(error instanceof Error)) return `Uncaught ${inspect(error)}`;
  const frames = framesOf(error).slice(0, FRAMES_SHOWN);
  const calls = frames.map(({ name, line }) =>
    name ? `    at ${name} (${COPY}:${line})` : `    at ${COPY}:${line}`,
  );
  return [`${error}`, ...calls, ...(error.code ? [`  code: '${error.code}'`] : [])].join("\n");
}

/** Whatever the program throws, caught or not, may be the browser's doing. */
function thrown(error) {
  const limit = limitBehind(error);
  if (limit) running.meet(limit);
  return error;
}

const { catch: onRejection } = Promise.prototype;
Promise.prototype.catch = function (handle) {
  return onRejection.call(this, handle && ((error) => handle(thrown(error))));
};

export function load({ source }) {
  const lines = source.trimEnd().split("\n");
  try {
    const { script, isModule } = asScript(source);
    address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    importScripts(address);
    program = self.program;
    delete self.program;
    return { errors: null, standard: isModule ? "module" : "" };
  } catch (error) {
    // Of a syntax error that only the engine finds, it gives the line when that is reported.
    let line = error.loc?.line;
    onUncaught = (_, event) => (line ??= event.lineno);
    reportError(error);
    line = Math.min(line ?? 1, lines.length);
    const message = String(error).replace(/Failed to execute .*?: | \(\d+:\d+\)$/, "");
    return { errors: `${COPY}:${line}\n${lines[line - 1]}\n\n${message}\n` };
  }
}

function start({ locals, meta }) {
  const namespace = (name) => {
    const module = locals.require(name);
    return Object.create(module, { default: { value: module } });
  };
  const hooks = { import: namespace, importLater: async (name) => namespace(name), meta, thrown };
  program(hooks).call(locals.exports, ...Object.values(locals));
}

export async function run(request, tell) {
  const globals = Object.getOwnPropertyDescriptors(self);
  hasTraces ??= watchForTraces(...LANGUAGE.map((name) => self[name]), SHARED);
  running = new Process(request, tell);
  const loop = new Loop(running);
  const node = makeNode(running, loop);
  const own = node.globals.process;
  onUncaught = (error, event) => {
    if (running.ended || thrown(error) === ENDED) return;
    try {
      if (event?.promise && own.emit("unhandledRejection", error, event.promise)) return;
      if (!own.emit("uncaughtException", error)) running.crash(describe(error));
    } catch (another) {
      running.crash(describe(thrown(another)));
    }
  };
  Object.assign(self, node.globals);
  for (const stage of [() => start(node), () => own.emit("beforeExit", 0), () => own.exit()]) {
    loop.soon(stage);
    await loop.run(onUncaught);
  }
  // Without `let`, a variable is global, and would last until the next board.
  for (const name of Reflect.ownKeys(self)) {
    if (!Object.hasOwn(globals, name)) Reflect.deleteProperty(self, name);
  }
  Object.defineProperties(self, globals);
  return { ...running.result, worn: hasTraces() };
}
