// A passage with its citation, and a note wherever it is not the court's own finding.

/** "This passage is …" if every sentence passes the test, "Part of …" if only some do. */
function note(sentences, test, what) {
  const count = sentences.filter(test).length;
  return count && `${count < sentences.length ? "Part of this" : "This"} passage ${what}.`;
}

function notesOn(view, sentences) {
  const reported = distinct(sentences.map((sentence) => view.roleOf(sentence)?.reports));
  return [
    note(sentences, (sentence) => sentence.closest(".headnote"), "is from the reporter’s headnote, not the court’s words"),
    note(sentences, isQuoted, "is a quotation within the judgment, not the court’s own words"),
    ...reported.map((what) =>
      note(sentences, (sentence) => view.roleOf(sentence)?.reports === what, `reports ${what}, not this court’s finding`),
    ),
  ].filter(Boolean);
}

/** The paragraphs to paste for excerpts of one opinion. */
function cited(part, pieces) {
  const [view, sentences] = [viewOf(part), distinct(pieces.map(({ element }) => element))];
  const passage = paragraphsOf(pieces);
  // A sentence cut short may say the opposite of the whole.
  passage[0].words = `“${pieces[0].isCutBefore ? "[…] " : ""}${passage[0].words}`;
  passage.at(-1).words += `${pieces.at(-1).isCutAfter ? " […]" : ""}”`;
  const { paragraphs, pages, areAllNumbered } = placesOf(sentences);
  const { byline } = part.dataset;
  const citation = [view.root.dataset.citation, paragraphs, !areAllNumbered && pages, byline && `per ${byline}`];
  const notes = notesOn(view, sentences).map((words) => ({ words: `[${words}]` }));
  return [...passage, { words: citation.filter(Boolean).join(", ").replace(/\.?$/, ".") }, ...notes];
}

/** Each judge's words get a citation of their own. */
function citedSelection() {
  const byPart = Map.groupBy(sentenceExcerpts(), ({ element }) => element.closest(".part"));
  return [...byPart].flatMap(([part, pieces]) => cited(part, pieces));
}
