// Scrolls to the top of the page whenever `data` changes. On a phone, that may be screens away.
export default function ({ data }) {
  const page = document.querySelector('[data-testid="stMain"]');
  if (page.shownFor !== undefined && page.shownFor !== data) page.scrollTo(0, 0);
  page.shownFor = data;
}
