// Shows controls as the server has them, and sends the user's edits as [name, entry, value].
// Each batch has a number and holds every edit that the server has not yet answered.
export default function ({ data, parentElement, setStateValue, setTriggerValue }) {
  const root = parentElement.querySelector(".sl");
  const link = (root.link ??= { session: data.session, sent: data.answered, edits: new Map() });
  const send = () => {
    link.waiting = false;
    setStateValue("batch", { number: ++link.sent, edits: [...link.edits.values()] });
  };
  // After a lost connection the server starts afresh, and skips the edit that woke it.
  if (link.session !== data.session) send();
  link.session = data.session;

  const answered = () => link.answered >= link.sent;
  link.answered = data.answered;
  const settled = () => answered() && !link.waiting;
  if (settled()) link.edits.clear();
  // The hand has already moved the control, so the page's results are painted first.
  const show = () => settled() && patch(root, data.html);
  clearTimeout(link.timer);
  if (root.firstChild) link.timer = setTimeout(show, 60);
  else show();

  // A new run cuts the last one short, so a moving hand would otherwise never see a result.
  const sendInTurn = () => {
    if (!link.waiting || !root.isConnected) return;
    if (answered() && !document.querySelector('[data-test-script-state="running"]')) send();
    else requestAnimationFrame(sendInTurn);
  };
  const edit = (element, value, moving) => {
    const { name, entry } = element.closest("[data-name]").dataset;
    const wasWaiting = link.waiting;
    link.edits.delete(name + entry); // the latest edit goes last
    link.edits.set(name + entry, [name, entry ?? "", value]);
    link.waiting = true;
    if (!moving) send();
    else if (!wasWaiting) sendInTurn();
  };

  root.onpointerdown = () => (link.key = null);
  root.onkeydown = (event) => (link.key = event);
  root.oninput = ({ target }) => {
    if (target.type !== "range") return;
    target.closest("[data-name]").querySelector("[type=number]").value = target.value;
    const refits = target.hasAttribute("data-refits");
    if (!link.key && !refits) edit(target, valueOf(target), true);
  };
  root.onchange = ({ target }) => {
    if (target.reportValidity()) edit(target, valueOf(target), link.key?.repeat);
  };
  root.onclick = ({ target }) => {
    if (target.matches(".reset")) edit(target, null, false);
    if (target.dataset.action) setTriggerValue("acted", target.dataset.action);
  };
}

function valueOf(input) {
  if (input.type === "checkbox") return input.checked;
  if (input.type === "radio") return input.value;
  return input.value === "" ? null : Number(input.value);
}
