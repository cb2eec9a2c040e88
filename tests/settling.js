// Watches all that a page has yet to finish: runs, requests, short timers and painting.
window.settled ??= (() => {
  const [RERUN, NEW_RUN, FINISHED, RUNS_AGAIN] = [11, 4, 6, 2]; // in Streamlit's messages
  const LONGEST_DEBOUNCE = 400; // ms; a longer timer is a poll or a time-out
  const [QUIET_FRAMES, POLL] = [4, 20];
  const BUSY = `.sl[aria-busy="true"], [data-stale="true"], [data-testid="stSkeleton"]`;
  const FORM = `[data-testid="stForm"]`; // whose files start no run
  const pending = new Set();
  let [run, quiet, held] = ["finished", 0, null];
  const isStandingBy = () => [...document.querySelectorAll("[role=note]")].some((note) => note.textContent.includes(" for now: "));
  const begin = (thing) => (pending.add(thing), (quiet = 0), thing);

  const still = new CSSStyleSheet(); // painting the frames between two states only takes time
  still.replaceSync("*, ::before, ::after { animation: none !important; transition: none !important }");
  document.adoptedStyleSheets = [still];

  // A protobuf message's numbered fields, each with its value or its length.
  function fieldsOf(data) {
    const [bytes, fields] = [new Uint8Array(data), new Map()];
    let at = 0;
    const number = (shift = 1) => (bytes[at] < 128 ? bytes[at++] * shift : (bytes[at++] - 128) * shift + number(shift * 128));
    while (at < bytes.length) {
      const [tag, value] = [number(), number()];
      fields.set(tag >> 3, value);
      if (tag % 8 === 2) at += value;
    }
    return fields;
  }

  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => {
        const fields = fieldsOf(data);
        if (fields.has(NEW_RUN)) run = "begun";
        if (run === "begun" && fields.has(FINISHED) && fields.get(FINISHED) !== RUNS_AGAIN) run = "finished";
        quiet = 0;
      });
    }
    send(data) {
      if (fieldsOf(data).has(RERUN)) run = "asked";
      if (window.runsToLose > 0) window.runsToLose--; // as when the next run cuts it short at once
      else super.send(data);
    }
  };

  const [set, clear, get, send] = [setTimeout, clearTimeout, fetch, XMLHttpRequest.prototype.send];
  window.setTimeout = (act, delay = 0, ...given) => {
    const ring = () => (pending.delete(timer), act(...given));
    const timer = set(() => (held ? held.set(timer, ring) : ring()), delay);
    return delay <= LONGEST_DEBOUNCE ? begin(timer) : timer;
  };
  window.clearTimeout = (timer) => (pending.delete(timer), held?.delete(timer), clear(timer));
  window.holdTimers = () => void (held = new Map());
  window.releaseTimers = () => {
    const due = held;
    held = null;
    due.forEach((ring) => ring());
  };
  window.fetch = (...given) => {
    const answer = begin(get(...given));
    return answer.finally(() => pending.delete(answer));
  };
  XMLHttpRequest.prototype.send = function (body) {
    begin(this).addEventListener("loadend", () => pending.delete(this));
    send.call(this, body);
  };

  // Chosen files are first read and given addresses, of which the page shows nothing.
  const onFiles = ({ target }) => target.type === "file" && !target.closest(FORM) && (run = "asked");
  addEventListener("change", onFiles, true);
  for (const kind of ["click", "keydown", "input", "pointerup", "popstate"]) {
    addEventListener(kind, () => (quiet = 0), true);
  }

  function isCalm() {
    const idle = document.querySelector('[data-test-script-state="notRunning"]');
    return idle && run === "finished" && !pending.size && !document.querySelector(BUSY) && !isStandingBy();
  }

  // Frames cost time, so they are asked for only once all else is done.
  const pause = (resume) => (isCalm() ? requestAnimationFrame(resume) : set(resume, POLL));
  return async () => {
    for (quiet = 0; quiet <= QUIET_FRAMES; quiet = isCalm() ? quiet + 1 : 0) await new Promise(pause);
    return true;
  };
})();
