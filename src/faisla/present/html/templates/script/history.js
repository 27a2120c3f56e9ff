// Links, Back and Forward. The browser would restore a height in pixels, which means another page
// of the judgment once more of it is laid out; so each entry keeps a place and the filter instead.

history.scrollRestoration = "manual";

function remember() {
  const chosen = viewWithChoice()?.current.id;
  history.replaceState({ place: placeNow(), ticked: views.map(tickedIn), chosen }, "");
}

function arriveAt(target) {
  if (target.matches(".s")) return goTo(target);
  const view = viewOf(target);
  if (target.closest("[hidden]")) showOnly(view, []);
  reveal(target, target.matches("p, li") ? "centre" : "start");
  focusOn(target);
}

/** Go somewhere, so that Back returns. */
function visit(target, arrive = arriveAt) {
  remember();
  // In a notebook's frame a bare "#s4" would be taken for part of the notebook's own address.
  history.pushState(null, "", `${location.href.split("#")[0]}#${target.id}`);
  arrive(target);
  remember();
}

function restore() {
  if (!history.state?.place) {
    const target = byId(location.hash.slice(1));
    return viewOf(target) && arriveAt(target);
  }
  const { place, ticked, chosen } = history.state;
  views.forEach((view, at) => `${tickedIn(view)}` === `${ticked[at]}` || showOnly(view, ticked[at] ?? []));
  if (byId(chosen)?.hidden === false) choose(byId(chosen));
  else if (viewWithChoice()) setChosen(viewWithChoice(), []);
  returnTo(place);
}

addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || event.ctrlKey || event.metaKey) return;
  const address = link.getAttribute("href");
  if (!address.startsWith("#")) return remember();
  event.preventDefault();
  const target = byId(address.slice(1));
  if (target) visit(target);
});

let resting;
addEventListener("scroll", () => {
  clearTimeout(resting);
  resting = setTimeout(remember, 150); // Browsers limit how often an entry may be rewritten.
});
addEventListener("popstate", () => history.state && restore());
addEventListener("hashchange", () => history.state || restore());
queueMicrotask(restore); // Once the later files have run.
