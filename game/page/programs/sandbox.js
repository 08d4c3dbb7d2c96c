// A Worker that can reach nothing but this object.
//
// It is made by a sandboxed frame, so it has an origin of its own, with none of the site's storage.
// It inherits the frame's policy, which allows no address, so all that it needs is posted in.

// Pyodide starts only where `data:` scripts fail: it takes that as the sign of a module Worker.
const POLICY = `default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:;
  worker-src blob:`;
const UNSEEN = "position: fixed; top: 0; left: 0; width: 1px; height: 1px; border: 0; opacity: 0";
// The frame only hands on a port. It never listens to the Worker, which cannot reach its document.
const FRAME = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
  onmessage = ({ source, data, ports }) => {
    if (source !== parent) return;
    try {
      const script = new Blob([data], { type: "text/javascript" });
      window.worker?.terminate();
      window.worker = new Worker(URL.createObjectURL(script));
      worker.postMessage(null, ports);
    } catch (error) {
      ports[0].postMessage({ failure: String(error) });
    }
  };
</script>`;

export class Sandbox {
  #frame = document.createElement("iframe");
  #port = null;
  #closer = new AbortController();

  /** Starts a Worker, in place of any earlier one. */
  open(script) {
    this.#closer.signal.throwIfAborted();
    const frame = this.#frame;
    const { port1, port2 } = new MessageChannel();
    const hand = () => frame.contentWindow.postMessage(script, "*", [port2]);
    this.#port?.close();
    this.#port = port1;
    if (frame.isConnected) return hand();
    frame.setAttribute("sandbox", "allow-scripts");
    // Not hidden outright, or Chromium gives its process the priority of a background tab.
    frame.style.cssText = UNSEEN;
    frame.inert = true;
    frame.setAttribute("aria-hidden", "true");
    frame.srcdoc = FRAME;
    frame.onload = hand;
    document.body.append(frame);
  }

  /**
   * Calls an export of the module inside. What comes back, here and to `onNews`, is untrusted.
   * It rejects with a TimeoutError after `seconds`, and the Worker is then still busy.
   * If `onNews` gives a number, only so many seconds are left.
   */
  ask(action, details, { seconds, onNews, transfer = [] }) {
    const port = this.#port;
    const { signal } = this.#closer;
    let timer;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.onabort = () => reject(signal.reason);
      const late = () => reject(new DOMException(`${action} took too long`, "TimeoutError"));
      // Twice, so that an answer that came while the page was busy is read first.
      const allow = (left) => {
        if (left === undefined) return;
        clearTimeout(timer);
        timer = setTimeout(() => (timer = setTimeout(late, 10)), left * 1000);
      };
      allow(seconds);
      port.onmessage = ({ data }) => {
        if (data?.news) allow(onNews?.(data.news));
        else if (typeof data?.failure === "string") reject(new Error(data.failure.slice(0, 1000)));
        else resolve(data?.answer ?? {});
      };
      port.postMessage({ action, details }, transfer);
    }).finally(() => clearTimeout(timer));
  }

  /** A Worker ends with the document that made it. */
  close() {
    this.#closer.abort();
    this.#port?.close();
    this.#frame.remove();
  }
}
