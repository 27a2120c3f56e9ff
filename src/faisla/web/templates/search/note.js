// The passages chosen for a research note. They last through any number of searches in this tab.
const note = document.getElementById("note");
const chosen = new Set(JSON.parse(sessionStorage.getItem("note") ?? "[]"));

function showChosen() {
  sessionStorage.setItem("note", JSON.stringify([...chosen]));
  for (const box of document.querySelectorAll(".hits input")) box.checked = chosen.has(box.value);
  note.hidden = !chosen.size;
  note.firstElementChild.textContent = `${chosen.size} in the note`;
}

document.addEventListener("change", ({ target }) => {
  if (!target.matches(".hits input")) return;
  chosen[target.checked ? "add" : "delete"](target.value);
  showChosen();
});
note.onformdata = ({ formData }) => chosen.forEach((address) => formData.append("hit", address));
note.onreset = () => {
  chosen.clear();
  showChosen();
};
showChosen();
