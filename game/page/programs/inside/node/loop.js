// Node's event loop. It is our own, because a program ends when nothing is left in it.

const { setTimeout: realTimeout } = self;
const channel = new MessageChannel();

const sleep = (seconds) => new Promise((resolve) => realTimeout(resolve, seconds * 1000));

/** Lets every promise that can settle do so. */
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

  async run(onUncaught) {
    while (!this.#process.ended) {
      const task = this.#next();
      if (!task) {
        await sleep(0); // a rejection that nobody handled is reported a little later
        if (this.#next()) continue;
        return;
      }
      try {
        this.#process.checkTime();
        const wait = task.due - this.#process.seconds;
        if (wait > 0) await sleep(Math.min(wait, 0.02));
        else this.#call(task);
      } catch (error) {
        onUncaught(error);
      }
      await turn();
    }
  }

  #add(callback, values, wait, repeats) {
    const task = { callback, values, wait, repeats, due: this.#process.seconds + wait, held: true };
    task.unref = () => Object.assign(task, { held: false });
    this.#tasks.add(task);
    return task;
  }

  #next() {
    const tasks = [...this.#tasks];
    if (!tasks.some((task) => task.held)) return null;
    return tasks.reduce((first, task) => (task.due < first.due ? task : first));
  }

  #call(task) {
    if (task.repeats) task.due = this.#process.seconds + task.wait;
    else this.#tasks.delete(task);
    const { callback, values } = task;
    callback(...values);
  }
}
