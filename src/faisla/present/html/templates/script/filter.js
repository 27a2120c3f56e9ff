// The legend: it counts each role's sentences, and shows only the roles that are ticked.

const tickedIn = (view) => view.roles.filter(({ tick }) => tick.checked).map(({ tick }) => tick.value);

function showOnly(view, ticked) {
  for (const { tick } of view.roles) tick.checked = ticked.includes(tick.value);
  const shown = new Set();
  let last;
  for (const sentence of view.sentences) {
    if (ticked.length && !view.roleOf(sentence)?.tick.checked) continue;
    const followsGap = view.sentences[indexOf(sentence) - 1] !== last;
    const resumes = followsGap && last?.parentElement === sentence.parentElement && last.dataset.role === sentence.dataset.role;
    sentence.classList.toggle("after-gap", followsGap);
    sentence.classList.toggle("resumes", resumes);
    last = sentence;
    // A paragraph is cited at the page of the first sentence that it shows.
    const [paragraph, page] = [sentence.parentElement, sentence.dataset.page];
    if (!shown.has(paragraph) && page && paragraph.dataset.page !== page) paragraph.dataset.page = page;
    for (let holder = sentence; holder !== view.text; holder = holder.parentElement) shown.add(holder);
  }
  for (const each of view.text.querySelectorAll(".part, .chunk, p, .s")) each.toggleAttribute("hidden", !shown.has(each));
  view.text.classList.toggle("filtered", ticked.length > 0);
  view.text.dataset.shown = view.roles.filter(({ tick }) => tick.checked).map(({ name }) => name).join("; ");
  for (const notes of view.root.querySelectorAll(".notes")) filterNotes(notes, ticked.length > 0);
  if (view.chosen.some(({ hidden }) => hidden)) setChosen(view, []);
  view.announce("filter");
}

/** A footnote is shown with its sentence. One that has no number runs on from the one before. */
function filterNotes(notes, isFiltered) {
  let isHidden = isFiltered;
  for (const note of notes.querySelectorAll("p")) {
    const { hash, textContent: number } = note.firstElementChild;
    if (number) isHidden = hash ? byId(hash.slice(1)).hidden : isFiltered;
    note.hidden = isHidden;
  }
  notes.hidden = !notes.querySelector("p:not([hidden])");
}

function countRoles(view) {
  const counts = view.roles.map(() => 0);
  for (const sentence of view.sentences) counts[sentence.dataset.role]++;
  view.roles.forEach(({ label, tick }, role) => {
    label.querySelector("small").textContent = counts[role] || "none";
    tick.disabled = !counts[role] && !tick.checked;
  });
  view.root.querySelector(".legend [type=reset]").disabled = !tickedIn(view).length;
}

const focusFilter = (view) => view.root.querySelector(".legend input:enabled")?.focus();

for (const view of views) {
  const form = view.root.querySelector(".legend form");
  let before, after;

  const change = (ticked) => {
    // A reader who has not moved since the last change is still where they were before it.
    if (JSON.stringify(placeNow()) !== after) before = placeNow();
    showOnly(view, ticked);
    returnTo(before);
    if (ticked.length && box(view.text).top > readingArea(view).top) reveal(view.text, "start");
    after = JSON.stringify(placeNow());
    remember();
  };
  const backToText = () => goTo(beingRead(view) ?? view.find(0, 1), "nearest");

  form.onchange = () => change(tickedIn(view));
  form.onreset = (event) => {
    event.preventDefault();
    change([]);
    if (!form.querySelector(":focus:enabled")) focusOn(beingRead(view) ?? view.text);
  };
  form.addEventListener("keydown", (event) => event.key === "Escape" && backToText());
  form.querySelector(".skip").onclick = backToText;
  // The brief's links lie between the legend and the text.
  view.text.addEventListener("keydown", (event) => {
    if (event.key !== "Tab" || !event.shiftKey || !event.target.matches(".s") || form.hidden) return;
    event.preventDefault();
    focusFilter(view);
  });
  view.on(["filter", "roles"], () => countRoles(view));
}

shortcut("F", "filter; Esc returns", () => focusFilter(viewInSight()));
