
// Keep the newest message in sight while it arrives, changes and loads its picture.
(() => {
  document.title = "Longtable demo";
  const timeline = document.getElementById("channel-timeline");
  const list = document.getElementById("channel-message-list");
  const labels = (message) => [...message.querySelectorAll(".button-label")].map((label) => label.textContent);

  const isBoard = (message) => message.querySelector(".component-gallery") && labels(message).join() === "Play,Board"
    && !message.textContent.includes("Only you can see this");

  // Without a notice to become one, a board lands below the panel that is still in use.
  function wanted() {
    let message = list.lastElementChild;
    while (message && isBoard(message)) message = message.previousElementSibling;
    return message && labels(message).includes("More…") ? message : list.lastElementChild;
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
