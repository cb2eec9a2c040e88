// Keeps the address up to date, and looks after the tab as a whole.
export default function ({ data, setTriggerValue }) {
  const tab = (window.summlens ??= watch({}));
  tab.send = setTriggerValue;

  // Streamlit's own way adds a history entry for every move. Here only another sentence does.
  const rewrite = () => {
    const [shown, wanted] = [location.search, data.search].map(sentenceIn);
    const path = location.pathname;
    const moved = path === tab.path && tab.sentence && wanted !== tab.sentence && wanted !== shown;
    if (moved && !shown) history.replaceState({}, "", path + tab.search);
    history[moved ? "pushState" : "replaceState"]({}, "", path + data.search);
    Object.assign(tab, { path, search: data.search, sentence: wanted, written: Date.now() });
  };
  // Browsers limit how often, so under a moving hand it waits.
  clearTimeout(tab.timer);
  tab.timer = setTimeout(rewrite, Date.now() - tab.written < 400 ? 150 : 0);
}

function sentenceIn(search) {
  return new URLSearchParams(search).get("sentence");
}

function watch(tab) {
  addEventListener("popstate", () => {
    clearTimeout(tab.timer);
    tab.sentence = sentenceIn(location.search);
    tab.send("returned", location.search);
  });

  // After a lost connection or a restart, the server knows nothing of the buttons on show.
  const app = document.querySelector("[data-test-connection-state]");
  new MutationObserver(() => {
    if (app.dataset.testConnectionState === "CONNECTED") tab.send("woke", true);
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
