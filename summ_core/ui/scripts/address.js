// Rewrites the address in place, once the hand rests. Streamlit's own way adds a history entry
// for every move, which the Back button then has to step through.
export default function ({ data, parentElement }) {
  clearTimeout(parentElement.timer);
  const rewrite = () => history.replaceState({}, "", location.pathname + data.search);
  parentElement.timer = setTimeout(rewrite, 150);
}
