// What is selected, as the judgment's words alone: no role's name, no footnote mark, nothing hidden.

/** The selection's ranges (Firefox may have several), or else one over the chosen sentences. */
function selectedRanges() {
  const selection = getSelection();
  if (!selection.isCollapsed) return Array.from({ length: selection.rangeCount }, (_, at) => selection.getRangeAt(at));
  const chosen = viewWithChoice()?.chosen;
  if (!chosen) return [];
  const range = new Range();
  range.setStartBefore(chosen[0]);
  range.setEndAfter(chosen.at(-1));
  return [range];
}

/** An element's words within a range, and whether it has more before or after them. */
function excerpt(element, range) {
  let [before, words, after] = ["", "", ""];
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    if (node.parentElement.closest(".s b, .mark")) continue;
    const cut = (container, offset, isPast) => (node === container ? offset : isPast ? 0 : node.length);
    const side = range.comparePoint(node, 0);
    const start = cut(range.startContainer, range.startOffset, side >= 0);
    const end = cut(range.endContainer, range.endOffset, side > 0);
    before += node.data.slice(0, start);
    words += node.data.slice(start, end);
    after += node.data.slice(end);
  }
  words = element.matches(".s") ? words.trim() : words.trim().replace(/\s+/g, " ");
  return { element, words, isCutBefore: /\p{L}/u.test(before), isCutAfter: /[\p{L}\d]/u.test(after) };
}

/** The selected words of each shown element that matches a selector. */
function excerpts(selector, holders = views.map(({ root }) => root)) {
  return selectedRanges().flatMap((range) =>
    holders
      .filter((holder) => range.intersectsNode(holder))
      .flatMap((holder) => [...holder.querySelectorAll(selector)])
      .filter((element) => range.intersectsNode(element) && !element.closest("[hidden], details:not([open]) > :not(summary)"))
      .map((element) => excerpt(element, range))
      .filter(({ words }) => words),
  );
}

const sentenceExcerpts = () => excerpts(".s", views.flatMap(({ chunks }) => chunks));
const selectedSentences = () => distinct(sentenceExcerpts().map(({ element }) => element));

/** Excerpts joined into paragraphs, with "[…]" wherever words between two of them are left out. */
function paragraphsOf(pieces) {
  const paragraphs = [];
  let last;
  for (const piece of pieces) {
    const { element } = piece;
    if (!element.matches(".s")) {
      paragraphs.push({ words: piece.words });
      continue;
    }
    const isNext = last && indexOf(element) === indexOf(last.element) + 1 && !element.previousElementSibling?.matches(".gap");
    const words = last && (!isNext || last.isCutAfter || piece.isCutBefore) ? `[…] ${piece.words}` : piece.words;
    const [own, previous] = [element.parentElement, last?.element.parentElement];
    if (own === previous || (isNext && own.matches(".runs-on"))) {
      const paragraph = paragraphs.at(-1);
      paragraph.words += ` ${words}`;
      paragraph.isQuoted &&= isQuoted(element);
    } else paragraphs.push({ words, isQuoted: isQuoted(element) });
    last = piece;
  }
  return paragraphs;
}
