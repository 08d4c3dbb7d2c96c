// Fetches the Python and the texts that the menu does not need. parts.py imports from it.

const addressOf = (part) => new URL(`python/${part}.bin`, import.meta.url);

/** An import cannot await, so a part that is needed before it has come holds up the page. */
function fetchAtOnce(part) {
  const request = new XMLHttpRequest();
  request.open("GET", addressOf(part), false);
  request.overrideMimeType("text/plain; charset=x-user-defined"); // a character for each byte
  try {
    request.send();
  } catch {
    return undefined;
  }
  if (request.status !== 200) return undefined;
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}

export class Parts {
  #fetched = new Map();
  #begun = {};

  constructor(modules) {
    this.modules = modules;
  }

  get = (part) => this.#fetched.get(part) ?? fetchAtOnce(part);

  install(python) {
    python.pyimport("game.page.parts").install(JSON.stringify(this.modules), this.get);
  }

  /** Gets some or all ahead of need, and tells whether those have come. */
  async fetchAhead(wanted = () => true) {
    const parts = Object.keys(this.modules).filter(wanted);
    for (const part of parts) this.#begun[part] ??= this.#fetch(part).catch(() => {});
    await Promise.all(parts.map((part) => this.#begun[part]));
    return parts.every((part) => this.#fetched.has(part));
  }

  async #fetch(part) {
    const response = await fetch(addressOf(part));
    if (response.ok) this.#fetched.set(part, new Uint8Array(await response.arrayBuffer()));
  }
}
