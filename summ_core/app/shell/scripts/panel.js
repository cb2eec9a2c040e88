// Shows controls as the server has them, and sends the user's edits, each with a serial number.
// Each batch has a number and holds every edit that the server has not yet answered. The sidebar
// sends for all the panels, because it alone outlives a change of page.
export default function ({ data, parentElement, setStateValue, setTriggerValue }) {
  const root = parentElement.querySelector(".sl");
  const link = (window.summlensEdits ??= {
    panel: String(Math.random()),
    session: data.session,
    afresh: false,
    sent: data.answered,
    edits: [],
    serial: 0,
    gesture: 0,
  });
  if (data.sends) link.report = setStateValue;
  const send = () => {
    // A server that has started afresh knows what a click means only once it has drawn the page.
    link.waiting = link.afresh &&= streamlit.isRunning();
    if (link.waiting) return void setTimeout(send, 10);
    link.unanswered = true;
    link.report("batch", { panel: link.panel, session: link.session, number: ++link.sent, edits: link.edits });
  };
  // After a lost connection the server starts afresh, and skips the edit that woke it.
  if (link.session !== data.session) {
    [link.session, link.afresh] = [data.session, true];
    send();
  }
  // Clicks on the page join the edits, so that each counts once and in its turn.
  link.click = (click) => {
    link.edits = [...link.edits, { ...click, serial: ++link.serial }];
    send();
  };

  if (data.answered >= link.sent) link.unanswered = false;
  const settled = () => !link.unanswered && !link.waiting;
  if (settled()) link.edits = [];
  // The hand has already moved the control, so the page's results are painted first.
  const show = () => {
    if (settled()) patch(root, data.html);
    root.ariaBusy = !settled();
  };
  clearTimeout(root.timer);
  if (root.firstChild) root.timer = setTimeout(show, 60);
  else patch(root, data.html);

  // A new run cuts the last one short, so a moving hand would otherwise never see a result.
  const free = () => !link.unanswered && !link.drawing && !streamlit.isRunning();
  const sendInTurn = () => {
    if (!link.waiting) return;
    if (free()) send();
    else link.rest = setTimeout(sendInTurn, 10);
  };
  const drawInTurn = async () => {
    clearTimeout(link.turn);
    if (!link.waiting || link.drawn === link.serial) return;
    if (!free()) return (link.turn = setTimeout(drawInTurn, 10));
    [link.drawing, link.drawn] = [true, link.serial];
    await drawAhead({ panel: link.panel, edits: link.edits });
    link.drawing = false;
    drawInTurn();
  };
  const edit = (element, value, moving) => {
    const { name, entry, step } = element.closest("[data-name], [data-step]").dataset;
    // The moves of one drag, or of one held key, are one step of the history.
    if (element.type !== "range") link.gesture++;
    const last = link.edits.at(-1);
    const earlier = last?.gesture === link.gesture ? link.edits.slice(0, -1) : link.edits;
    const what = step ? { step } : { name, entry };
    link.edits = [...earlier, { ...what, value, gesture: link.gesture, serial: ++link.serial }];
    link.waiting = root.ariaBusy = true;
    clearTimeout(link.rest);
    // A page may offer to draw its results alone. The run follows once the hand rests.
    if (liveViews().length && element.matches("[type=range]:not([data-refits])")) {
      drawInTurn();
      link.rest = setTimeout(sendInTurn, 200);
    } else if (moving) sendInTurn();
    else send();
  };

  root.onpointerdown = () => {
    link.key = null;
    link.gesture++;
  };
  root.onkeydown = (event) => {
    link.key = event;
    if (!event.repeat) link.gesture++;
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("textarea")) return;
    event.preventDefault();
    root.onchange(event);
  };
  root.oninput = ({ target }) => {
    target.typing = target.matches("[type=number], textarea");
    if (target.type !== "range") return;
    target.closest("[data-name]").querySelector("[type=number]").value = target.value;
    const refits = target.hasAttribute("data-refits");
    if (!link.key && !refits) edit(target, valueOf(target), true);
  };
  root.onchange = ({ target }) => {
    if (target.matches("textarea") && !target.typing) return; // Enter has sent it
    target.typing = false;
    // The server refuses a wrong number in words, and its answer puts the right one back.
    if (target.validity.badInput) target.value = target.defaultValue;
    else edit(target, valueOf(target), link.key?.repeat);
  };
  root.onclick = ({ target }) => {
    if (target.matches(".reset, button[data-step]")) edit(target, target.value || null, false);
    if (target.matches("[data-copy]")) copyAddress(target.nextSibling);
    if (target.dataset.action) setTriggerValue("acted", target.dataset.action);
  };
}

function liveViews() {
  return [...document.querySelectorAll("[data-live]")];
}

// If this fails nothing is lost, for the run is sent the same edits.
async function drawAhead(batch) {
  const views = liveViews().map((place) => ({ place, ...place.dataset }));
  if (!views.length) return;
  const stills = [...document.querySelectorAll("[data-still]")].map((each) => each.dataset.still);
  const drawn = await fetch(location.pathname.replace(/\/?$/, "/shortcut"), {
    method: "POST",
    headers: { "summlens-tab": views[0].shortcut },
    body: JSON.stringify({ ...batch, views: views.map((view) => view.live), stills }),
    signal: AbortSignal.timeout(5000),
  })
    .then((answer) => answer.json())
    .catch(() => ({}));
  // A run that has drawn meanwhile may know of a later step, such as Undo.
  for (const { place, live, run } of views) if (live in drawn && place.dataset.run === run) patch(place, drawn[live]);
}

// A class reaches the app by plain HTTP, where a page may not write to the clipboard.
async function copyAddress(status) {
  const copied = await navigator.clipboard?.writeText(location.href).then(() => true, () => false);
  status.textContent = `${copied ? "Copied." : "Copy it from the address bar."} ${status.lastChild.data.replace(/^Cop[^.]+\. /, "")}`;
}

function valueOf(input) {
  if (input.type === "checkbox") return input.checked;
  if (input.matches("[type=radio], textarea")) return input.value;
  return input.value === "" ? null : Number(input.value);
}
