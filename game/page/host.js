// The browser's half of game/ui/host.py, and the changes around the page that the game hears of.

import { Checker } from "./checker.js";
import { chooseFile, chooseProgram, copy, paste, saveFile } from "./files.js";
import { drawsHangul, ems } from "./fonts.js";
import { STORAGE_PREFIX, storage } from "./storage.js";

const LOCAL_HOST = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/;
const SAVE_AGAIN_MS = 2000;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** An iPhone has no full screen, and a frame may not be allowed one. */
async function toggleFullScreen(game) {
  try {
    if (document.fullscreenElement) await document.exitFullscreen();
    else await document.documentElement.requestFullscreen();
  } catch {
    game.tell("full_screen_failed");
  }
}

export function makeHost(game, speaker, settings) {
  const local = LOCAL_HOST.test(location.hostname);
  return {
    ...storage,
    ems,
    drawsHangul,
    language: () => navigator.language.split("-")[0].toLowerCase(),
    prefersReducedMotion: () => reducedMotion.matches,
    isTouchScreen: () => matchMedia("(pointer: coarse)").matches,
    publicAddress: () => (local ? settings.publicAddress : location.origin + location.pathname),
    today,
    secondsToMidnight: () => (new Date().setHours(24, 0, 0, 0) - Date.now()) / 1000,
    freshSeed: () => crypto.getRandomValues(new Uint32Array(1))[0],
    playSound: (name) => speaker.play(name),
    toggleFullScreen: () => void toggleFullScreen(game),
    chooseFile,
    chooseProgram,
    checker: new Checker(game, settings),
    paste: () => void paste(game),
    copy: (text) => void copy(game, text),
    saveFile,
    report: (traceback) => console.error(traceback),
  };
}

export function listenForChanges(game) {
  // A hidden tab too, since it may be the one that must put back what a race dropped.
  const wake = () => void game.send("Wake");
  document.addEventListener("visibilitychange", wake);
  addEventListener("pagehide", wake);
  setInterval(() => game.call("unsaved") && wake(), SAVE_AGAIN_MS);
  reducedMotion.addEventListener("change", wake);
  addEventListener("languagechange", wake);
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(STORAGE_PREFIX)) wake();
  });
}
