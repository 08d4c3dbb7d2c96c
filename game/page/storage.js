// The saves, in localStorage, and how long the browser means to keep them.

// Saves are found under this for ever. Other sites may share the origin.
export const STORAGE_PREFIX = "shark-school/";

let persistent = false;
const note = (answer) => answer?.then((kept) => (persistent = kept)).catch(() => {});
note(navigator.storage?.persisted?.());

function inAnotherSite() {
  try {
    return top.location.origin !== location.origin;
  } catch {
    return true;
  }
}

/** Every browser on an iPhone is WebKit. A page added to the home screen is spared. */
function storageRisk() {
  if (!navigator.vendor.startsWith("Apple") || navigator.standalone) return "";
  if (inAnotherSite()) return "closing";
  return persistent ? "" : "week";
}

export const storage = {
  read: (name) => localStorage.getItem(STORAGE_PREFIX + name),
  write: (name, text) => localStorage.setItem(STORAGE_PREFIX + name, text),
  keepStorage: () => void note(navigator.storage?.persist?.()),
  storageRisk,
};
