// All that the scripts know of Streamlit's page. If a hook is missing, its comfort alone is lost.
const HOOKS = {
  connection: "data-test-connection-state",
  script: "data-test-script-state",
  dropzone: '[data-testid="stFileUploaderDropzone"]',
  button: '[data-testid="stButton"], [data-testid="stFormSubmitButton"]',
};

const streamlit = {
  state: (hook) => document.querySelector(`[${hook}]`)?.getAttribute(hook),
  isConnected: () => (streamlit.state(HOOKS.connection) ?? "CONNECTED") === "CONNECTED",
  isRunning: () => streamlit.state(HOOKS.script) === "running",
  chooseFiles: () => document.querySelector(".st-key-way-in input[type=file]")?.click(),

  // Files dropped anywhere on a page that has a way in go to its uploader.
  takeDrops() {
    const zone = (event) =>
      event.isTrusted && event.dataTransfer?.types.includes("Files") && !document.querySelector("[role=dialog]")
      && document.querySelector(`.st-key-way-in ${HOOKS.dropzone}`);
    const invite = (wanted) => document.body.classList.toggle("dropping", wanted);
    addEventListener("dragover", (event) => zone(event) && (event.preventDefault(), invite(true)), true);
    addEventListener("dragleave", (event) => event.relatedTarget || invite(false), true);
    addEventListener("drop", (event) => {
      invite(false);
      if (!zone(event)) return;
      event.preventDefault();
      event.stopPropagation();
      zone(event).dispatchEvent(new DragEvent("drop", { dataTransfer: event.dataTransfer, bubbles: true }));
    }, true);
  },

  // A box reports its text when it loses the focus, which it never does if Escape closes its dialog.
  leaveBoxOnEscape() {
    const leave = ({ key, target }) => key === "Escape" && target.matches?.("[role=dialog] :is(textarea, [type=text])") && target.blur();
    addEventListener("keydown", leave, true);
  },

  // Streamlit adds an entry whenever it clears the search. Back to that would seem to do nothing.
  keepHistoryShort() {
    const push = history.pushState.bind(history);
    history.pushState = (state, title, url) => url === location.pathname || push(state, title, url);
  },

  // After a lost connection or a restart, the server knows nothing of this tab or its buttons.
  // As on Back, Streamlit then takes up the address as it stands and runs the page for it.
  wakeOnReconnection() {
    const app = document.querySelector(`[${HOOKS.connection}]`);
    const wake = () => dispatchEvent(new PopStateEvent("popstate"));
    if (app) new MutationObserver(wake).observe(app, { attributeFilter: [HOOKS.connection] });
  },

  // An upload reaches the work only through its page, so a link to another waits for it.
  watchUploads(tab) {
    const [underWay, send] = [new Set(), XMLHttpRequest.prototype.send];
    let link = null;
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
        // Streamlit needs a moment to report the file.
        this.addEventListener("loadend", () => setTimeout(() => {
          underWay.delete(this);
          if (underWay.size) return;
          link?.click();
          link = null;
        }, 200));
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
  },
};
