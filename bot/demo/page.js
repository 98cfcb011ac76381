
// Follow the newest message while it arrives, changes and loads its picture.
(() => {
  document.title = "Longtable demo";
  const timeline = document.getElementById("channel-timeline");
  const list = document.getElementById("channel-message-list");
  let newest = "";
  let until = 0;
  for (const gesture of ["wheel", "touchmove"]) {
    timeline.addEventListener(gesture, () => { until = 0; }, { passive: true });
  }
  setInterval(() => {
    const last = list.lastElementChild;
    const now = last ? `${last.dataset.messageId} ${last.querySelectorAll("button").length}` : "";
    if (now !== newest) {
      newest = now;
      until = Date.now() + 1500;
    }
    if (Date.now() < until) timeline.scrollTop = timeline.scrollHeight;
  }, 50);
})();
