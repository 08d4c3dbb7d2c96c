// Levels coming in by chooser, drop and paste, and text going out.

import { isField } from "./mirror.js";

const OPENED_VERSION = "shark-school/board";
const DOWNLOAD_MS = 60_000; // Safari asks the player first
const chooser = document.getElementById("chooser");
const programChooser = document.querySelector("[name=program]");

/** One more than the reader takes: enough for it to refuse, without reading a huge file. */
const enough = (game) => game.call("most_bytes") + 1;

/** By its path, since the code editor may already have replaced the event's target. */
const inField = (event) => event.composedPath().some(isField);

async function openFile(game, file, method = "open_file") {
  try {
    game.tell(method, await file.slice(0, enough(game)).arrayBuffer(), file.name);
  } catch {
    game.tell("file_failed", file.name);
  }
}

function openText(game, text) {
  game.send("Open", text.slice(0, enough(game)));
}

function openTransfer(game, event, transfer) {
  event.preventDefault();
  const [file] = transfer.files;
  const text = transfer.getData("text/plain");
  // Cells copied from a spreadsheet come with a picture of themselves.
  if (file && !(text && file.type.startsWith("image/"))) openFile(game, file);
  else openText(game, text);
}

function listenToChooser(game, input, method) {
  const openChosen = async () => {
    if (input.files.length) await openFile(game, input.files[0], method);
    input.value = ""; // so that the same file can be chosen again
  };
  input.addEventListener("change", openChosen);
  openChosen(); // one may have been chosen while the page loaded
}

export function listenForFiles(game) {
  listenToChooser(game, chooser, "open_file");
  listenToChooser(game, programChooser, "open_program");
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const textIntoField = inField(event) && !event.dataTransfer.files.length;
    if (!textIntoField) openTransfer(game, event, event.dataTransfer);
  });
  addEventListener("paste", (event) => {
    if (!inField(event)) openTransfer(game, event, event.clipboardData);
  });
}

export function chooseFile() {
  chooser.click();
}

export function chooseProgram() {
  programChooser.click();
}

export async function paste(game) {
  try {
    openText(game, await navigator.clipboard.readText());
  } catch {
    game.send("NoClipboard");
  }
}

export async function copy(game, text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyByCommand(text)) game.tell("copy_failed");
  }
}

/** The older way, which also works on plain HTTP and inside another site's frame. */
function copyByCommand(text) {
  const supply = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  removeEventListener("copy", supply);
  return copied;
}

export function download(href, name = "") {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

export function saveFile(name, text) {
  // Not a data: address, which is too short for much progress.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  download(href, name);
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** The file of `sharks web FILE`, or null if the server has none now. */
export async function fetchBoard() {
  const response = await fetch("board", { cache: "no-store" });
  if (response.status !== 200) return null;
  const name = decodeURIComponent(response.headers.get("Board-Name"));
  return { file: new File([await response.blob()], name), version: response.headers.get("ETag") };
}

/** The address wins over the file, unless the file has been edited since this tab opened it. */
export async function openBoard(game, { file, version }) {
  let opened = null;
  try {
    opened = sessionStorage.getItem(OPENED_VERSION);
    sessionStorage.setItem(OPENED_VERSION, version);
  } catch {
    // With no storage, only the address tells a reload from a first visit.
  }
  const wanted = opened ? opened !== version : !location.hash;
  if (wanted) await openFile(game, file);
}
