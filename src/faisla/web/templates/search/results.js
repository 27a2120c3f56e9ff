// Results change in place, so the form keeps its focus. The address always names what is shown.
const form = document.getElementById("search");
const count = document.getElementById("count");
const results = document.getElementById("results");
let latest;

// The page at an address, or nothing if a later request has taken its turn.
async function fetched(address) {
  latest?.abort();
  const { signal } = (latest = new AbortController());
  results.ariaBusy = "true";
  try {
    const text = await (await fetch(address, { signal, headers: { Accept: "text/html" } })).text();
    const page = new DOMParser().parseFromString(text, "text/html");
    if (!page.getElementById("results")) throw new Error("not a search page");
    return page;
  } catch {
    if (signal.aborted) return;
    count.textContent = "The server did not answer, so the list below is that of the last search.";
  } finally {
    if (!signal.aborted) results.ariaBusy = "false";
  }
}

async function showResults() {
  const page = await fetched(location.href);
  if (!page) return;
  document.title = page.title;
  count.replaceChildren(...page.getElementById("count").childNodes);
  results.replaceChildren(...page.getElementById("results").childNodes);
  showChosen();
}

async function showMore(link) {
  const page = await fetched(link.href);
  if (!page) return;
  const cases = [...page.querySelectorAll(".cases > li")];
  results.querySelector(".cases").append(...cases);
  results.querySelector("footer").replaceWith(page.querySelector("#results footer"));
  cases[0]?.querySelector("a").focus({ preventScroll: true });
  const address = new URL(location);
  address.searchParams.set("limit", results.querySelectorAll(".hits li").length);
  history.replaceState(null, "", address);
  showChosen();
}

function fillForm() {
  const asked = new URLSearchParams(location.search);
  for (const field of form.querySelectorAll("[name]")) {
    if (field.type === "checkbox") field.checked = asked.getAll(field.name).includes(field.value);
    else field.value = asked.get(field.name) ?? "";
  }
}

form.onsubmit = (event) => {
  event.preventDefault();
  const search = `?${new URLSearchParams([...new FormData(form)].filter(([, value]) => value))}`;
  history[search === location.search ? "replaceState" : "pushState"](null, "", search);
  showResults();
};
form.onchange = ({ target }) => target !== form.q && form.q.value && form.requestSubmit();

results.onclick = (event) => {
  const link = event.target.closest("a");
  if (link?.matches(".more") && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    showMore(link);
  } else if (link?.pathname.startsWith("/library/")) {
    // The way back leads to all that is shown now, and to this place in it.
    link.search = new URLSearchParams({ back: location.search.slice(1) });
    sessionStorage.setItem("left", JSON.stringify({ search: location.search, top: scrollY }));
  }
};

addEventListener("popstate", () => {
  fillForm();
  showResults();
});
addEventListener("pageshow", () => {
  fillForm();
  const left = JSON.parse(sessionStorage.getItem("left"));
  if (left?.search === location.search) scrollTo(0, left.top);
  sessionStorage.removeItem("left");
});
