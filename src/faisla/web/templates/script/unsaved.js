// What is not yet saved: in the library if the judgment is a library's, else in a download.

const unsaved = byId("unsaved");
let saved = new Map();

const countUnsaved = () =>
  [...asOpened].filter(([sentence, { correction }]) => correctionOf(sentence) !== (saved.has(sentence) ? saved.get(sentence) : correction)).length;
const byIds = (corrections) => Object.fromEntries([...corrections].map(([{ id }, role]) => [id, role]));

function showUnsaved() {
  const count = countUnsaved();
  unsaved.value = count ? `${plural(count, "correction")} not saved` : isStored && saved.size ? "Saved in the library" : "";
  unsaved.classList.toggle("done", !count);
  // The tab keeps roles and none of the text, for Back and Reload.
  if (!isStored) sessionStorage.setItem(source.address, JSON.stringify([correctionsNow(), saved].map(byIds)));
}

addEventListener("roles", showUnsaved);
addEventListener("answered", ({ detail: sent }) => {
  if (isStored) saved = sent;
  showUnsaved();
});
addEventListener("downloaded", () => {
  if (!isStored) saved = correctionsNow();
  showUnsaved();
});
addEventListener("beforeunload", (event) => {
  if (countUnsaved()) event.preventDefault();
});

const [kept, keptAsSaved] = JSON.parse(sessionStorage.getItem(source.address)) ?? [{}, {}];
saved = new Map(Object.entries(keptAsSaved).map(([id, role]) => [byId(id), role]));
correct(Object.keys(kept).filter((id) => kept[id] !== null).map(byId), ({ id }) => kept[id]);
