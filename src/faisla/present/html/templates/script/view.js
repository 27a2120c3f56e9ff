// The judgments on the page, and what the other files share. The elements hold all the state but
// the choice. A view announces each change: of "choice", "filter", "roles", or place of "reading".

const clamp = (value, most) => Math.max(0, Math.min(value, most));
const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const distinct = (values) => [...new Set(values)].filter(Boolean);
const byId = (id) => document.getElementById(id);
const indexOf = (sentence) => Number(sentence.id.match(/\d+$/)[0]);
const isQuoted = (sentence) => sentence.parentElement.matches(".quotation");

class View {
  constructor(root) {
    this.root = root;
    this.text = root.querySelector(".text");
    this.sentences = [...this.text.querySelectorAll(".s")];
    this.chunks = [...this.text.querySelectorAll(".chunk")];
    this.roles = [...root.querySelectorAll(".legend label")].map((label) => ({
      label,
      tick: label.control,
      name: label.querySelector("span").textContent,
      colour: getComputedStyle(label).getPropertyValue("--colour"),
      reports: label.dataset.reports,
    }));
    this.chosen = [];
  }

  announce(name) {
    this.root.dispatchEvent(new CustomEvent(name, { bubbles: true, detail: this }));
  }

  on(names, listener) {
    for (const name of names) this.root.addEventListener(name, listener);
  }

  roleOf(sentence) {
    return this.roles[sentence.dataset.role];
  }

  /** The first shown sentence from an index on, in a direction. */
  find(index, direction) {
    while (this.sentences[index]?.hidden) index += direction;
    return this.sentences[index];
  }

  nearest(index) {
    const distance = (sentence) => Math.abs(indexOf(sentence) - index);
    return distinct([this.find(index, 1), this.find(index, -1)]).sort((a, b) => distance(a) - distance(b))[0];
  }
}

const views = [...document.querySelectorAll(".judgment")].map((root) => new View(root));
const viewOf = (node) => views.find(({ root }) => root.contains(node));
const actions = document.querySelector(".actions");

// A click on a button below must leave the selection and the focus in the text.
actions.addEventListener("mousedown", (event) => event.target.closest("button") && event.preventDefault());

/** Make a key act wherever the focus is, and list it in the legend. */
function shortcut(key, help, act) {
  addEventListener("keydown", (event) => {
    const isTaken = event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented;
    if (isTaken || event.key.toUpperCase() !== key) return;
    event.preventDefault();
    act(event);
  });
  for (const list of document.querySelectorAll(".keys")) {
    const line = list.appendChild(document.createElement("span"));
    line.append(Object.assign(document.createElement("kbd"), { textContent: key }), ` ${help}`);
  }
}
