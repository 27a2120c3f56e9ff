const clamp = (value, most) => Math.max(0, Math.min(value, most));

/** One judgment on the page. Its sentences' elements hold all the state but the choice. */
class View {
  constructor(root) {
    this.root = root;
    this.text = root.querySelector(".text");
    this.status = root.querySelector(".status");
    this.hint = this.status.textContent;
    this.strip = root.querySelector(".strip");
    this.filter = root.querySelector(".legend form");
    this.opinions = root.querySelector(".legend select");
    this.sentences = [...this.text.querySelectorAll(".s")];
    this.roles = [...this.filter.querySelectorAll("label")].map((label) => ({
      label,
      box: label.control,
      name: label.querySelector("span").textContent,
      colour: getComputedStyle(label).getPropertyValue("--colour"),
    }));
    this.chosen = [];
    this.position = 0;
    if (!this.sentences.length) return;
    this.listen();
    this.count();
  }

  listen() {
    this.filter.onchange = () => this.applyFilter(true);
    this.filter.onreset = (event) => {
      event.preventDefault();
      this.showAll(true);
    };
    this.root.querySelector(".doubts button").onclick = () => this.nextDoubtful();
    this.text.onclick = (event) => this.click(event);
    if (this.opinions) this.listenToOpinions();

    const under = (event) => {
      const { left, width } = this.strip.getBoundingClientRect();
      const count = this.sentences.length;
      return clamp(Math.floor(((event.clientX - left) / width) * count), count - 1);
    };
    this.strip.onclick = (event) => this.jump(under(event));
    this.strip.onpointermove = (event) => this.describe(this.nearest(under(event)));
    this.strip.onpointerleave = () => this.follow();
    this.strip.onkeydown = (event) => {
      const count = this.sentences.length;
      const step = Math.ceil(count / 50);
      const move = { ArrowRight: step, ArrowLeft: -step, End: count, Home: -count }[event.key];
      if (!move || event.altKey) return;
      event.preventDefault();
      this.jump(clamp(this.position + move, count - 1), Math.sign(move));
      this.strip.focus({ preventScroll: true });
    };
    new ResizeObserver(() => this.draw()).observe(this.strip);
    addEventListener("scroll", () => this.follow(), { passive: true });
  }

  listenToOpinions() {
    let byKey;
    this.opinions.onkeydown = this.opinions.onpointerdown = ({ type }) => (byKey = type === "keydown");
    this.opinions.onchange = () => {
      const first = this.sentences[this.opinions.value];
      this.goTo(first.closest(".part").querySelector(".s:not([hidden])") ?? first);
      if (byKey) this.opinions.focus({ preventScroll: true }); // So that the arrows go on through the list.
    };
  }

  indexOf(sentence) {
    return Number(sentence.id.match(/\d+$/)[0]);
  }

  /** The first shown sentence from an index on, in a direction, that passes a test. */
  find(index, direction, test = () => true) {
    for (; this.sentences[index]; index += direction) {
      if (!this.sentences[index].hidden && test(this.sentences[index])) return this.sentences[index];
    }
  }

  nearest(index) {
    const distance = (sentence) => Math.abs(this.indexOf(sentence) - index);
    const found = [this.find(index, 1), this.find(index, -1)].filter(Boolean);
    return found.sort((a, b) => distance(a) - distance(b))[0];
  }

  /** Choose a sentence, or all that are shown from an earlier one, `anchor`, up to it. */
  choose(sentence, anchor = sentence) {
    if (!sentence) return;
    const [first, last] = [anchor, sentence].map(this.indexOf).sort((a, b) => a - b);
    this.setChosen(this.sentences.slice(first, last + 1).filter((each) => !each.hidden));
    [this.current, this.anchor] = [sentence, anchor];
    sentence.tabIndex = -1;
    this.mark(sentence);
    sentence.ariaDescription = this.status.textContent;
    sentence.focus({ preventScroll: true });
  }

  setChosen(sentences) {
    for (const sentence of this.chosen) sentence.classList.remove("chosen");
    for (const sentence of sentences) sentence.classList.add("chosen");
    this.chosen = sentences;
    this.current = this.anchor = undefined;
    this.root.dispatchEvent(new CustomEvent("choice", { bubbles: true, detail: this }));
  }

  click(event) {
    const sentence = event.target.closest(".s");
    if (event.shiftKey && this.choosesRanges) this.choose(sentence, this.anchor);
    else if (getSelection().isCollapsed) this.choose(sentence);
  }

  goTo(sentence, block = "center", anchor = sentence) {
    if (!sentence) return;
    if (sentence.hidden) this.showAll(false);
    this.choose(sentence, anchor);
    this.scrollTo(sentence, block);
  }

  scrollTo(sentence, block) {
    // A chunk's height is a guess until it is laid out, so lay out those that will be in sight.
    const chunk = sentence.closest(".chunk");
    for (const near of [chunk.previousElementSibling, chunk, chunk.nextElementSibling]) {
      near?.style.setProperty("content-visibility", "visible");
    }
    sentence.scrollIntoView({ block });
  }

  jump(index, direction) {
    this.goTo((direction && this.find(index, direction)) || this.nearest(index));
  }

  /** Where a move by key starts: just past the chosen sentence, or else at the one in sight. */
  start(direction) {
    return inSight(this.current) ? this.indexOf(this.current) + direction : this.position;
  }

  step(direction, extend) {
    const next = this.find(this.start(direction), direction);
    this.goTo(next, "nearest", extend ? this.anchor : next);
  }

  nextDoubtful() {
    const isDoubtful = (sentence) => sentence.classList.contains("doubtful");
    this.goTo(this.find(this.start(1), 1, isDoubtful) ?? this.find(0, 1, isDoubtful));
  }

  describe(sentence) {
    if (!sentence) return;
    const { role, confidence, page } = sentence.dataset;
    this.status.textContent = [
      this.roles[role]?.name,
      confidence && `${Math.floor(confidence * 100)}% sure`,
      ["doubtful", "corrected"].find((state) => sentence.classList.contains(state)),
      sentence.parentElement.dataset.place,
      page && `page ${page}`,
      sentence.closest(".part").querySelector("h2")?.textContent,
    ].filter(Boolean).join(" · ");
  }

  /** Keep the strip's mark on the sentence being read. */
  follow() {
    if (inSight(this.current)) return this.mark(this.current);
    const { left, width, top } = this.text.getBoundingClientRect();
    const read = document.elementFromPoint(left + width / 2, innerHeight / 3)?.closest(".s, .chunk p");
    if (this.text.contains(read)) this.mark(read.querySelector(".s:not([hidden])") ?? read);
    else if (top > 0 && top < innerHeight / 3) this.mark(this.find(0, 1) ?? this.sentences[0]);
    else if (top > 0) this.mark(this.sentences[0], false);
  }

  mark(sentence, isRead = true) {
    const index = (this.position = this.indexOf(sentence));
    if (isRead) this.describe(sentence);
    else this.status.textContent = this.hint;
    this.strip.lastElementChild.style.left = `${(100 * (index + 0.5)) / this.sentences.length}%`;
    if (this.opinions) this.opinions.selectedIndex = [...this.text.children].indexOf(sentence.closest(".part"));
    this.strip.ariaValueNow = index + 1;
    this.strip.ariaValueText = this.status.textContent;
  }

  showAll(keepPlace) {
    for (const { box } of this.roles) box.checked = false;
    this.applyFilter(keepPlace);
  }

  applyFilter(keepPlace) {
    const ticked = this.roles.filter(({ box }) => box.checked);
    const wasReading = this.text.getBoundingClientRect().top < innerHeight / 3;
    const shown = new Set();
    for (const sentence of this.sentences) {
      if (ticked.length && !ticked.includes(this.roles[sentence.dataset.role])) continue;
      // A paragraph is cited at the page of the first sentence that it shows.
      const [paragraph, page] = [sentence.parentElement, sentence.dataset.page];
      if (!shown.has(paragraph) && paragraph.dataset.page !== page) paragraph.dataset.page = page;
      for (let holder = sentence; holder !== this.text; holder = holder.parentElement) shown.add(holder);
    }
    for (const each of this.text.querySelectorAll(".part, .chunk, p, .s")) {
      each.toggleAttribute("hidden", !shown.has(each));
    }
    this.text.classList.toggle("filtered", ticked.length > 0);
    this.text.dataset.shown = ticked.map(({ name }) => name).join("; ");
    this.filter.querySelector("button").disabled = !ticked.length;
    if (this.chosen.some((sentence) => sentence.hidden)) this.setChosen([]);
    this.count();
    this.draw();
    const place = this.nearest(this.position);
    if (!keepPlace || !place) return;
    if (wasReading) this.scrollTo(place, "center");
    if ((wasReading || ticked.length) && this.text.getBoundingClientRect().top > 0) this.text.scrollIntoView();
    this.follow();
  }

  count() {
    const counts = this.roles.map(() => 0);
    for (const sentence of this.sentences) counts[sentence.dataset.role]++;
    this.roles.forEach(({ label, box }, role) => {
      label.querySelector("small").textContent = counts[role];
      label.hidden = !counts[role] && !box.checked;
    });
    // A few sentences are quick to lay out all at once, and then scrolling never has to guess.
    this.text.classList.toggle("few", this.sentences.filter(({ hidden }) => !hidden).length < 500);
    const doubts = this.text.querySelectorAll(".doubtful:not([hidden])").length;
    this.root.querySelector(".doubts").hidden = !doubts;
    this.root.querySelector(".doubts button span").textContent = doubts;
  }

  /** A column for each sentence; where there are too many, a column stacks its sentences' roles. */
  draw() {
    const canvas = this.strip.firstElementChild;
    const width = (canvas.width = this.strip.clientWidth * devicePixelRatio);
    const height = (canvas.height = this.strip.clientHeight * devicePixelRatio);
    const pen = canvas.getContext("2d");
    const count = this.sentences.length;
    const columns = Math.min(count, Math.floor(this.strip.clientWidth / 2));
    const edge = (column, total) => Math.round((column * total) / columns);
    for (let column = 0; column < columns; column++) {
      const sentences = this.sentences.slice(edge(column, count), edge(column + 1, count));
      const roles = sentences.filter((each) => !each.hidden).map((each) => each.dataset.role);
      // Under a filter even one sentence fills its column, so that none is overlooked.
      roles.sort((a, b) => a - b).forEach((role, row) => {
        const [x, y] = [edge(column, width), Math.round((row * height) / roles.length)];
        pen.fillStyle = this.roles[role]?.colour ?? "transparent";
        pen.fillRect(x, y, edge(column + 1, width) - x, height - y);
      });
    }
    pen.fillStyle = "#1f2328"; // A notch where an opinion begins.
    for (const { value } of [...(this.opinions?.options ?? [])].slice(1)) {
      pen.fillRect(Math.round((value * width) / count), 0, 2 * devicePixelRatio, height / 3);
    }
  }
}

function inSight(element) {
  const box = element?.getBoundingClientRect();
  return box?.bottom > 0 && box.top < innerHeight;
}

const views = [...document.querySelectorAll(".judgment")].map((root) => new View(root));

function goToAddress() {
  const target = document.getElementById(location.hash.slice(1));
  if (target?.matches(".s")) views.find(({ root }) => root.contains(target)).goTo(target);
}
addEventListener("hashchange", goToAddress);
goToAddress();

// In a notebook's frame a plain link would load the notebook's own address.
addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const hash = link.getAttribute("href");
  if (location.hash === hash) document.getElementById(hash.slice(1)).scrollIntoView();
  location.hash = hash;
  goToAddress();
});

const isShortcut = (event) =>
  !(event.ctrlKey || event.metaKey || event.altKey || event.target.matches("select"));

addEventListener("keydown", (event) => {
  const view = views.find(({ current }) => inSight(current)) ?? views.find(({ text }) => inSight(text)) ?? views[0];
  const key = event.key.toLowerCase();
  const arrows = view.text.contains(event.target) ? { arrowright: 1, arrowleft: -1 } : {};
  const direction = { j: 1, k: -1, ...arrows }[key];
  if (!isShortcut(event)) return;
  if (direction) view.step(direction, event.shiftKey && view.choosesRanges);
  else if (key === "d") view.nextDoubtful();
  else if (key === "escape") view.setChosen([]);
  else return;
  event.preventDefault();
});
