// Node's `events`.

export class EventEmitter {
  #listeners = new Map();

  listeners(name) {
    return this.#listeners.get(name) ?? [];
  }

  on(name, listener) {
    this.#listeners.set(name, [...this.listeners(name), listener]);
    return this;
  }

  once(name, listener) {
    const wrapper = (...values) => (this.off(name, wrapper), listener.apply(this, values));
    return this.on(name, Object.assign(wrapper, { listener }));
  }

  off(name, listener) {
    const others = this.listeners(name).filter((it) => it !== listener && it.listener !== listener);
    this.#listeners.set(name, others);
    return this;
  }

  addListener(name, listener) {
    return this.on(name, listener);
  }

  removeListener(name, listener) {
    return this.off(name, listener);
  }

  removeAllListeners(name) {
    if (name === undefined) this.#listeners.clear();
    else this.#listeners.delete(name);
    return this;
  }

  setMaxListeners() {
    return this;
  }

  emit(name, ...values) {
    const listeners = this.listeners(name);
    for (const listener of listeners) listener.apply(this, values);
    return listeners.length > 0;
  }

  static EventEmitter = EventEmitter;

  static once(emitter, name) {
    return new Promise((resolve) => emitter.once(name, (...values) => resolve(values)));
  }
}

/** For `for await`: the value of each `item` event from now on, until the `last` event. */
export function iterate(emitter, item, last, isOver) {
  const ready = [];
  const waiting = [];
  const done = { value: undefined, done: true };
  emitter.on(item, (value) => {
    const step = { value, done: false };
    if (waiting.length) waiting.shift()(step);
    else ready.push(step);
  });
  emitter.on(last, () => waiting.splice(0).forEach((resolve) => resolve(done)));
  return {
    next: async () => ready.shift() ?? (isOver() ? done : new Promise((it) => waiting.push(it))),
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
