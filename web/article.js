// The essay's own code: it marks the exercise, and has one figure follow the scroll.

/** @param {string} id */
const tower = (id) => /** @type {import("./embed.js").HanoiTowerElement} */ (document.getElementById(id));

const exercise = tower("exercise");

/** @param {string} text */
const tell = (text) => document.getElementById("verdict")?.replaceChildren(text);

exercise.addEventListener("move", ({ detail: { played } }) => {
  tell(played === "0" ? "No moves yet." : `${played} ${played === "1" ? "move" : "moves"} so far.`);
});
exercise.addEventListener("illegal", () => tell("A disc cannot go there."));
exercise.addEventListener("finish", ({ detail: { solved_by, played, minimum, hints } }) => {
  if (solved_by !== "hand") tell("Solved, but not by you.");
  else if (played !== minimum) tell(`Solved in ${played} moves. It can be done in ${minimum}.`);
  else tell(`${played} moves${hints ? ", with a hint" : ""}. Nobody can do it in fewer.`);
});
document.getElementById("undo")?.addEventListener("click", () => exercise.step(-1));
document.getElementById("again")?.addEventListener("click", () => exercise.seek(0));

// Each paragraph names the move that is reached when it comes to the reading line.
const stops = [...document.querySelectorAll("#story p")];
let shown = "0.00";

/** The reading line's distance from the top, as a share of the window's height. */
const READING_LINE = 0.66;

function follow() {
  const line = READING_LINE * innerHeight;
  const places = stops.map((stop) => ({
    top: stop.getBoundingClientRect().top,
    at: Number(stop.getAttribute("data-at")),
  }));
  const before = places.findLast(({ top }) => top <= line);
  const after = places.find(({ top }) => top > line);
  const at =
    before && after
      ? before.at + ((after.at - before.at) * (line - before.top)) / (after.top - before.top)
      : (before?.at ?? 0);
  if (shown === at.toFixed(2)) return;
  shown = at.toFixed(2);
  tower("follower").seek(shown);
}
addEventListener("scroll", follow, { passive: true });

export {};
