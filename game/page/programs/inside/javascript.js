// Runs JavaScript as Node.js would, with the parts of it that are in `node/`.

import { inspect } from "./node/console.js";
import { Loop } from "./node/loop.js";
import { makeNode } from "./node/node.js";
import { asScript } from "./node/script.js";
import { ENDED, Process } from "./process.js";

const COPY = "Main.js";
const FRAMES_SHOWN = 10;
const LONGEST_ARRAY = 10 ** 7; // of small arrays or objects, which is about the limit on memory

let address, program, process;
let onUncaught = () => {};

addEventListener("error", (event) => (event.preventDefault(), onUncaught(event.error, event)));
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  onUncaught(event.reason);
});

// A Worker cannot weigh its memory, and running out may end the whole tab. This catches the usual
// cause: a search whose queue grows for ever.
const { push } = Array.prototype;
Array.prototype.push = function (...items) {
  if (this.length > LONGEST_ARRAY) process.stop("OUT_OF_MEMORY");
  return push.apply(this, items);
};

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

export function load({ source }) {
  const lines = source.trimEnd().split("\n");
  address = URL.createObjectURL(new Blob([asScript(source)], { type: "text/javascript" }));
  try {
    importScripts(address);
  } catch (error) {
    // Only by reporting a syntax error does every engine give its line.
    let line = 1;
    onUncaught = (_, event) => (line = Math.min(event.lineno, lines.length));
    reportError(error);
    const message = String(error).replace(/Failed to execute .*?: /, "");
    return { errors: `${COPY}:${line}\n${lines[line - 1] ?? ""}\n\n${message}\n` };
  }
  program = self.program;
  delete self.program;
  return { errors: null };
}

export async function run(request, tell) {
  const before = new Set(Reflect.ownKeys(self));
  process = new Process(request, tell);
  const loop = new Loop(process);
  const node = makeNode(process, loop, () => framesOf(new Error())[0]?.line);
  onUncaught = (error) => error === ENDED || process.crash(describe(error));
  Object.assign(self, node.globals);
  loop.soon(() => program().call(node.module.exports, ...node.locals));
  await loop.run(onUncaught);
  try {
    if (!process.ended) node.globals.process.exit();
  } catch (error) {
    onUncaught(error);
  }
  // Without `let`, a variable is global, and would last until the next board.
  for (const name of Reflect.ownKeys(self)) {
    if (!before.has(name)) Reflect.deleteProperty(self, name);
  }
  return process.result;
}
