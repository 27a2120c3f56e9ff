// After each correction the server makes the brief again, and stores it if it is a library's.

const { dataset: source } = document.querySelector(".corrections");
const isStored = "stored" in source;
const trouble = byId("trouble");
let serverWork = Promise.resolve();
let isQueued = false;

/** One request at a time, so that an older answer never replaces a newer. */
function withServer(ifFailed, work) {
  serverWork = serverWork.then(work).then(
    () => (trouble.hidden = true),
    (error) => {
      trouble.textContent = `${ifFailed}: ${error.cause ?? "the server does not answer"}. Download still saves your work.`;
      trouble.hidden = false;
    },
  );
}

async function accepted(answer) {
  if (!answer.ok) throw new Error("refused", { cause: (await answer.json()).detail });
  return answer;
}

function upload(address, file) {
  const body = new FormData();
  body.set("file", file, "record.json");
  return fetch(address, { method: "POST", body }).then(accepted);
}

async function post(sentences) {
  const judgments = views.map((view) => ({
    sentences: view.sentences.length,
    roles: Object.fromEntries([...sentences].filter(([each]) => viewOf(each) === view).map(([each, role]) => [indexOf(each), role])),
  }));
  const send = () =>
    fetch(`${source.address}/corrections`, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(judgments) });
  let answer = await send();
  if (answer.status === 404 && !isStored) {
    // The server has forgotten the judgment, so it is given the page's copy.
    source.address = (await upload("/", new Blob([byId("records").textContent]))).headers.get("Content-Location");
    showAddress();
    answer = await send();
  }
  return (await accepted(answer)).json();
}

function replaceSummary(view, markup) {
  const summary = view.root.querySelector(".summary");
  const place = placeNow();
  const folds = [...summary.querySelectorAll("details")];
  const outcome = () => summary.querySelector(".outcome h2")?.textContent;
  const before = outcome();
  summary.innerHTML = markup;
  if (outcome() !== before) news.value = outcome(); // It may be many pages away.
  for (const { id, open } of folds) byId(id)?.toggleAttribute("open", open);
  summary.classList.remove("stale");
  returnTo(place);
}

addEventListener("roles", ({ detail: view }) => {
  view.root.querySelector(".summary").classList.add("stale");
  if (isQueued) return;
  isQueued = true;
  withServer(isStored ? "The library is not corrected" : "The brief is out of date", async () => {
    isQueued = false;
    const sent = correctionsNow();
    for (const { index, summary, authorities } of await post(sent)) {
      replaceSummary(views[index], summary);
      treated.set(index, authorities);
    }
    dispatchEvent(new CustomEvent("answered", { detail: sent }));
  });
});

/** Back and Reload then ask for this address, and never need to send the file again. */
function showAddress() {
  if (!isStored) history.replaceState(history.state, "", source.address + location.hash);
}
showAddress();
