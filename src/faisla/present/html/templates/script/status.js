// The line under the strip: whose words these are, their role and their place.

/** Places in the order met, a run of them as a span: "3–5", or "3, 7" where text is left out. */
function spanned(places, hasGaps) {
  const all = distinct(places);
  return all.length > 1 && !hasGaps ? `${all[0]}–${all.at(-1)}` : all.join(", ");
}

function placesOf(sentences) {
  const hasGaps = sentences[0].closest(".filtered, .extract") || sentences[0].closest(".part") !== sentences.at(-1).closest(".part");
  const numbers = sentences.map(({ parentElement }) => parentElement.dataset.place.slice("¶ ".length));
  const pages = sentences.map(({ dataset }) => dataset.page);
  const named = (places, one, several) =>
    distinct(places).length ? `${distinct(places).length > 1 ? several : one} ${spanned(places, hasGaps)}` : "";
  return { paragraphs: named(numbers, "¶", "¶¶"), pages: named(pages, "page", "pages"), areAllNumbered: numbers.every(Boolean) };
}

/** The judge comes first, since a narrow screen cuts the end off. */
function describe(view, sentences) {
  const headings = distinct(sentences.map((sentence) => sentence.closest(".part"))).map((part) => part.dataset.byline ?? part.querySelector("h2")?.textContent);
  const quoted = sentences.filter(isQuoted).length;
  const { paragraphs, pages } = placesOf(sentences);
  const [{ dataset, classList }, isOne] = [sentences[0], sentences.length === 1];
  return [
    distinct(headings).join(" and "),
    !isOne && plural(sentences.length, "sentence"),
    distinct(sentences.map((sentence) => view.roleOf(sentence)?.name)).join(", "),
    quoted && (quoted < sentences.length ? "partly a quotation" : "quotation"),
    isOne && dataset.confidence && `${Math.floor(dataset.confidence * 100)}% sure`,
    isOne && ["doubtful", "corrected"].find((state) => classList.contains(state)),
    paragraphs,
    pages,
  ].filter(Boolean).join(" · ");
}

for (const view of views) {
  const status = view.root.querySelector(".status");
  const hint = status.textContent;
  view.showStatus = (sentences) => (status.textContent = sentences.length ? describe(view, sentences) : hint);

  const follow = () => {
    view.read = beingRead(view);
    view.showStatus(inSight(view.chosen[0], view.chosen.at(-1)) ? view.chosen : distinct([view.read]));
    if (view.current) view.current.ariaDescription = describe(view, [view.current]);
    view.announce("reading");
  };
  view.on(["choice", "filter", "roles"], follow);
  view.root.querySelector(".strip").addEventListener("pointerleave", follow);
  addEventListener("scroll", () => inSight(view.root) && follow(), { passive: true });
}
