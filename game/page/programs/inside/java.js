// Compiles Java with javac and runs it, both in one JVM.

import * as doppio from "./doppio.js";
import { HOME, Process, ifPossible, limitBehind } from "./process.js";

const [HOST, COMPILER] = ["sharkschool/PageHost", "com/sun/tools/javac/Main"];
const [SOURCES, COMPILED] = ["/tmp/sources", "/tmp/classes"];
const JAVAC = `-encoding UTF-8 -nowarn -proc:none -bootclasspath ${doppio.CLASSES} -cp ${SOURCES}`;
const HAS_MAIN = "\x01\x00\x04main"; // as a class file spells the name
const DESCRIPTORS = ["in", "out", "err"];
const DEEPEST = 100_000; // calls
const STEPS_BETWEEN_CHECKS = 5000;
// What the judge's Java would not have said.
const LACKING = /NoClassDefFoundError: Cannot load class: (\S+)/;
const UNSUPPORTED = /UnsatisfiedLinkError|InternalError|BootstrapMethodError/;

let hostSource, hostFiles, host, classes, main;
let process; // of the compiler or of the program
let loaded = []; // of the program's classes
let mayReuse = false; // those, since their last run ended well
let unread; // of its input

const spells = (bytes, name) => new TextDecoder("latin1").decode(bytes).includes(name);

/** Doppio's standard streams are those of a terminal, and never end. */
function connectStreams(natives) {
  const replace = (stream, method, replacement) => {
    const original = natives[`java/io/${stream}`][method];
    natives[`java/io/${stream}`][method] = (thread, self, ...values) => {
      const number = self[`java/io/${stream}/fd`]["java/io/FileDescriptor/fd"];
      if (number in DESCRIPTORS) return replacement(number, ...values);
      return original(thread, self, ...values);
    };
  };
  const take = (count) => {
    process.readInput = true;
    const taken = unread.subarray(0, count);
    unread = unread.subarray(count);
    return taken;
  };
  const write = (stream, bytes) => ifPossible(() => process.write(stream, new Uint8Array(bytes)));
  replace("FileInputStream", "available()I", () => unread.length);
  replace("FileInputStream", "read0()I", () => take(1)[0] ?? -1);
  replace("FileInputStream", "readBytes([BII)I", (_, { array }, start, count) => {
    const taken = take(count);
    array.set(taken, start);
    return count && (taken.length || -1);
  });
  replace("FileOutputStream", "write(IZ)V", (stream, byte) => write(stream, [byte]));
  replace("FileOutputStream", "writeBytes([BIIZ)V", (stream, { array }, start, count) =>
    write(stream, array.slice(start, start + count)),
  );
  replace("FileInputStream", "close0()V", () => {});
  replace("FileOutputStream", "close0()V", () => {});
}

/** In place of an instruction. It unwinds the stack, so the library's locks are released. */
function die(frame, thread) {
  frame.returnToThreadLoop = true;
  frame.scheduleException = () => false; // no `catch` or `finally` of its own may run
  thread.throwException(host[`${HOST}/ENDED`]);
}

/** Doppio asks a method for each step. Only the program's own are stopped, and only there. */
function guard(type) {
  const { getOp } = doppio.VM.ClassFile.Method.prototype;
  const generation = loaded;
  loaded.push(type);
  let steps = 0;
  function guardedOp(place, code, thread) {
    if (++steps % STEPS_BETWEEN_CHECKS === 0) {
      ifPossible(() => process.checkTime());
      if (thread.stack.length > DEEPEST) overflow(this, place);
    }
    const isOver = process.ended || generation !== loaded; // a thread may outlive its run
    return isOver ? die : getOp.call(this, place, code, thread);
  }
  for (const method of type.getMethods()) method.getOp = guardedOp;
}

function overflow(method, place) {
  const line = method.getCodeAttribute().getAttribute("LineNumberTable").getLineNumber(place);
  process.meet("recursion");
  process.crash(`java.lang.StackOverflowError\n\tat ${method.name}(Main.java:${line})`);
}

export async function start({ sources }) {
  hostSource = sources["game/runners/hosts/PageHost.java"];
  await doppio.startJvm((natives) => {
    connectStreams(natives);
    natives[HOST] = {
      "bytesOf(Ljava/lang/String;)[B"(_, name) {
        const bytes = classes[`${String(name).replaceAll(".", "/")}.class`];
        return bytes ? doppio.array("[B", new Int8Array(bytes)) : null;
      },
      "guarded(Ljava/lang/Class;)Ljava/lang/Class;": (_, type) => (guard(type.$cls), type),
    };
  });
  // They end the run, and not the JVM.
  const runtime = await doppio.classNamed("java/lang/Runtime");
  for (const name of ["exit(I)V", "halt(I)V"]) {
    runtime.getMethod(name).getOp = () => (frame, thread) => {
      process.end("EXITED", frame.locals[1] & 0xff);
      die(frame, thread);
    };
  }
}

/** As a new process has them: its standard streams open, and its folder empty. */
async function begin(request, tell) {
  process = new Process(request, tell);
  unread = process.input;
  doppio.takeFiles(HOME);
  doppio.writeFile("/dev/stdin", unread);
  const descriptors = await doppio.staticsOf("java/io/FileDescriptor");
  for (const name of DESCRIPTORS) {
    const descriptor = descriptors[`java/io/FileDescriptor/${name}`];
    const fresh = { closed: 0, parent: null, otherParents: null };
    for (const field in fresh) descriptor[`java/io/FileDescriptor/${field}`] = fresh[field];
  }
  if (host) await doppio.call(HOST, "openStreams()V");
}

async function javac(name, source) {
  await begin({ input: "", seconds: Infinity }, () => {});
  doppio.takeFiles(SOURCES);
  doppio.takeFiles(COMPILED);
  doppio.writeFile(`${SOURCES}/${name}`, source);
  const words = `${JAVAC} -d ${COMPILED} ${SOURCES}/${name}`.split(" ");
  const command = doppio.array("[Ljava/lang/String;", words.map(doppio.string));
  const status = await doppio.call(COMPILER, "compile([Ljava/lang/String;)I", command);
  const said = process.result.errors.replaceAll(`${SOURCES}/`, "");
  return { errors: status ? said : null, files: doppio.takeFiles(COMPILED) };
}

/** As runners/languages/java.py chooses. */
function mainClassIn(files) {
  const rank = (name) => (/(^|\.)Main$/.test(name) ? 0 : 1 + name.includes("$"));
  const paths = Object.keys(files).filter((path) => spells(files[path], HAS_MAIN));
  const names = paths.sort().map((path) => path.replace(/\.class$/, "").replaceAll("/", "."));
  return names.sort((one, other) => rank(one) - rank(other))[0] ?? "";
}

export async function compile({ source }) {
  const { errors, files } = await javac("Main.java", source);
  if (errors) return { errors };
  hostFiles ??= (await javac("PageHost.java", hostSource)).files;
  const main = mainClassIn(files);
  return { main, program: { classes: files, main, hostFiles } };
}

/** The host comes with the program, so a JVM that replaces another need not compile anything. */
export async function load(program) {
  ({ classes, main, hostFiles } = program);
  mayReuse = false;
  for (const path in hostFiles) doppio.writeFile(`${doppio.OWN_CLASSES}/${path}`, hostFiles[path]);
  host = await doppio.staticsOf(HOST);
  // A JVM's first lambda takes seconds, which no board should be charged with.
  if (Object.values(classes).some((bytes) => spells(bytes, "LambdaMetafactory"))) {
    await doppio.call("java/util/function/Function", "identity()Ljava/util/function/Function;");
  }
  return { errors: null };
}

/** A warm run keeps the classes, which the JVM has compiled, and only initialises them again. */
async function renewClasses(way) {
  if (way === "WARM" && mayReuse) {
    try {
      for (const type of [...loaded]) await doppio.initialiseAgain(type);
      return;
    } catch (error) {
      if (!(error instanceof doppio.Thrown)) throw error;
    }
  }
  loaded = [];
  await doppio.call(HOST, "forget()V");
}

export async function run(request, tell) {
  await begin(request, tell);
  const local = process.localFile;
  try {
    if (local) ifPossible(() => doppio.writeFile(local, process.input));
    await renewClasses(request.way);
    const status = await doppio.call(HOST, "run(Ljava/lang/String;)I", doppio.string(main));
    const { errors } = process.result;
    if (LACKING.test(errors)) process.meet("module", LACKING.exec(errors)[1]);
    if (UNSUPPORTED.test(errors)) process.meet("system");
    process.end("EXITED", status);
    mayReuse = process.result.status === 0;
  } catch (error) {
    process.meet(limitBehind(error) ?? "system");
    process.crash(error);
    return { ...process.result, worn: true };
  }
  if (local) ifPossible(() => doppio.fs.unlinkSync(local));
  return process.result;
}
