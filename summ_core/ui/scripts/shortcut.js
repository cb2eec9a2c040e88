// Lends panel.js a way to run only the fragment that this stands in.
export default function ({ parentElement, setTriggerValue }) {
  parentElement.querySelector(".sl").send = (batch) => setTriggerValue("batch", batch);
}
