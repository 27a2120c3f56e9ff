const chooser = document.querySelector("[type=file]");
const [drop, error, busy] = [".drop", ".error", ".busy"].map((name) => document.querySelector(name));

function send(files) {
  const limit = Number(chooser.form.dataset.limit);
  if (!files.length) return;
  if (files.length > 1) error.textContent = "Open one file at a time.";
  else if (files[0].size > limit) error.textContent = `${files[0].name}: it is over the limit of ${limit / 2 ** 20} MB`;
  else {
    chooser.files = files;
    return chooser.form.requestSubmit();
  }
  error.hidden = false;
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
  send(event.dataTransfer.files);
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
