
// Corrections. This follows view.js in one module, and so sees its `views`.
const [picker, unsaved, undo, save] = ["role", "unsaved", "undo", "save"].map((id) => document.getElementById(id));
const prompt = picker.labels[0];
const hint = prompt.textContent;
const everySentence = views.flatMap(({ sentences }) => sentences);
const rolesNow = () => everySentence.map(({ dataset }) => dataset.role);
const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const changes = [];
let saved = rolesNow();
let active;

const countUnsaved = () => rolesNow().filter((role, index) => role !== saved[index]).length;

function showState() {
  const roles = new Set(active?.chosen.map(({ dataset }) => dataset.role));
  const count = countUnsaved();
  picker.hidden = !roles.size;
  picker.value = roles.size === 1 ? [...roles][0] : "";
  prompt.textContent = roles.size ? `Role of ${plural(active.chosen.length, "sentence")}` : hint;
  unsaved.textContent = count ? `${plural(count, "correction")} not saved` : "";
  undo.disabled = !changes.length;
}

/** Name the role in the margin where it changes or a numbered paragraph opens. */
function nameRole(view, index) {
  const sentence = view.sentences[index];
  if (!sentence) return;
  const { role } = sentence.dataset;
  sentence.querySelector("b")?.remove();
  if (sentence.matches(".opens > :first-child") || view.sentences[index - 1].dataset.role !== role) {
    const name = document.createElement("b");
    name.textContent = `${view.roles[role].name} `;
    sentence.prepend(name);
  }
}

/** Give sentences their states, and return the states that they had. */
function assign(view, states) {
  const before = states.map(({ sentence, role, confidence = "", isDoubtful = false, isCorrected = true }) => {
    const { dataset, classList } = sentence;
    const old = { sentence, ...dataset, isDoubtful: classList.contains("doubtful"), isCorrected: classList.contains("corrected") };
    Object.assign(dataset, { role, confidence });
    classList.toggle("doubtful", isDoubtful);
    classList.toggle("corrected", isCorrected);
    return old;
  });
  for (const { sentence } of states) {
    for (const offset of [0, 1]) nameRole(view, view.indexOf(sentence) + offset);
  }
  view.count();
  view.draw();
  view.describe(view.current);
  return before;
}

picker.onchange = () => {
  const states = active.chosen.map((sentence) => ({ sentence, role: picker.value }));
  changes.push([active, assign(active, states)]);
  showState();
};

undo.onclick = () => {
  const [view, states] = changes.pop();
  assign(view, states);
  view.goTo(states[0].sentence, "nearest");
};

save.onclick = () => {
  const entries = JSON.parse(document.getElementById("entries").textContent);
  views.forEach(({ sentences, roles }, number) => {
    entries[number].annotations[0].result.forEach(({ value }, index) => {
      value.labels = [roles[sentences[index].dataset.role].box.value];
    });
  });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(entries)], { type: "application/json" }));
  link.download = save.dataset.name;
  link.click();
  saved = rolesNow();
  showState();
};

addEventListener("beforeunload", (event) => {
  if (countUnsaved()) event.preventDefault();
});

addEventListener("choice", ({ detail: view }) => {
  if (active !== view) active?.setChosen([]);
  active = view;
  showState();
});

for (const view of views) {
  view.choosesRanges = true;
  // Shift would otherwise stretch the browser's own selection of text.
  view.text.addEventListener("mousedown", (event) => event.shiftKey && event.preventDefault());
  if (view.chosen.length) active = view;
}

// Text selected by dragging, with a mouse or a finger, chooses its sentences.
document.addEventListener("selectionchange", () => {
  const selection = getSelection();
  const view = views.find(({ text }) => text.contains(selection.anchorNode) && text.contains(selection.focusNode));
  if (!view || selection.isCollapsed) return;
  const range = selection.getRangeAt(0);
  const isSelectedText = (node) => node.nodeType === Node.TEXT_NODE && range.intersectsNode(node);
  const touches = (sentence) => !sentence.hidden && [...sentence.childNodes].some(isSelectedText);
  const chunks = [...view.text.querySelectorAll(".chunk")].filter((chunk) => range.intersectsNode(chunk));
  view.setChosen(chunks.flatMap((chunk) => [...chunk.querySelectorAll(".s")].filter(touches)));
});

addEventListener("keydown", (event) => {
  if (event.target === picker && ["Enter", "Escape"].includes(event.key)) {
    event.preventDefault();
    active.current?.focus({ preventScroll: true });
  } else if (isShortcut(event) && event.key.toLowerCase() === "r") {
    event.preventDefault();
    picker.focus();
  } else if ((event.ctrlKey || event.metaKey) && event.key === "z") undo.click();
});

for (const keys of document.querySelectorAll(".keys")) {
  keys.insertAdjacentHTML("beforeend", "<br><kbd>Shift</kbd> with <kbd>J</kbd> <kbd>K</kbd> a range<br><kbd>R</kbd> change the role");
}
showState();
