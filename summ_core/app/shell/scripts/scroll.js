// Scrolls the page to its top whenever `data` changes.
export default function ({ data, parentElement }) {
  if ((window.scrolledFor ?? data) !== data) {
    for (let box = parentElement; box; box = box.parentElement) box.scrollTop = 0;
  }
  window.scrolledFor = data;
}
