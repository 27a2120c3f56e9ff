// Going through the doubtful sentences, once each. The round keeps its own place, so that neither
// scrolling nor a look at a neighbour makes it skip or repeat.

const [nextDoubt, progress] = [byId("doubt"), byId("doubts")];
const isDoubtful = (sentence) => sentence.matches(".doubtful");
const doubts = views.flatMap(({ sentences }) => sentences.filter(isDoubtful));
let reached = -1;
let hasEnded = false;

function showDoubts() {
  const round = doubts.filter(({ hidden }) => !hidden);
  const left = round.filter(isDoubtful).length;
  const number = round.indexOf(doubts[reached]) + 1;
  nextDoubt.parentElement.hidden = !round.length;
  nextDoubt.disabled = !left;
  nextDoubt.textContent = hasEnded && left ? "Start again" : "Next doubtful";
  if (!left) progress.value = `All ${round.length} checked`;
  else if (hasEnded) progress.value = `That was the last; ${left} unchecked`;
  else if (!number) progress.value = `${left} to check`;
  else progress.value = `${number} of ${round.length}${left < round.length ? `, ${left} left` : ""}`;
}

function goToNextDoubt() {
  const next = doubts.find((sentence, at) => at > reached && !sentence.hidden && isDoubtful(sentence));
  hasEnded = !next;
  goTo(next);
  showDoubts();
}

nextDoubt.onclick = () => {
  if (hasEnded) reached = -1;
  goToNextDoubt();
};
addEventListener("choice", ({ detail: { chosen } }) => {
  if (chosen.length !== 1 || !isDoubtful(chosen[0])) return;
  [reached, hasEnded] = [doubts.indexOf(chosen[0]), false];
  showDoubts();
});
addEventListener("filter", () => {
  hasEnded = false;
  showDoubts();
});
addEventListener("roles", showDoubts);

shortcut("D", "next doubtful", goToNextDoubt);
showDoubts();
