
// The practice table's two bars. This runs at the end of simcord's app.js, whose `ui`, `state` and `dispatch` it uses.
{
  const places = $("place-picker"), notice = $("notice");
  const buttons = Object.fromEntries([...document.querySelectorAll("[data-press]")].map((one) => [one.dataset.press, one]));
  let listed = "", shown = null, greeted = false, failed = false;

  places.before(ui.viewer);

  function draw() {
    const table = state.snapshot?.table;
    const gone = state.closed || ["error", "uncertain"].includes(state.transport.state)
      || state.diagnostics.some((one) => ["bootstrap-failed", "missing-capability"].includes(one.code));
    const busy = state.pendingAction?.kind === "refresh";
    if (state.lastActionKind !== "configure_presentation") { // Which showing a notice causes.
      failed = Boolean(state.lastAction?.rejected || state.lastAction?.settlement === "failed");
    }
    notice.textContent = gone ? "This page has lost the table. Reload it, or run Seneschal again and open the address that it prints."
      : table?.notice || (failed ? "That did not go through. Please try again." : "");
    notice.hidden = !notice.textContent;
    notice.classList.toggle("working", busy && !gone);
    for (const control of [places, ...Object.values(buttons)]) control.disabled = gone || busy || !table;
    if (!table) return;

    sessionStorage.spot = JSON.stringify({ viewer_id: state.snapshot.viewerId, target_id: state.snapshot.channelId });
    buttons.home.textContent = table.home;
    buttons["sixth-year"].hidden = table.inSixthYear;
    if (listed !== (listed = JSON.stringify(table.places))) {
      places.replaceChildren(...table.places.map((one) => new Option(`${one.id === one.channel ? "#" : "↳"} ${one.name}`, one.id)));
    }
    if (!busy) places.value = state.snapshot.channelId;
    if (!greeted && state.ready && !table.atWork) { // Or it would be refused, and taken for a press that failed.
      greeted = true;
      dispatch("refresh", { zone: Intl.DateTimeFormat().resolvedOptions().timeZone });
    }
  }

  function followTheReply() {
    const latest = state.snapshot && `${state.snapshot.viewerId} ${state.snapshot.shown}`;
    const reply = ui.messageList.querySelector(".message-surface");
    if (!reply || latest === shown) return;
    ui.timeline.scrollTop += reply.getBoundingClientRect().top - ui.timeline.getBoundingClientRect().top - 8;
    if (state.ready) shown = latest; // Until then a picture may still move it.
  }

  const redraw = new MutationObserver(() => { draw(); followTheReply(); });
  redraw.observe(ui.app, { attributeFilter: ["aria-busy"] });
  redraw.observe(ui.action, { childList: true });

  for (const [press, button] of Object.entries(buttons)) {
    button.addEventListener("click", () => {
      $("table-menu").hidePopover();
      if (!button.dataset.confirm || confirm(button.dataset.confirm)) dispatch("refresh", { press });
    });
  }
  places.addEventListener("change", () => dispatch("refresh", { place: places.value }));

  // Discord suggests an option's values before anything is typed. simcord waits for a key.
  ui.composerForm.addEventListener("focusin", ({ target }) => {
    if (target.matches('.command-option-input[role="combobox"]') && !target.value) target.dispatchEvent(new Event("input"));
  });

  // A channel's name, or a link to a scene, leads there and never to the real Discord.
  ui.timeline.addEventListener("click", (event) => {
    const link = event.target.closest('a[href^="https://discord.com/"]'), mention = event.target.closest(".mention");
    if (link) event.preventDefault();
    const every = state.snapshot.table.places, here = every.find((one) => one.id === state.snapshot.channelId);
    const meant = every.filter((one) => link ? link.pathname.split("/")[3] === one.id : mention?.textContent === `#${one.name}`);
    const place = meant.findLast((one) => one.channel === here.channel) ?? meant[0];
    if (place) dispatch("refresh", { place: place.id });
  });
}
