// Scrolls to an element, or else to the top of the page, whenever `data.when` changes.
export default function ({ data: { to, when } }) {
  const page = document.querySelector('[data-testid="stMain"]');
  const seen = (page.scrolledFor ??= {});
  // What the run has just drawn needs a moment to take up its room.
  if (to in seen && seen[to] !== when) setTimeout(() => scroll(page, to), to ? 150 : 0);
  seen[to] = when;
}

function scroll(page, key) {
  if (key) page.querySelector(`.st-key-${key}`)?.scrollIntoView({ behavior: "smooth" });
  else page.scrollTo(0, 0);
}
