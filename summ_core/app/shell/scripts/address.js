// Keeps the address up to date, and looks after the tab as a whole.
export default function ({ data, setTriggerValue }) {
  const tab = (window.summlens ??= watch({}));
  tab.send = setTriggerValue;
  // Files that have arrived are lost all the same if the server starts afresh before it reads them.
  if (data.session !== tab.session) tab.dropped.push(...tab.unread.splice(0));
  if (data.uploads !== tab.uploads) tab.unread = [];
  [tab.session, tab.uploads] = [data.session, data.uploads];
  if (tab.dropped.length && isConnected()) tab.send("dropped", tab.dropped.splice(0));

  // Streamlit's own way adds a history entry for every move. Here only another sentence does.
  const rewrite = () => {
    const [shown, wanted] = [location.search, data.search].map(sentenceIn);
    // A run from before the server heard of Back would push its sentence, and so end Forward.
    if (tab.returning && wanted !== shown) return;
    tab.returning = false;
    const moved = shown && wanted && wanted !== shown;
    history[moved ? "pushState" : "replaceState"]({}, "", location.pathname + data.search);
    tab.written = Date.now();
    // On a phone, the verdict on a new sentence is a screen above the text.
    if (wanted !== tab.sentence && document.querySelector(".st-key-explanation, .st-key-learning")) {
      if (innerWidth <= 640) document.querySelector('[data-testid="stMain"]').scrollTo(0, 0);
    }
    tab.sentence = wanted;
  };
  // Browsers limit how often, so under a moving hand it waits.
  clearTimeout(tab.timer);
  tab.timer = setTimeout(rewrite, Date.now() - tab.written < 400 ? 150 : 0);
}

function sentenceIn(search) {
  return new URLSearchParams(search).get("sentence");
}

function isConnected() {
  return document.querySelector('[data-test-connection-state="CONNECTED"]');
}

// An upload reaches the work only through its page, so a link to another waits for it.
function watchUploads(tab) {
  const [underWay, send] = [new Set(), XMLHttpRequest.prototype.send];
  let link = null;
  [tab.dropped, tab.unread] = [[], []];
  XMLHttpRequest.prototype.send = function (body) {
    const file = body instanceof FormData && [...body.values()].find((part) => part.name);
    const page = location.pathname;
    if (file) {
      underWay.add(this);
      this.addEventListener("error", () => tab.dropped.push(file.name));
      this.addEventListener("load", () => {
        if (page !== location.pathname) tab.send("dropped", [file.name]);
        else if (!document.querySelector("[role=dialog]")) tab.unread.push(file.name);
      });
      this.addEventListener("loadend", () => {
        // Streamlit needs a moment to report the file.
        setTimeout(() => {
          underWay.delete(this);
          if (underWay.size) return;
          link?.click();
          link = null;
        }, 200);
      });
    }
    send.call(this, body);
  };
  addEventListener("click", (event) => {
    const wanted = event.target.closest?.("a[href]:not([download])");
    if (!underWay.size || !wanted || event.ctrlKey || event.metaKey) return;
    link = wanted;
    event.preventDefault();
    event.stopPropagation();
  }, true);
  addEventListener("beforeunload", (event) => underWay.size && event.preventDefault());
}

function watch(tab) {
  watchUploads(tab);
  addEventListener("popstate", (event) => {
    clearTimeout(tab.timer);
    tab.returning = event.isTrusted;
    if (tab.returning) tab.send("returned", location.search);
  });
  for (const kind of ["pointerdown", "keyup"]) {
    addEventListener(kind, (event) => event.altKey || (tab.returning = false), true);
  }

  // Streamlit adds an entry whenever it clears the search. Back to that would seem to do nothing.
  const push = history.pushState.bind(history);
  history.pushState = (state, title, url) => url === location.pathname || push(state, title, url);

  // After a lost connection or a restart, the server knows nothing of this tab or its buttons.
  // As on Back, Streamlit then takes up the address as it stands and runs the page for it.
  const app = document.querySelector("[data-test-connection-state]");
  new MutationObserver(() => {
    dispatchEvent(new PopStateEvent("popstate"));
  }).observe(app, { attributeFilter: ["data-test-connection-state"] });

  // The second click of a double click would land on whatever has moved under the pointer.
  const once = (event) => event.target.closest?.('[class*="st-key-once-"], .sl [data-action]');
  addEventListener("click", (event) => event.detail > 1 && once(event) && event.stopPropagation(), true);

  // A chart takes no focus, so what was typed before a click on it would stay unsent.
  addEventListener("pointerdown", (event) => {
    if (event.target.closest?.(".js-plotly-plot")) document.activeElement.blur();
  }, true);

  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    const typing = event.target.matches?.("textarea, input:not([type=range], [type=radio], [type=checkbox])");
    if (!(event.ctrlKey || event.metaKey) || typing || !"zy".includes(key)) return;
    event.preventDefault();
    document.querySelector(`[data-step=${key === "y" || event.shiftKey ? "redo" : "undo"}]`)?.click();
  });
  return tab;
}
