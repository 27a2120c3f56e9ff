
// Corrections and their undoing. A sentence's correction is a role's code, or null for none.

const [undo, confirmRole] = [byId("undo"), byId("confirm")];
const asOpened = new Map(); // Each sentence that has been touched, and how it was.
const undoable = [];

const correctionOf = (sentence) => (sentence.matches(".corrected") ? viewOf(sentence).roleOf(sentence).tick.value : null);
const correctionsNow = () => new Map([...asOpened.keys()].map((sentence) => [sentence, correctionOf(sentence)]));
const stateOf = (sentence) => ({
  sentence,
  role: sentence.dataset.role,
  confidence: sentence.dataset.confidence ?? "",
  isDoubtful: isDoubtful(sentence),
  correction: correctionOf(sentence),
});

/** Name the role in the margin where it changes or a numbered paragraph opens. */
function nameRole(view, index) {
  const sentence = view.sentences[index];
  if (!sentence) return;
  sentence.querySelector("b")?.remove();
  if (sentence.matches(".opens > :first-of-type") || view.sentences[index - 1].dataset.role !== sentence.dataset.role) {
    sentence.prepend(Object.assign(document.createElement("b"), { textContent: `${view.roleOf(sentence).name} ` }));
  }
}

function assign(states) {
  for (const { sentence, role, confidence, isDoubtful, correction } of states) {
    if (!asOpened.has(sentence)) asOpened.set(sentence, stateOf(sentence));
    Object.assign(sentence.dataset, { role, confidence });
    sentence.classList.toggle("doubtful", isDoubtful);
    sentence.classList.toggle("corrected", correction !== null);
  }
  for (const { sentence } of states) for (const next of [0, 1]) nameRole(viewOf(sentence), indexOf(sentence) + next);
  undo.disabled = !undoable.length;
  for (const view of distinct(states.map(({ sentence }) => viewOf(sentence)))) view.announce("roles");
}

/** One step for Undo. `codeFor` gives each sentence its role. */
function correct(sentences, codeFor) {
  const changed = sentences.filter((sentence) => correctionOf(sentence) !== codeFor(sentence));
  if (!changed.length) return;
  undoable.push(changed.map(stateOf));
  assign(
    changed.map((sentence) => {
      const correction = codeFor(sentence);
      const role = viewOf(sentence).roles.findIndex(({ tick }) => tick.value === correction);
      return { sentence, role, confidence: "", isDoubtful: false, correction };
    }),
  );
}

/** Nothing is changed unseen. */
function showChosen(view) {
  if (!inSight(view.current)) reveal(view.current, "centre");
}

confirmRole.onclick = () => {
  const view = viewWithChoice();
  showChosen(view);
  correct(view.chosen, (sentence) => view.roleOf(sentence).tick.value);
};

undo.onclick = () => {
  const states = undoable.pop();
  assign(states);
  goTo(states[0].sentence, "nearest", states.at(-1).sentence);
};

addEventListener("choice", () => (confirmRole.disabled = !viewWithChoice()));
addEventListener("keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && event.key === "z") undo.click();
});
shortcut("Y", "yes, the role is right", () => confirmRole.click());
