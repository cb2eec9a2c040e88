// Keeps the address up to date, and looks after the tab as a whole.
export default function ({ data, setTriggerValue }) {
  const tab = (window.summlens ??= watch({ dropped: [], unread: [] }));
  tab.send = setTriggerValue;
  // Files that have arrived are lost all the same if the server starts afresh before it reads them.
  if (data.session !== tab.session) tab.dropped.push(...tab.unread.splice(0));
  if (data.uploads !== tab.uploads) tab.unread = [];
  [tab.session, tab.uploads] = [data.session, data.uploads];
  if (tab.dropped.length && streamlit.isConnected()) tab.send("dropped", tab.dropped.splice(0));

  // Streamlit's own way adds a history entry for every move. Here only another sentence does.
  const rewrite = () => {
    if (data.page !== pageShown(data.pages)) return; // the run of a page that has since been left
    const [shown, wanted] = [location.search, data.search].map(sentenceIn);
    // A run from before the server heard of Back would push its sentence, and so end Forward.
    if (tab.returning && wanted !== shown) return;
    tab.returning = false;
    const moved = tab.page === data.page && wanted && wanted !== shown;
    history[moved ? "pushState" : "replaceState"]({}, "", location.pathname + data.search);
    [tab.written, tab.page] = [Date.now(), data.page];
  };
  // Browsers limit how often, so under a moving hand it waits.
  clearTimeout(tab.timer);
  tab.timer = setTimeout(rewrite, Date.now() - tab.written < 400 ? 150 : 0);
}

function sentenceIn(search) {
  const parameters = new URLSearchParams(search);
  return parameters.get("sentence") ?? parameters.get("why");
}

// The last part of the path names the page, unless that is the first one.
function pageShown([first, ...others]) {
  return others.find((page) => location.pathname.replace(/\/$/, "").endsWith(`/${page}`)) ?? first;
}

function watch(tab) {
  addEventListener("popstate", (event) => {
    clearTimeout(tab.timer);
    tab.returning = event.isTrusted;
  });
  for (const kind of ["pointerdown", "keyup"]) {
    addEventListener(kind, (event) => event.altKey || (tab.returning = false), true);
  }

  // The second click of a double click would land on whatever has moved under the pointer.
  // Only a button that steps, such as Next, is meant to be pressed again at once.
  const once = ({ target }) =>
    target.closest?.(`${HOOKS.button}, .sl :is([data-action], [data-pick])`) && !target.closest('[class*="st-key-stepping-"]');
  addEventListener("click", (event) => event.detail > 1 && once(event) && event.stopPropagation(), true);

  const closeMenus = (kept) => document.querySelectorAll(".menu[open]").forEach((menu) => (menu.open = menu === kept));
  addEventListener("click", ({ target }) => closeMenus(target.matches("[data-action], [data-step]") || target.closest(".menu")));

  addEventListener("keydown", (event) => {
    const key = event.key?.toLowerCase();
    if (key === "escape") closeMenus();
    const typing = event.target.matches?.("textarea, input:not([type=range], [type=radio], [type=checkbox])");
    if (!(event.ctrlKey || event.metaKey) || typing || !"zy".includes(key)) return;
    event.preventDefault();
    document.querySelector(`[data-step=${key === "y" || event.shiftKey ? "redo" : "undo"}]`)?.click();
  });

  streamlit.watchUploads(tab);
  streamlit.takeDrops();
  streamlit.leaveBoxOnEscape();
  streamlit.keepHistoryShort();
  streamlit.wakeOnReconnection();
  return tab;
}
