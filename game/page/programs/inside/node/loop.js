// Node's event loop. It is our own, because a program ends when nothing is left in it.

import { dropTicks, runTicks } from "./ticks.js";

const { setTimeout: realTimeout } = self;
const channel = new MessageChannel();

const sleep = (seconds) => new Promise((resolve) => realTimeout(resolve, seconds * 1000));

function turn() {
  return new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
}

export class Loop {
  #tasks = new Set();
  #process;

  constructor(process) {
    this.#process = process;
    dropTicks();
  }

  soon(callback, ...values) {
    return this.#add(callback, values, 0, false);
  }

  get timers() {
    const delay = (milliseconds) => Math.max(1, Number(milliseconds) || 0) / 1000;
    const clear = (task) => void this.#tasks.delete(task);
    return {
      setTimeout: (callback, wait, ...values) => this.#add(callback, values, delay(wait), false),
      setInterval: (callback, wait, ...values) => this.#add(callback, values, delay(wait), true),
      setImmediate: (callback, ...values) => this.soon(callback, ...values),
      clearTimeout: clear,
      clearInterval: clear,
      clearImmediate: clear,
    };
  }

  /** Until nothing is left to do. */
  async run(onUncaught) {
    for (let task; !this.#process.ended && (task = this.#next()); ) {
      try {
        this.#process.checkTime();
        const wait = task.due - this.#process.seconds;
        if (wait > 0) await sleep(Math.min(wait, 0.02));
        else this.#call(task);
      } catch (error) {
        onUncaught(error);
      }
      await turn(); // in which promises settle
      await turn(); // and a rejection that nobody handled is reported
      if (!this.#next()) await sleep(0); // which no standard promises to be so soon
    }
  }

  #add(callback, values, wait, repeats) {
    const task = { callback, values, wait, repeats, held: true };
    task.ref = () => Object.assign(task, { held: true });
    task.unref = () => Object.assign(task, { held: false });
    task.hasRef = () => task.held;
    task.refresh = () => {
      this.#tasks.add(task);
      return Object.assign(task, { due: this.#process.seconds + wait });
    };
    return task.refresh();
  }

  #next() {
    const tasks = [...this.#tasks];
    if (!tasks.some((task) => task.held)) return null;
    return tasks.reduce((first, task) => (task.due < first.due ? task : first));
  }

  #call(task) {
    if (task.repeats) task.refresh();
    else this.#tasks.delete(task);
    task.callback(...task.values);
    runTicks();
  }
}
