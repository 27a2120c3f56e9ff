// Where the reader is, and moving to a place exactly, though most of the text is not laid out.

const box = (element) => element.getBoundingClientRect();
const MARGIN = 12;

/** The part of the window between the bars that stay in sight. */
function readingArea(view) {
  const bars = [...(view?.root.querySelectorAll(".tools, .map") ?? [])];
  return { top: Math.max(0, ...bars.map((bar) => bar.offsetHeight)), bottom: innerHeight - actions.offsetHeight };
}

function inSight(first, last = first) {
  if (!first) return false;
  const { top, bottom } = readingArea(viewOf(first));
  return box(last).bottom > top + 2 && box(first).top < bottom;
}

const viewInSight = () =>
  views.find(({ current }) => inSight(current)) ?? views.find(({ root }) => inSight(root)) ?? views[0];

/** The chosen sentence if it is in sight, else the topmost. None above or below the text. */
function beingRead(view) {
  if (inSight(view.current)) return view.current;
  const { top, bottom } = readingArea(view);
  if (box(view.text).top > (2 * top + bottom) / 3) return;
  const isBelow = (element) => !element.hidden && box(element).bottom > top + 2 * MARGIN;
  for (const chunk of view.chunks.filter(isBelow)) {
    const sentence = [...chunk.querySelectorAll(".s")].find(isBelow);
    if (sentence) return sentence;
  }
}

/** A chunk's height is a guess until it is laid out, so lay out all that can come into sight. */
function layOutAround(element) {
  const chunks = views.flatMap((view) => view.chunks).filter(({ hidden }) => !hidden);
  const isFrom = (chunk) => chunk.contains(element) || element.compareDocumentPosition(chunk) & Node.DOCUMENT_POSITION_FOLLOWING;
  const found = chunks.findIndex(isFrom);
  const own = found < 0 ? chunks.length - 1 : found;
  chunks[own]?.classList.add("laid-out");
  for (const step of [-1, 1]) {
    for (let at = own + step, height = 0; chunks[at] && height < 3 * innerHeight; at += step) {
      chunks[at].classList.add("laid-out");
      height += chunks[at].offsetHeight;
    }
  }
}

/** Scroll an element to the "start" or "centre" of the reading area, or the least that shows it. */
function reveal(element, where) {
  element.closest("details")?.setAttribute("open", "");
  layOutAround(element);
  const area = readingArea(viewOf(element));
  const { top, height } = box(element);
  const highest = area.top + (where === "start" ? 0 : MARGIN);
  const lowest = Math.max(highest, area.bottom - MARGIN - height);
  const wanted = { start: highest, centre: (highest + lowest) / 2, nearest: highest + clamp(top - highest, lowest - highest) };
  scrollBy(0, top - wanted[where]);
}

/** A place is an element and its height in the window, which outlasts any change of layout. */
function placeNow() {
  const view = viewInSight();
  const passed = [...view.root.querySelectorAll(".text, .notes")].findLast((part) => box(part).top < 0);
  const element = beingRead(view) ?? passed ?? view.root.firstElementChild;
  return { id: element.id, top: Math.round(box(element).top) };
}

function returnTo({ id, top }) {
  let element = byId(id);
  if (element?.matches(".s[hidden]")) {
    const view = viewOf(element);
    element = view.nearest(indexOf(element));
    top = Math.max(top, readingArea(view).top + MARGIN);
  }
  if (!element || element.hidden) return;
  layOutAround(element);
  scrollBy(0, box(element).top - top);
}
