// The list of roles. Moving through it changes nothing; a click or Enter picks, and closes it.

const [opener, picker] = [byId("role"), byId("roles")];
const options = [...picker.children];

picker.onbeforetoggle = ({ newState }) => {
  if (newState !== "open") return;
  const view = viewWithChoice();
  const roles = distinct(view.chosen.map(({ dataset }) => dataset.role));
  for (const option of options) {
    option.ariaChecked = `${roles}` === option.dataset.role;
    option.autofocus = option.dataset.role === roles[0];
  }
  showChosen(view);
};

picker.ontoggle = ({ newState }) => {
  const current = viewWithChoice()?.current;
  if (newState !== "open" || !current) return;
  // On a phone the list covers the foot of the text.
  const [list, sentence] = [box(picker), box(current)];
  if (list.right > sentence.left && list.top < sentence.bottom) scrollBy(0, sentence.top - readingArea(viewOf(current)).top - MARGIN);
};

function closePicker() {
  picker.hidePopover();
  focusOn(viewWithChoice().current);
}

for (const option of options) {
  option.onclick = () => {
    const view = viewWithChoice();
    correct(view.chosen, () => view.roles[option.dataset.role].tick.value);
    closePicker();
  };
}

picker.onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || ["Enter", " "].includes(event.key)) return;
  event.preventDefault(); // Which also keeps the page's own keys quiet.
  if (["Escape", "Tab"].includes(event.key)) return closePicker();
  const at = options.indexOf(document.activeElement);
  const onward = [...options.slice(at + 1), ...options.slice(0, at + 1)];
  const moves = { ArrowDown: onward[0], ArrowUp: options.at(at - 1), Home: options[0], End: options.at(-1) };
  (moves[event.key] ?? onward.find(({ textContent }) => textContent[0].toUpperCase() === event.key.toUpperCase()))?.focus();
};

addEventListener("choice", () => {
  opener.disabled = !viewWithChoice();
  if (opener.disabled) picker.togglePopover(false);
});
shortcut("R", "change the role", () => opener.click());
