
// The list of channels, each of which is a page of its own; and a word when the demo has stopped.
(() => {
  const viewer = document.getElementById("viewer-picker");
  const picker = Object.assign(document.createElement("select"), { id: "channel-picker", ariaLabel: "Channel" });
  const holder = Object.assign(document.createElement("div"), { className: "viewer-control" });
  holder.append(picker);
  viewer.closest("label").after(holder);
  const stopped = Object.assign(document.createElement("p"), { id: "stopped", role: "alert", hidden: true });
  stopped.textContent = "The demo has stopped. Your games are saved: start it again, and open the address that it prints.";
  document.body.append(stopped);

  let channels = [];
  let wantedViewer = new URLSearchParams(location.search).get("as");
  // The list itself is empty while the page takes up a new viewer.
  let chosenViewer = wantedViewer;
  viewer.addEventListener("change", () => { chosenViewer = viewer.selectedOptions[0]?.textContent; }, true);

  function go(channel) {
    const address = new URL(channel.url);
    address.searchParams.set("as", chosenViewer ?? viewer.selectedOptions[0]?.textContent ?? "");
    location.assign(address);
  }

  function show(list) {
    if (list.length === channels.length) return;
    channels = list;
    picker.replaceChildren(...["Channels", "Threads", "DMs"].flatMap((label) => {
      const group = Object.assign(document.createElement("optgroup"), { label });
      for (const { id, name, url } of list.filter((each) => each.group === label)) {
        group.append(new Option(name, id, false, new URL(url).port === location.port));
      }
      return group.children.length ? [group] : [];
    }));
  }

  picker.addEventListener("change", () => go(channels.find((each) => each.id === picker.value)));

  // The bot's links lead to discord.com, and a mention leads nowhere.
  document.addEventListener("click", (event) => {
    const linked = event.target.closest("a")?.href.match(/^https:\/\/discord\.com\/channels\/\d+\/(\d+)/);
    const named = event.target.closest(".mention")?.textContent;
    const channel = channels.findLast((each) => each.id === linked?.[1] || [each.name, `#${each.name}`].includes(named));
    if (linked) event.preventDefault();
    if (channel) go(channel);
  }, true);

  async function look() {
    try {
      const answer = await fetch("/channels.json", { headers: { "X-Simcord-Capability": location.hash.slice(1) } });
      show(await answer.json());
      stopped.hidden = true;
    } catch {
      stopped.hidden = false;
    }
    const option = [...viewer.options].find((each) => each.textContent === wantedViewer);
    if (option && !viewer.disabled) {
      wantedViewer = null;
      if (!option.selected) {
        option.selected = true;
        viewer.dispatchEvent(new Event("change", { bubbles: true }));
      }
    }
    setTimeout(look, 500);
  }
  look();
})();
