// The game's three fonts. What they lack, such as Hangul, comes from the system.

const WEIGHTS = { regular: 400, bold: 700, display: 700 };
const SYSTEM = '"Apple SD Gothic Neo", "Malgun Gothic", sans-serif';
export const FIXED_WIDTH = `ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace`;
const RULER_SIZE = 100;

const ruler = document.createElement("canvas").getContext("2d");
ruler.textRendering = "geometricPrecision";

export function loadFonts(downloads) {
  const load = async ([font, weight]) => {
    const data = await (await downloads.get(`${font}.ttf`)).arrayBuffer();
    document.fonts.add(await new FontFace(`sharks-${font}`, data, { weight }).load());
  };
  return Promise.all(Object.entries(WEIGHTS).map(load));
}

export function cssFont(font, pixels) {
  if (font === "code") return `${pixels}px ${FIXED_WIDTH}`;
  return `${WEIGHTS[font]} ${pixels}px sharks-${font}, ${SYSTEM}`;
}

function measure(text, font) {
  ruler.font = cssFont(font, RULER_SIZE);
  return ruler.measureText(text);
}

/** The width of a line, in ems. */
export function ems(text, font) {
  return measure(text, font).width / RULER_SIZE;
}

/** With no Korean font, a flat syllable and a tall one come out as the same box. */
export function drawsHangul() {
  const [flat, tall] = ["\uc73c", "\ubdc1"].map((syllable) => measure(syllable, "regular"));
  return flat.actualBoundingBoxDescent !== tall.actualBoundingBoxDescent;
}
