// The editor in the colours of game/ui/theme.py.

import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

const [INK, QUIET, GOLD, MINT, LILAC] = ["#f0f8fc", "#7fa3bb", "#ffd166", "#6fe3c1", "#c9b8ff"];
const GROUND = "#041729";

const theme = {
  "&": { height: "100%", color: INK, background: GROUND },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { fontFamily: "inherit", lineHeight: 1.6, overscrollBehavior: "contain" },
  ".cm-content": { padding: "10px 0", caretColor: GOLD },
  ".cm-gutters": { border: "none", color: QUIET, background: GROUND },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "38px", paddingRight: "6px" },
  ".cm-content:has(.cm-placeholder)": { flexShrink: 1, minWidth: 0 }, // so that it wraps
  ".cm-placeholder": { color: QUIET, whiteSpace: "pre-wrap", wordBreak: "keep-all" },
  ".lit": {
    background: "color-mix(in srgb, var(--lit) 20%, transparent)",
    boxShadow: "inset 3px 0 var(--lit)",
  },
  ".lit::after": {
    content: "attr(data-tag)",
    marginLeft: "2em",
    color: "var(--lit)",
    font: "bold 13px sharks-bold, sans-serif",
  },
};

const colours = [
  { tag: tags.keyword, color: LILAC },
  { tag: [tags.literal, tags.string, tags.number], color: MINT },
  { tag: tags.comment, color: QUIET },
  { tag: tags.function(tags.definition(tags.variableName)), color: GOLD },
];

export const look = [
  EditorView.theme(theme, { dark: true }),
  syntaxHighlighting(HighlightStyle.define(colours)),
];
