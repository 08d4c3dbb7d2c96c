// Tells whether a program has changed anything that the next run would find, such as a prototype.
// If not, this Worker is as good as a new one, which takes far longer to start.

const { getOwnPropertyDescriptor, getPrototypeOf, isExtensible, ownKeys } = Reflect;

function partsOf(object) {
  const parts = [getPrototypeOf(object), isExtensible(object)];
  for (const key of ownKeys(object)) {
    const { value, get, set, writable } = getOwnPropertyDescriptor(object, key);
    parts.push(key, get ?? value, set ?? writable);
  }
  return parts;
}

/** Notes all that can be reached from `roots`. The function that it gives compares. */
export function watchForTraces(...roots) {
  const noted = new Map(roots.map((it) => [it, partsOf(it)]));
  for (const parts of noted.values()) {
    for (const it of parts) if (Object(it) === it && !noted.has(it)) noted.set(it, partsOf(it));
  }
  const isChanged = ([object, before]) => {
    const parts = partsOf(object);
    return parts.length !== before.length || parts.some((it, at) => !Object.is(it, before[at]));
  };
  return () => [...noted].some(isChanged);
}
