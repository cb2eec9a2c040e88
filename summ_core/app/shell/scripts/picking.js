// Shows HTML that the server has escaped. Reports which [data-pick] element was chosen, and
// which [data-action] button or menu was used.
export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector(".sl");
  if (root.shown !== data) {
    const hadFocus = root.contains(document.activeElement);
    const scrolled = root.querySelector(".reader")?.scrollTop ?? 0;
    patch(root, (root.shown = data));
    const current = root.querySelector("[aria-current]");
    if (current) {
      requestAnimationFrame(() => reveal(current, scrolled));
      if (hadFocus) current.focus({ preventScroll: true });
    }
  }

  const target = (event) => event.target.closest("[data-pick]");
  const side = (element) => Number(element.closest("[data-side]")?.dataset.side);
  const choose = (item) => setTriggerValue("picked", [Number(item.dataset.pick), side(item)]);
  const act = (item) => setTriggerValue("acted", [item.dataset.action, item.value, side(item)]);
  root.onchange = (event) => act(event.target);
  root.onclick = (event) => {
    if (event.target.matches("button")) act(event.target);
    if (target(event) && getSelection().isCollapsed) choose(target(event));
  };
  root.onpointerover = (event) => light(event.target.closest("[data-sources]"));
  root.onpointerleave = () => light(null);
  root.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (!target(event) || !(step || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    const all = [...root.querySelectorAll("[data-pick]")];
    if (step) all[all.indexOf(target(event)) + step]?.focus();
    else choose(target(event));
  };
}

// Lights the sentences in the reader that a traced sentence draws on, and no others.
function light(traced) {
  const rows = traced?.dataset.sources.split(" ") ?? [];
  for (const sentence of document.querySelectorAll(".reader .sentence")) {
    sentence.classList.toggle("lit", rows.includes(sentence.dataset.pick));
  }
}

// Keeps the reader where it was, unless the current sentence would be out of sight.
function reveal(sentence, scrolled) {
  const reader = sentence.closest(".reader");
  const top = sentence.offsetTop;
  const visible = top >= scrolled && top + sentence.offsetHeight <= scrolled + reader.clientHeight;
  reader.scrollTop = visible ? scrolled : top - reader.clientHeight / 3;
}
