// The article's own buttons, driving its first tower.

const tower = /** @type {import("./embed.js").HanoiTowerElement} */ (document.getElementById("steps"));

/** @type {Record<string, () => void>} */
const buttons = {
  back: () => tower.step(-1),
  next: () => tower.step(1),
  play: () => tower.play(),
  more: () => tower.setAttribute("discs", String((Number(tower.getAttribute("discs")) % 8) + 1)),
};
for (const [id, action] of Object.entries(buttons)) document.getElementById(id)?.addEventListener("click", action);

for (const type of /** @type {const} */ (["move", "change"])) {
  tower.addEventListener(type, ({ detail }) => {
    document.getElementById("count")?.replaceChildren(`${detail.played} of ${detail.total}`);
  });
}

export {};
