// Shows HTML that the server has escaped, and reports which [data-pick] element was chosen.
export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector(".sl");
  if (root.shown !== data) {
    const hadFocus = root.contains(document.activeElement);
    const scrolled = root.querySelector(".reader")?.scrollTop ?? 0;
    root.innerHTML = root.shown = data;
    const current = root.querySelector("[aria-current]");
    if (current) {
      requestAnimationFrame(() => reveal(current, scrolled));
      if (hadFocus) current.focus({ preventScroll: true });
    }
  }

  const target = (event) => event.target.closest("[data-pick]");
  const choose = (element) => setTriggerValue("picked", Number(element.dataset.pick));
  root.onclick = (event) => {
    if (target(event) && getSelection().isCollapsed) choose(target(event));
  };
  root.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (!target(event) || !(step || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    const all = [...root.querySelectorAll("[data-pick]")];
    if (step) all[all.indexOf(target(event)) + step]?.focus();
    else choose(target(event));
  };
}

// Keeps the reader where it was, unless the current sentence would be out of sight.
function reveal(sentence, scrolled) {
  const reader = sentence.closest(".reader");
  const top = sentence.offsetTop;
  const visible = top >= scrolled && top + sentence.offsetHeight <= scrolled + reader.clientHeight;
  reader.scrollTop = visible ? scrolled : top - reader.clientHeight / 3;
}
