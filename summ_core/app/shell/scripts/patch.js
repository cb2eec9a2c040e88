// Joined to each of the other scripts.

// Makes an element hold this HTML by changing only what differs, so that focus, scrolling,
// open sections and a slider under the hand all survive.
function patch(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  patchChildren(element, template.content);
  element.querySelectorAll("input, option, textarea").forEach(showServerValue);
}

function patchChildren(shown, wanted) {
  const [old, fresh] = [[...shown.childNodes], [...wanted.childNodes]];
  fresh.forEach((node, at) => (old[at] ? patchNode(old[at], node) : shown.append(node)));
  old.slice(fresh.length).forEach((node) => node.remove());
}

function patchNode(shown, wanted) {
  // The shortcut sends a still that the page has as an empty element.
  if (wanted.dataset?.still && wanted.dataset.still === shown.dataset?.still && shown.firstChild) return;
  if (shown.isEqualNode(wanted)) return;
  if (!shown.tagName || shown.tagName !== wanted.tagName) return shown.replaceWith(wanted);
  for (const name of shown.getAttributeNames()) {
    if (name !== "open" && !wanted.hasAttribute(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  patchChildren(shown, wanted);
}

// An input that the user has touched no longer follows its attributes by itself.
function showServerValue(input) {
  const inHand = input.matches("[type=range]:active") || (input.typing && input.matches(":focus"));
  if (input.matches("option")) input.selected = input.defaultSelected;
  else if (input.matches("[type=checkbox], [type=radio]")) input.checked = input.defaultChecked;
  else if (!inHand && input.value !== input.defaultValue) input.value = input.defaultValue;
}
