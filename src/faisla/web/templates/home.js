const chooser = document.querySelector("[type=file]");
const [drop, error, busy] = [".drop", ".error", ".busy"].map((name) => document.querySelector(name));

/** What is plain without sending anything. A browser fails on a folder with an error of its own. */
function objection([{ name, size, type }, ...others], isFolder) {
  const limit = Number(chooser.form.dataset.limit);
  if (others.length) return "Open one file at a time.";
  if (isFolder) return `${name}: it is a folder. Open one judgment from it, or label them all with the command faisla label.`;
  if (type.startsWith("image/")) return `${name}: it is a picture. Save or scan the judgment as a PDF, and open that.`;
  return size > limit ? `${name}: it is over the limit of ${limit / 2 ** 20} MB` : "";
}

function send(files, isFolder = false) {
  if (!files.length) return;
  const refusal = objection(files, isFolder);
  error.hidden = !refusal;
  error.textContent = refusal;
  if (refusal) return;
  chooser.files = files;
  chooser.form.requestSubmit();
}

const hasFiles = (event) => event.dataTransfer.types.includes("Files");

chooser.onchange = () => send(chooser.files);
addEventListener("dragover", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  drop.classList.add("over");
});
addEventListener("dragleave", () => drop.classList.remove("over"));
addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  drop.classList.remove("over");
  send(event.dataTransfer.files, event.dataTransfer.items[0]?.webkitGetAsEntry()?.isDirectory);
});
addEventListener("submit", () => {
  error.hidden = true;
  busy.hidden = false;
});
// After Back, the same file may be chosen again.
addEventListener("pageshow", () => {
  chooser.value = "";
  busy.hidden = true;
});
