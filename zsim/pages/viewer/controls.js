// Moving through the game: keys, buttons, the slider, playing, and the step in the address.

const STEP_MS = 900;
const ADDRESS_MS = 150; // browsers refuse to change the address many times a second
const MARK_GAP_PX = 22;
const KEYS = {
  ArrowLeft: ["step", -1],
  ArrowRight: ["step", 1],
  ArrowUp: ["turn", -1],
  ArrowDown: ["turn", 1],
  PageUp: ["round", -1],
  PageDown: ["round", 1],
  Home: ["game", -1],
  End: ["game", 1],
};

class Controls {
  constructor(steps, show) {
    Object.assign(this, { steps, show, at: 0, playing: null, addressing: null });
    byId("slider").max = steps.length;
    byId("slider").addEventListener("input", (event) => this.jump(event.target.value - 1));
    byId("play").addEventListener("click", () => this.play(!this.playing));
    for (const button of document.querySelectorAll("[data-move]")) {
      button.addEventListener("click", () => this.move(button.dataset.move, +button.dataset.by));
    }
    // Or Space would press the last button that was clicked, where it should play.
    addEventListener("click", (event) => event.detail && event.target.closest("button")?.blur());
    addEventListener("keydown", (event) => this.press(event));
    addEventListener("hashchange", () => this.followAddress());
    new ResizeObserver(() => this.markRounds()).observe(byId("slider"));
  }

  followAddress() {
    this.jump(Number(/^#step=(\d+)$/.exec(location.hash)?.[1] ?? 1) - 1);
  }

  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === " " && !event.target.closest("button")) {
      this.play(!this.playing);
    } else if (Object.hasOwn(KEYS, event.key)) {
      const [unit, by] = KEYS[event.key];
      this.move(event.shiftKey && unit !== "game" ? "round" : unit, by);
    } else {
      return;
    }
    event.preventDefault();
  }

  // To the next step that begins a turn, say, or else to that end of the game.
  move(unit, by) {
    let index = this.at + by;
    while (this.steps[index] && !this.steps[index].begins[unit]) index += by;
    this.jump(index);
  }

  jump(index) {
    this.play(false);
    this.go(index);
  }

  go(index) {
    this.at = Math.min(Math.max(index, 0), this.steps.length - 1);
    byId("slider").value = this.at + 1;
    byId("count").textContent = `Step ${this.at + 1} of ${this.steps.length}`;
    this.show(this.at);
    clearTimeout(this.addressing);
    this.addressing = setTimeout(() => this.setAddress(), ADDRESS_MS);
  }

  setAddress() {
    history.replaceState(null, "", `#step=${this.at + 1}`);
  }

  play(isOn) {
    const isOver = () => this.at === this.steps.length - 1;
    const advance = () => {
      this.go(isOver() ? 0 : this.at + 1);
      if (isOver()) this.play(false);
    };
    clearInterval(this.playing);
    this.playing = isOn ? setInterval(advance, STEP_MS) : null;
    byId("play").textContent = isOn ? "Pause" : "Play";
    if (isOn) advance();
  }

  markRounds() {
    const [marks, width] = [[], byId("marks").clientWidth];
    let labelled = -Infinity;
    this.steps.forEach((step, index) => {
      if (!step.begins.round || !step.round) return;
      const share = index / Math.max(this.steps.length - 1, 1);
      const hasRoom = (share - labelled) * width >= MARK_GAP_PX;
      if (hasRoom) labelled = share;
      const mark = html("span", {}, hasRoom && step.round);
      mark.style.left = `${100 * share}%`;
      marks.push(mark);
    });
    byId("marks").replaceChildren(...marks);
  }
}
