// Doppio, a JVM in JavaScript, with files in memory. It is kept running, since it is slow to start.

import { HOME } from "./process.js";

export const CLASSES = "/classes";
export const OWN_CLASSES = "/java/own";

const DATA = ["currency.data", "tzdb.dat"];

const download = async (name) => (await fetch(name)).arrayBuffer();

export let fs, Buffer, VM, jvm;
let thread;
let fail; // for the call that is being made

/** Doppio looks each compiled step up in two sparse arrays, which takes a sixth of its time. */
function rememberSteps(methods) {
  const { getOp } = methods;
  methods.getOp = function (place, code, thread) {
    const known = this.steps?.[place];
    if (known) return known;
    const step = getOp.call(this, place, code, thread);
    if (typeof step === "function") (this.steps ??= Array(code.length).fill(null))[place] = step;
    return step;
  };
}

/** Before the JVM starts, `prepare` may change its table of native methods. */
export async function startJvm(prepare) {
  // An error in one of these steps is the JVM's own, and leaves it unusable.
  self.setImmediate = (step, ...values) => {
    Promise.resolve().then(() => step(...values)).catch((error) => fail(error));
  };
  console.warn = () => {}; // BrowserFS has deprecated the way in which Doppio calls it
  (0, eval)(await (await fetch("browserfs.js")).text());
  const { MountableFileSystem, ZipFS } = BrowserFS.FileSystem;
  const root = BrowserFS.initialize(new MountableFileSystem());
  [fs, { Buffer }] = ["fs", "buffer"].map(BrowserFS.BFSRequire);
  (0, eval)(await (await fetch("doppio.js")).text());
  ({ VM } = Doppio);
  rememberSteps(VM.ClassFile.Method.prototype);

  // As a folder, since javac would take seconds to index a jar, for every program.
  root.mount(CLASSES, new ZipFS(Buffer.from(await download("classes.jar"))));
  for (const name of DATA) writeFile(`/java/lib/${name}`, await download(name));
  for (const folder of [OWN_CLASSES, HOME, "/tmp"]) makeFolder(folder);
  BrowserFS.BFSRequire("process").chdir(HOME);
  const options = {
    doppioHomePath: "/java",
    javaHomePath: "/java",
    bootstrapClasspath: [OWN_CLASSES, CLASSES], // Doppio looks in the last first
    properties: { ONLINE_JUDGE: "1", BOJ: "1" },
  };
  await new Promise((resolve, reject) => {
    fail = reject;
    jvm = new VM.JVM(options, (error) => (error ? reject(error) : resolve()));
    prepare(jvm.getNatives());
  });

  thread = jvm.firstThread;
  thread.getJVMObject()["java/lang/Thread/name"] = string("main"); // Doppio gives it a char[]
  // A frame that is never resumed keeps the main thread, and so the JVM, alive between calls.
  const idle = (await classNamed("java/lang/Thread")).getMethod("start0()V");
  thread.stack.push(new VM.Threading.NativeStackFrame(idle, []));
  jvm.status = VM.Enums.JVMStatus.RUNNING;
}

const library = () => jvm.getBootstrapClassLoader();

export const string = (text) => VM.Util.initString(library(), text);

export const array = (type, items) => VM.Util.newArrayFromData(thread, library(), type, items);

/** A class of the library, by a name such as `java/lang/System`, once it is initialised. */
export function classNamed(name) {
  return new Promise((resolve, reject) => {
    fail = reject;
    library().initializeClass(thread, `L${name};`, resolve);
  });
}

/** Its static fields and methods. */
export const staticsOf = async (name) => (await classNamed(name)).getConstructor(thread);

/** An exception that Java code did not catch. */
export class Thrown extends Error {}

function callStatic(statics, method, values) {
  return new Promise((resolve, reject) => {
    fail = reject;
    statics[method](thread, values, (thrown, result) => {
      if (thrown) reject(new Thrown(thrown.getClass().getExternalName()));
      else resolve(result);
    });
  });
}

export const call = async (name, method, ...values) =>
  callStatic(await staticsOf(name), method, values);

export async function initialiseAgain(type) {
  if (!type.isInitialized(thread)) return;
  const statics = type.getConstructor(thread);
  for (const field of type.getFields()) {
    if (!field.accessFlags.isStatic() || field.getAttribute("ConstantValue")) continue;
    statics[field.fullName] = VM.Util.initialValue(field.rawDescriptor);
  }
  if (type.getMethod("<clinit>()V")) await callStatic(statics, "<clinit>()V", []);
}

function makeFolder(path) {
  if (!path || fs.existsSync(path)) return;
  makeFolder(path.replace(/\/[^/]*$/, ""));
  fs.mkdirSync(path);
}

export function writeFile(path, content) {
  makeFolder(path.replace(/\/[^/]*$/, ""));
  fs.writeFileSync(path, Buffer.from(content));
}

/** Empties a folder. It gives each file that was in it, by its path from there. */
export function takeFiles(folder, start = "") {
  makeFolder(folder);
  const files = {};
  for (const name of fs.readdirSync(folder)) {
    const path = `${folder}/${name}`;
    if (fs.statSync(path).isDirectory()) {
      Object.assign(files, takeFiles(path, `${start}${name}/`));
      fs.rmdirSync(path);
    } else {
      files[start + name] = new Uint8Array(fs.readFileSync(path));
      fs.unlinkSync(path);
    }
  }
  return files;
}
