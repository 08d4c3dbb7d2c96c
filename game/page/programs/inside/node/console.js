// Node's `console`, `util.format` and `util.inspect`. Unlike Node's, a value takes one line.

const DEEPEST = 2;
const MOST_ITEMS = 100;

export function inspect(value, depth = 0) {
  if (typeof value === "string") return `'${value.replaceAll("\n", "\\n")}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return `[Function: ${value.name || "(anonymous)"}]`;
  if (Object.is(value, -0)) return "-0";
  if (Object(value) !== value || value instanceof Error || value instanceof RegExp) {
    return String(value);
  }
  const kind = value.constructor?.name ?? "Object";
  if (depth > DEEPEST) return `[${kind}]`;
  const show = (part) => inspect(part, depth + 1);
  const list = (parts, each, open, close) => {
    const shown = Array.from(parts.slice(0, MOST_ITEMS), each);
    if (parts.length > MOST_ITEMS) shown.push(`... ${parts.length - MOST_ITEMS} more items`);
    return shown.length ? `${open} ${shown.join(", ")} ${close}` : open + close;
  };
  if (Array.isArray(value)) return list(value, show, "[", "]");
  if (ArrayBuffer.isView(value)) return list(value, show, `${kind}(${value.length}) [`, "]");
  if (value instanceof Set) return list([...value], show, `Set(${value.size}) {`, "}");
  if (value instanceof Map) {
    return list([...value], (pair) => pair.map(show).join(" => "), `Map(${value.size}) {`, "}");
  }
  const field = ([name, part]) => `${name}: ${show(part)}`;
  return list(Object.entries(value), field, kind === "Object" ? "{" : `${kind} {`, "}");
}

const plain = (value) => (typeof value === "string" ? value : inspect(value));
const numeric = (convert) => (value) => inspect(typeof value === "bigint" ? value : convert(value));
const PLACEHOLDERS = {
  s: plain,
  d: numeric(Number),
  i: numeric(parseInt),
  f: numeric(parseFloat),
  j: JSON.stringify,
  o: inspect,
  O: inspect,
  c: () => "",
};

export function format(...values) {
  if (values.length > 1 && typeof values[0] === "string") {
    const fill = (whole, letter) =>
      letter === "%" ? "%" : values.length ? PLACEHOLDERS[letter](values.shift()) : whole;
    values.unshift(values.shift().replace(/%([sdifjoOc%])/g, fill));
  }
  return values.map(plain).join(" ");
}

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
    table: (rows) => log(inspect(rows)),
    dir: (value) => log(inspect(value)),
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
