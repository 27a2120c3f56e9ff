// The strip: the whole judgment from left to right.

/** A column for each sentence; where there are too many, a column stacks its sentences' roles. */
function draw(view, strip) {
  const canvas = strip.firstElementChild;
  const width = (canvas.width = strip.clientWidth * devicePixelRatio);
  const height = (canvas.height = strip.clientHeight * devicePixelRatio);
  const pen = canvas.getContext("2d");
  const count = view.sentences.length;
  const columns = Math.min(count, Math.floor(strip.clientWidth / 2));
  const edge = (column, total) => Math.round((column * total) / columns);
  for (let column = 0; column < columns; column++) {
    const sentences = view.sentences.slice(edge(column, count), edge(column + 1, count));
    const roles = sentences.filter((each) => !each.hidden).map((each) => each.dataset.role);
    // Under a filter even one sentence fills its column, so that none is overlooked.
    roles.sort((a, b) => a - b).forEach((role, row) => {
      const [x, y] = [edge(column, width), Math.round((row * height) / roles.length)];
      pen.fillStyle = view.roles[role]?.colour ?? "transparent";
      pen.fillRect(x, y, edge(column + 1, width) - x, height - y);
    });
  }
  pen.fillStyle = "#1f2328"; // A notch where an opinion begins.
  for (const part of [...view.text.children].slice(1)) {
    pen.fillRect(Math.round((indexOf(part.querySelector(".s")) * width) / count), 0, 2 * devicePixelRatio, height / 3);
  }
}

for (const view of views) {
  const strip = view.root.querySelector(".strip");
  const count = view.sentences.length;
  let position = 0;

  const under = (event) => {
    const { left, width } = box(strip);
    return view.nearest(clamp(Math.floor(((event.clientX - left) / width) * count), count - 1));
  };
  strip.addEventListener("click", (event) => under(event) && visit(under(event)));
  strip.onpointermove = (event) => view.showStatus(distinct([under(event)]));
  strip.onkeydown = (event) => {
    const stride = Math.ceil(count / 50);
    const move = { ArrowRight: stride, ArrowLeft: -stride, End: count, Home: -count }[event.key];
    if (!move || event.altKey) return;
    event.preventDefault();
    const index = clamp(position + move, count - 1);
    goTo(view.find(index, Math.sign(move)) ?? view.nearest(index));
    focusOn(strip);
  };

  view.on(["reading"], () => {
    position = view.read ? indexOf(view.read) : box(view.text).top < 0 ? count - 1 : 0;
    strip.lastElementChild.style.left = `${(100 * (position + 0.5)) / count}%`;
    strip.ariaValueNow = position + 1;
    strip.ariaValueText = strip.nextElementSibling.textContent;
  });
  view.on(["filter", "roles"], () => draw(view, strip));
  new ResizeObserver(() => draw(view, strip)).observe(strip);
}
