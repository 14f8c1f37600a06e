// The tabs of the problem's page, and the dividers between its panes.

const KEY_STEPS = { ArrowLeft: -3, ArrowUp: -3, ArrowRight: 3, ArrowDown: 3 };

/** Shows the panel with this id. */
export function showTab(id) {
  for (const tab of document.getElementById(`${id}-tab`).parentElement.children) {
    const panel = document.getElementById(tab.getAttribute("aria-controls"));
    panel.hidden = panel.id !== id;
    tab.setAttribute("aria-selected", panel.id === id);
  }
}

for (const tab of document.querySelectorAll("[role=tab]")) tab.onclick = () => showTab(tab.getAttribute("aria-controls"));

for (const divider of document.querySelectorAll(".divider")) {
  const { parentElement: whole, dataset: { size } } = divider;
  const now = () => parseFloat(getComputedStyle(whole).getPropertyValue(size));
  const resize = (percent) => {
    const kept = Math.min(80, Math.max(20, percent));
    whole.style.setProperty(size, `${kept}%`);
    divider.ariaValueNow = Math.round(kept);
    localStorage.setItem(size, kept);
  };
  resize(Number(localStorage.getItem(size)) || now());
  divider.onkeydown = (event) => resize(now() + (KEY_STEPS[event.key] ?? 0));
  divider.onpointerdown = (event) => {
    event.preventDefault();
    divider.setPointerCapture(event.pointerId);
  };
  divider.onpointermove = ({ pointerId, x, y }) => {
    if (!divider.hasPointerCapture(pointerId)) return;
    const box = whole.getBoundingClientRect();
    resize(100 * (divider.ariaOrientation === "vertical" ? (x - box.x) / box.width : (y - box.y) / box.height));
  };
}
