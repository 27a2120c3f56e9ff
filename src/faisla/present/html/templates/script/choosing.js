// Choosing sentences: by a click, by keys, or by selecting their words.

const viewWithChoice = () => views.find(({ chosen }) => chosen.length);

/** `current` is where a move by key starts, and `anchor` is the other end of its range. */
function setChosen(view, sentences, current = sentences.at(-1), anchor = sentences[0]) {
  for (const other of views) if (other !== view && other.chosen.length) setChosen(other, []);
  for (const sentence of view.chosen) sentence.classList.remove("chosen");
  for (const sentence of sentences) sentence.classList.add("chosen");
  // Tab stops only at the links of the sentence in hand, and not at hundreds of footnote marks.
  for (const link of view.current?.querySelectorAll("a") ?? []) link.tabIndex = -1;
  for (const link of current?.querySelectorAll("a") ?? []) link.tabIndex = 0;
  Object.assign(view, { chosen: sentences, current, anchor });
  view.announce("choice");
}

function focusOn(element) {
  if (!element.hasAttribute("tabindex")) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/** Choose a sentence, or all that are shown from another, `anchor`, up to it. */
function choose(sentence, anchor = sentence) {
  const view = viewOf(sentence);
  const [first, last] = [anchor, sentence].map(indexOf).sort((a, b) => a - b);
  if (!getSelection().isCollapsed) getSelection().removeAllRanges();
  setChosen(view, view.sentences.slice(first, last + 1).filter(({ hidden }) => !hidden), sentence, anchor);
  focusOn(sentence);
}

function goTo(sentence, where = "centre", anchor = sentence) {
  if (!sentence) return;
  if (sentence.hidden) showOnly(viewOf(sentence), []);
  reveal(sentence, where);
  choose(sentence, anchor);
}

/** Move on from the chosen sentence, or if that is out of sight, start at the one being read. */
function step(direction, extend) {
  const view = viewInSight();
  const read = beingRead(view);
  const next = view.find(read ? indexOf(read) + (read === view.current ? direction : 0) : 0, read ? direction : 1);
  goTo(next, "nearest", extend ? view.anchor : next);
}

shortcut("J", "next sentence", (event) => step(1, event.shiftKey));
shortcut("K", "previous one", (event) => step(-1, event.shiftKey));

for (const view of views) {
  for (const link of view.text.querySelectorAll("a")) link.tabIndex = -1;
  let pressed;
  view.text.addEventListener("mousedown", (event) => {
    pressed = event;
    // Shift stretches a selection of words if there is one, and else the range of sentences.
    if (event.shiftKey && getSelection().isCollapsed) event.preventDefault();
  });
  view.text.addEventListener("click", (event) => {
    const sentence = event.target.closest(".s");
    // A plain click within a selection clears it, but only after this.
    const isPlain = event.detail === 1 && !event.shiftKey && Math.hypot(event.x - pressed?.x, event.y - pressed?.y) < 3;
    if (sentence && (isPlain || getSelection().isCollapsed)) choose(sentence, event.shiftKey ? view.anchor : sentence);
  });
  view.text.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const direction = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (direction) step(direction, event.shiftKey);
    else if (event.key === "Escape") {
      getSelection().removeAllRanges();
      setChosen(view, []);
    } else return;
    event.preventDefault();
  });
}

document.addEventListener("selectionchange", () => {
  if (getSelection().isCollapsed) return;
  const sentences = selectedSentences();
  const view = viewOf(sentences[0]) ?? viewWithChoice();
  if (view) setChosen(view, sentences.filter((sentence) => view.text.contains(sentence)));
});
