// The clock runs on from the shell's last reading.

let timer = 0;

export function startClock() {
  clearTimeout(timer);
  const clock = document.getElementById("clock");
  const zero = performance.now() - Number(clock?.dataset.elapsed);
  const tick = () => {
    if (!clock?.hasAttribute("data-running")) return;
    const elapsed = performance.now() - zero;
    const seconds = Math.floor(elapsed / 1000);
    const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
    clock.textContent = parts.map((part) => String(part).padStart(2, "0")).join(":");
    timer = setTimeout(tick, 1000 - (elapsed % 1000));
  };
  tick();
}
