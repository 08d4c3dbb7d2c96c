// Node's `console`, on Node's own `format` and `inspect`.

import { format, inspect } from "node-inspect-extracted";

export function makeConsole(process) {
  const printer = (stream) => (...values) => process.write(stream, `${format(...values)}\n`);
  const [log, error] = [printer(1), printer(2)];
  const began = new Map();
  const counts = new Map();
  const timeEnd = (label = "default") =>
    log(`${label}: ${((process.seconds - began.get(label)) * 1000).toFixed(3)}ms`);
  return {
    log,
    info: log,
    debug: log,
    table: (rows) => log(rows),
    dir: (value, options) => log(inspect(value, options)),
    error,
    warn: error,
    trace: error,
    assert: (holds, ...values) => void (holds || error("Assertion failed", ...values)),
    time: (label = "default") => void began.set(label, process.seconds),
    timeLog: timeEnd,
    timeEnd,
    count(label = "default") {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log(`${label}: ${counts.get(label)}`);
    },
    group: (...values) => void (values.length && log(...values)),
    groupEnd() {},
    clear() {},
  };
}
