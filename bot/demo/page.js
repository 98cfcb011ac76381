
// Keep the newest message in sight while it arrives, changes and loads its picture.
(() => {
  document.title = "Longtable demo";
  const timeline = document.getElementById("channel-timeline");
  const list = document.getElementById("channel-message-list");
  const labels = (message) => [...message.querySelectorAll(".button-label")].map((label) => label.textContent);

  // A board posted in mid-sitting lands below the panel that is still in use.
  function wanted() {
    const last = list.lastElementChild;
    const before = last?.previousElementSibling;
    const isBoard = last?.querySelector(".attachment-image") && labels(last).join() === "Play"
      && !last.textContent.includes("Only you can see this");
    const isOpenPanel = before?.querySelector("img") && labels(before).includes("Board") && !labels(before).includes("Refresh");
    return isBoard && isOpenPanel ? before : last;
  }

  let shown = "";
  let until = 0;
  for (const gesture of ["wheel", "touchmove", "pointerdown"]) {
    timeline.addEventListener(gesture, () => { until = 0; }, { passive: true });
  }
  setInterval(() => {
    const message = wanted();
    if (!message) return;
    const now = `${list.lastElementChild.dataset.messageId} ${message.dataset.messageId} ${labels(message)}`;
    if (now !== shown) {
      shown = now;
      until = Date.now() + 1500;
    }
    if (Date.now() < until) {
      timeline.scrollTop += message.getBoundingClientRect().bottom - timeline.getBoundingClientRect().bottom + 8;
    }
  }, 50);
})();
