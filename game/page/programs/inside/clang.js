// Compiles C and C++ to WebAssembly, as runners/languages/c.py does with the system's compiler.

const HOSTS = "game/runners/hosts";
const HELPERS = ["wasi_host.cpp", "wasi_exceptions.cpp", "no_shell.c"];
const LIBRARIES = "/usr/lib/wasm32-wasip1";
const STACK_BYTES = 2 ** 26; // for local arrays; the calls themselves are on the browser's own

const decode = (bytes) => new TextDecoder().decode(bytes);
const words = (text) => text.split(/\s+/);

// GCC, which the judge has, only warns of these.
const FORGIVEN = words(`register reserved-user-defined-literal implicit-int
  implicit-function-declaration int-conversion incompatible-pointer-types
  incompatible-function-pointer-types return-mismatch return-type`);
// Of Clang's warnings of narrowing, GCC makes an error of this one. A `long` is wider there.
const NARROWED = /^(.*: )warning(: constant expression .* narrowed to type '(?!.*long).*)/m;
const COVERAGE = words("type=3 trace-pc no-prune trace-loads trace-stores"); // for wasi_host.cpp
const OPTIONS = [
  ...words(`-O1 -Wno-everything -DONLINE_JUDGE -DBOJ -fno-color-diagnostics -idirafter /include
    -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -fno-finite-loops`),
  ...words("-Wc++11-narrowing -Wno-error=c++11-narrowing"),
  ...FORGIVEN.map((warning) => `-Wno-${warning}`),
  ...COVERAGE.flatMap((kind) => ["-Xclang", `-fsanitize-coverage-${kind}`]),
];
const ASSEMBLING = words("clang -w -emit-llvm -c Main.ll -Xclang -disable-llvm-passes");
const LINKING = words(`-m wasm32 -L${LIBRARIES} ${LIBRARIES}/crt1-command.o -lc++ -lc++abi
  -lc-printscan-long-double -lc -lwasi-emulated-process-clocks -lwasi-emulated-signal
  /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a --stack-first -z stack-size=${STACK_BYTES}
  --wrap=sbrk --export-table --export=__stack_pointer --strip-all --threads=1 --lto-O0 --lto-CGO1`);
// It slows every call, so only a program that can catch gets it. See wasi_exceptions.cpp.
const CATCHING = words("-mllvm -enable-emscripten-cxx-exceptions");
// What may come before and between the first `#include` lines.
const OPENING =
  /^(?:\s|\/\/.*|\/\*[^]*?\*\/|using namespace std;|#\s*(?:include|define|pragma).*)*/;
const INCLUDES = /^[^]*^[ \t]*#\s*include.*/m;
const VARIABLE = /^@\D\S* = (?:\w+ )*global .*/gm; // in LLVM's assembly
const OBJECT_FILES = /(?<=^wasm-ld: error: )\S+\.o: /gm; // ours, which the author has never seen

let llvm, include;
const helpers = {};
const precompiled = new Map(); // by standard: the last opening lines, and what they compiled to

class Refusal extends Error {}

/** Runs a tool on `files`. Its product is taken as a stream, since its files grow very slowly. */
async function make(tool, command, files) {
  const [product, errors] = [[], []];
  const into = (chunks) => (bytes) => bytes && chunks.push(bytes.slice());
  const options = { stdout: into(product), stderr: into(errors), decodeASCII: false };
  try {
    await tool([...command, "-o", "-"], files, options);
  } catch (error) {
    if (!(error instanceof llvm.Exit)) throw error;
    const said = decode(join(errors));
    throw new Refusal(said.slice(Math.max(0, said.search(/^.*error: /m)))); // without the warnings
  }
  const [, place, narrowing] = NARROWED.exec(decode(join(errors))) ?? [];
  if (narrowing) throw new Refusal(`${place}error${narrowing}`);
  return join(product);
}

function join(chunks) {
  const whole = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}

export async function start({ sources, load }) {
  llvm = await load("bundle.js");
  await llvm.runLLVM(null, {}, { fetchProgress() {} });
  include = { bits: { "stdc++.h": sources[`${HOSTS}/include/bits/stdc++.h`] } };
  for (const name of HELPERS) {
    const files = { [name]: sources[`${HOSTS}/${name}`] };
    helpers[`${name}.o`] = await make(llvm.runClang, ["clang", "-O1", "-c", name], files);
  }
}

/** Headers take most of the time and seldom change, so they are compiled apart, and kept. */
async function splitHeaders(compiler, standard, source) {
  const whole = { flags: [], files: { "Main.cpp": source } };
  const [opening] = INCLUDES.exec(OPENING.exec(source)[0]) ?? [];
  if (!opening) return whole;
  const header = { "opening.h": `#line 1 "Main.cpp"\n${opening}\n` };
  if (precompiled.get(standard)?.opening !== opening) {
    const command = [...compiler, "-fpch-instantiate-templates", "-x", "c++-header", "opening.h"];
    try {
      const bytes = await make(llvm.runClang, command, { ...header, include });
      precompiled.set(standard, { opening, bytes });
    } catch (error) {
      if (error instanceof Refusal) return whole; // which will say why
      throw error;
    }
  }
  const rest = opening.replace(/[^\n]/g, "") + source.slice(opening.length);
  return {
    flags: words("-include-pch opening.pch -Xclang -fno-validate-pch"),
    files: { ...header, "opening.pch": precompiled.get(standard).bytes, "Main.cpp": rest },
  };
}

/** GCC lays variables out from last to first, which decides what lies past an array's end. */
function inGccOrder(assembly) {
  const variables = assembly.match(VARIABLE) ?? [];
  return assembly.replace(VARIABLE, () => variables.pop());
}

async function compileAs(standard, language, source) {
  const compiler = [language === "c" ? "clang" : "clang++", `-std=${standard}`, ...OPTIONS];
  // WebAssembly checks a function's type when it is called, and `main` must give a number.
  const { flags, files } =
    language === "c"
      ? { flags: [], files: { "Main.c": source.replace(/\bvoid(?=\s+main\s*\()/g, "int ") } }
      : await splitHeaders(compiler, standard, source);
  const command = [...compiler, ...flags, "-emit-llvm", "-S", `Main.${language}`];
  const assembly = decode(await make(llvm.runClang, command, { ...files, include }));
  // As bitcode, because an object file spells out every zero of a large array.
  const object = await make(llvm.runClang, ASSEMBLING, { "Main.ll": inGccOrder(assembly) });
  const objects = { "Main.o": object, ...helpers };
  const catching = /\bcatch\b/.test(source) ? CATCHING : [];
  return make(llvm.runLLVM, ["wasm-ld", ...Object.keys(objects), ...LINKING, ...catching], objects);
}

export async function compile({ language, source, standards }) {
  const refusals = [];
  for (const standard of standards) {
    try {
      return { program: { wasm: await compileAs(standard, language, source) }, standard };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error.message.replace(OBJECT_FILES, ""));
    }
  }
  const count = (errors) => errors.split("error").length;
  const errors = refusals.reduce((best, it) => (count(it) < count(best) ? it : best));
  return { errors, standard: standards[refusals.indexOf(errors)] };
}
