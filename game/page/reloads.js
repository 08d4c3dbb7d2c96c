// What a reload opens. A board from a link or from `sharks web FILE` opens again until the game
// has saved. After that it would undo the player's moves, which the menu offers to continue.

const KEY = "shark-school/opened";
const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";

let opened = {};
try {
  if (reloaded) opened = JSON.parse(sessionStorage.getItem(KEY)) ?? {};
} catch {
  // With no storage there are no saved moves to keep either.
}
note({});

function note(news) {
  Object.assign(opened, news);
  try {
    sessionStorage.setItem(KEY, JSON.stringify(opened));
  } catch {
    // As above.
  }
}

export const noteLink = (link) => note({ link });
export const noteBoard = (version) => note({ version, saved: false });
export const noteSave = () => note({ link: null, saved: true });

export const unplayedLink = () => opened.link;
export const isPlayed = (version) => opened.saved && opened.version === version;
