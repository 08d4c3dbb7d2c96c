// Starts Python, and joins the game to the page.

import { fetchBoard, listenForFiles, openBoard } from "./files.js";
import { loadFonts } from "./fonts.js";
import { Game } from "./game.js";
import { Addresses } from "./history.js";
import { listenForChanges, makeHost } from "./host.js";
import { listenForKeys } from "./keys.js";
import { Mirror } from "./mirror.js";
import { Painter } from "./painter.js";
import { Parts } from "./parts.js";
import { Pointers } from "./pointers.js";
import { carryProgress } from "./ports.js";
import { Downloads, startPython } from "./runtime.js";
import { Speaker } from "./speaker.js";
import { Sprites } from "./sprites.js";
import { Viewport } from "./viewport.js";

const { settings, webAssembly } = window; // from the page's own script
const stage = document.getElementById("stage");
const downloads = new Downloads(settings.bytes, document.querySelector("progress"));

const parts = new Parts(settings.parts);
// A second visit has them all to hand, and a link leads past the menu.
const forLink = (part) => ["game", "library"].includes(part) || location.hash.includes(part);
if (navigator.serviceWorker?.controller) parts.fetchAhead();
else if (location.hash || settings.board) parts.fetchAhead(forLink);

const [python, texts, art, board] = await Promise.all([
  startPython(settings, downloads, webAssembly),
  downloads.get("texts.json").then((response) => response.text()),
  downloads.get("art.json").then((response) => response.json()),
  settings.board ? fetchBoard() : null,
  loadFonts(downloads),
]);

parts.install(python);
const game = new Game(() => window.fail("crashed"));
const speaker = new Speaker();
const painter = new Painter(stage.querySelector("canvas"), new Sprites(art));
const viewport = new Viewport(stage, game, painter);
const pointers = new Pointers(stage, game);
const mirror = new Mirror(stage, game, pointers, settings);
const addresses = new Addresses(game);
const host = { ...makeHost(game, speaker, settings), laterTexts: () => parts.get("texts") };
const bridge = python.pyimport("game.page.bridge").Bridge(host, texts);

game.start(bridge, [painter, mirror, addresses, viewport]);
viewport.listen();
listenForChanges(game);
listenForKeys(game, mirror);
listenForFiles(game);
addresses.visit();
if (settings.served) await carryProgress(game, host);
if (board) await openBoard(game, board);

game.drawNow();
await painter.settled();
if (document.body.dataset.state === "loading") document.body.dataset.state = "ready";

// The game is playable without these, so they wait until it is on screen.
await new Promise((resolve) => setTimeout(resolve));
speaker.load(settings.sounds);
if (await parts.fetchAhead()) game.tell("preload");
try {
  await navigator.serviceWorker.register("worker.js");
} catch {
  // Plain HTTP and some embedded or private pages have no service worker, and so no offline play.
}
