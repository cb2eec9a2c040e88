// Shows HTML that the server has escaped. Reports which [data-pick] element was chosen, and
// which [data-action] button, menu or form was used, among the edits that panel.js sends.
export default function ({ data, parentElement }) {
  const root = parentElement.querySelector(".sl");
  if (root.shown !== data.html) redraw(root, (root.shown = data.html));

  const report = (item, action, value) => window.summlensEdits.click({ view: data.view, action, value, side: side(item) });
  const act = (item) => report(item, item.dataset.action, item.value);
  const choose = (item, row = item.dataset.pick) => {
    if (!item.closest(".account")) root.origin = item;
    report(item, "pick", row);
  };
  root.onchange = ({ target }) => target.form || act(target);
  // A form's one box is named for its action, and is free for the next text at once.
  root.onsubmit = (event) => {
    event.preventDefault();
    const [box] = event.target;
    if (box.value.trim()) report(box, box.name, box.value);
    box.value = "";
  };
  root.onclick = ({ target, clientX }) => {
    const [button, strip, item] = ["button", "[data-blocks]", "[data-pick]"].map((kind) => target.closest(kind));
    if (button?.dataset.save) saveFigure(button.closest("figure"), button.dataset.save);
    else if (button?.dataset.action === "upload") streamlit.chooseFiles();
    else if (button) button.form || act(button);
    else if (strip) choose(strip, blockAt(strip, clientX));
    else if (item && getSelection().isCollapsed) choose(item);
  };
  root.onpointerover = ({ target }) => light(target.closest("[data-lights]"));
  root.addEventListener("focusin", (root.lighter ??= root.onpointerover));
  root.onpointerleave = () => light(null);
  root.onkeydown = (event) => {
    if (event.key === "Escape") root.querySelector("[data-action=close]")?.click();
    const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (!event.target.dataset.pick || !(step || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    const all = [...root.querySelectorAll("[data-pick][tabindex]")];
    if (step) all[all.indexOf(event.target) + step]?.focus();
    else choose(event.target);
  };
}

function side(element) {
  return Number(element.closest("[data-side]")?.dataset.side);
}

function redraw(root, html) {
  const [hadFocus, wasAbout] = [root.contains(document.activeElement), root.about];
  const scrolled = root.querySelector(".reader")?.scrollTop ?? 0;
  patch(root, html);
  const current = root.querySelector(".reader [aria-current]");
  if (current) requestAnimationFrame(() => reveal(current, scrolled));
  const account = root.querySelector("[data-about]");
  root.about = account?.dataset.about ?? "";
  const opened = wasAbout !== undefined && root.about !== wasAbout;
  if (hadFocus) (current ?? (opened ? (account ?? root.origin) : null))?.focus({ preventScroll: true });
  // The summaries move to make room for an account, and one opened from elsewhere may be out of sight.
  if (opened) (hadFocus ? root.origin : account)?.scrollIntoView({ block: "nearest" });
}

function blockAt(strip, x) {
  const [rows, { left, width }] = [strip.dataset.blocks.split(" "), strip.getBoundingClientRect()];
  return rows[Math.min(Math.floor((rows.length * (x - left)) / width), rows.length - 1)];
}

// Lights whatever has a [data-tie] that this element names, unless it is on another side.
function light(element) {
  const apart = (each) => Math.abs(side(each) - side(element)) > 0;
  document.querySelectorAll(".lit").forEach((each) => each.classList.remove("lit"));
  for (const tie of element?.dataset.lights.split(" ") ?? []) {
    document.querySelectorAll(`[data-tie="${tie}"]`).forEach((each) => apart(each) || each.classList.add("lit"));
  }
}

// Keeps the reader where it was, unless the current sentence would be out of sight.
function reveal(sentence, scrolled) {
  const reader = sentence.closest(".reader");
  if (!reader) return; // a later drawing has replaced it, and reveals its own
  const top = sentence.offsetTop;
  const visible = top >= scrolled && top + sentence.offsetHeight <= scrolled + reader.clientHeight;
  reader.scrollTop = visible ? scrolled : top - reader.clientHeight / 3;
}
