// The list of opinions: it names the one being read, and goes to any other.

/** The heading goes to the very top, so that no other judge's words stand under this name. */
function openOpinion(first) {
  const part = first.closest(".part");
  if (part.hidden) showOnly(viewOf(part), []);
  reveal(part, "start");
  choose(part.querySelector(".s:not([hidden])"));
}

for (const view of views) {
  const list = view.root.querySelector(".legend select");
  if (!list) continue;
  let byKey;
  for (const type of ["keydown", "pointerdown"]) list.addEventListener(type, () => (byKey = type === "keydown"));
  list.onchange = () => {
    visit(view.sentences[list.value], openOpinion);
    if (byKey) list.focus({ preventScroll: true }); // So that the arrows go on through the list.
  };
  view.on(["reading"], () => {
    list.selectedIndex = [...view.text.children].indexOf(view.read?.closest(".part")) + 1;
  });
}
