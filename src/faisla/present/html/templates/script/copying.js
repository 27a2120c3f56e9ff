// Copying. The browser would leave out "[…]", and carry the fills and underlines along as emphasis.

const COPIED = ".s, .judgment > header :is(h1, h2, p, li), .summary :is(h2, h3, summary, p, li), .part h2, .notes :is(h2, p)";
const [cite, news] = [byId("cite"), byId("news")];
let isCiting = false;

function asMarkup({ words, isQuoted }) {
  const element = document.createElement(isQuoted ? "blockquote" : "p");
  element.innerText = words;
  return element.outerHTML;
}

function fill(transfer) {
  const paragraphs = isCiting ? citedSelection() : paragraphsOf(excerpts(COPIED));
  if (!paragraphs.length) return false;
  transfer.setData("text/plain", paragraphs.map(({ words }) => words).join("\n\n"));
  transfer.setData("text/html", `<meta charset="utf-8">${paragraphs.map(asMarkup).join("")}`);
  return true;
}

addEventListener("copy", (event) => fill(event.clipboardData) && event.preventDefault());
addEventListener("dragstart", (event) => getSelection().isCollapsed || fill(event.dataTransfer));

cite.onclick = () => {
  isCiting = true;
  // `navigator.clipboard` is refused in a notebook's frame and on a server reached by plain HTTP.
  news.value = document.execCommand("copy") ? "Copied" : "The browser refused to copy";
  isCiting = false;
};
addEventListener("choice", () => {
  cite.disabled = !viewWithChoice();
  news.value = "";
});

shortcut("C", "copy with citation", () => cite.click());
