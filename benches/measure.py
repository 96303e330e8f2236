"""The measurements behind scripts/bench. Rivals take turns, and each figure is the median of three rounds."""

import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
BASELINES = ROOT / "benches" / "baselines"
SCRATCH = Path(sys.argv[1])
HANOI = '"$HANOI"'
BASELINE = '"$HANOI_BASELINE"'
ROUNDS = 3

Row = tuple[str, str, str]


class Run(NamedTuple):
    output: str
    seconds: float
    megabytes: float


def run(command: str) -> Run:
    """Runs a shell command. The memory is the peak of its largest process."""
    start = time.perf_counter()
    # A child of Python would count Python's own memory in its peak.
    timed = ["time", "-o", "peak", "-f", "%M", "sh", "-c", command]
    child = subprocess.run(timed, cwd=SCRATCH, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    elapsed = time.perf_counter() - start
    if child.returncode:
        sys.exit(f"{command} failed:\n{child.stdout}")
    return Run(child.stdout, elapsed, int((SCRATCH / "peak").read_text()) / 1024)


def in_turns(*commands: str) -> list[list[Run]]:
    rounds = [[run(command) for command in commands] for _ in range(ROUNDS)]
    return [list(runs) for runs in zip(*rounds)]


def seconds(runs: list[Run]) -> float:
    return median(one.seconds for one in runs)


def memory(runs: list[Run]) -> str:
    return f"{max(one.megabytes for one in runs):.0f} MB"


def reported(runs: list[Run], field: str) -> float:
    return median(json.loads(one.output.splitlines()[-1])[field] for one in runs)


def idle_share() -> float:
    def ticks() -> int:
        return sum(map(int, Path(f"/proc/{child.pid}/stat").read_text().split()[13:15]))

    child = subprocess.Popen([os.environ["HANOI"], "--paused"])
    time.sleep(3)
    before = ticks()
    time.sleep(5)
    used = (ticks() - before) / os.sysconf("SC_CLK_TCK")
    child.terminate()
    child.wait()
    return used / 5


def window() -> Iterator[Row]:
    run(f"cc -shared -fPIC -o count.so '{BASELINES}/count_frames.c'")
    options = "-geometry 1280x720 -delay 0 -count 8 -poles 3"
    peer = f"timeout 30 env LD_PRELOAD=./count.so /usr/libexec/xscreensaver/glhanoi {options}"
    scenes = ["-n 8", "-n 64", "-n 64 --speed 1e18", "-n 8 --camera orbit", "-n 64 --at 2^63-1"]
    ours = [f"{HANOI} {scene} --size 1280x720 --quality low --benchmark 5" for scene in scenes]
    glhanoi, eight, tall, fast, orbit, deep = in_turns(peer, *ours)
    base = reported(eight, "fps")
    yield (
        "Window, 8 discs",
        f"{base:.0f} fps",
        f"glhanoi {median(float(g.output.split()[-1]) for g in glhanoi):.0f} fps",
    )
    for name, runs in [("64 discs", tall), ("64 discs at 10¹⁸ moves a second", fast), ("orbiting camera", orbit)]:
        fps = reported(runs, "fps")
        yield f"Window, {name}", f"{fps:.0f} fps", f"{base / fps:.2f}× the frame time of 8 discs"
    start = f"{reported(deep, 'first_frame_seconds'):.2f} s at move 2⁶³ − 1 of 64 discs"
    yield "Start to first frame", f"{reported(eight, 'first_frame_seconds'):.2f} s", start
    yield "A paused window", f"{idle_share():.1%} of a core", ""
    yield "Memory of the window", memory(eight + tall + fast), ""


def scenes() -> Iterator[Row]:
    window = f"{HANOI} --size 1280x720 --quality low --benchmark 4"
    temple = f"{window} -n 64 --theme temple"
    for name, flags in [("Temple, still camera", ""), ("Temple, orbiting camera", "--camera orbit")]:
        full, bare = in_turns(f"{temple} {flags}", f"{temple} {flags} --scenery off")
        fps = reported(full, "fps")
        yield name, f"{fps:.0f} fps", f"{fps / reported(bare, 'fps'):.2f}× the rate with no scenery"
    starts = [f"{reported(runs, 'first_frame_seconds'):.2f} s" for runs in (full, bare)]
    yield "Temple, start to first frame", starts[0], f"{starts[1]} with no scenery"
    four, one = in_turns(f"{window} -n 8 --versus 'doubled;adjacent;cyclic'", f"{window} -n 8")
    fps = reported(four, "fps")
    yield "A race of four", f"{fps:.0f} fps", f"{fps / reported(one, 'fps'):.2f}× the rate of one"


def baseline() -> Iterator[Row]:
    window = "--size 1280x720 --quality low --benchmark 4"
    for name, flags, old_flags in [
        ("Window, still camera, studio", "-n 8", ""),
        ("Window, still camera, wood", "-n 8 --theme wood", "--theme studio"),
        ("Window, turning camera, studio", "-n 8 --camera orbit", ""),
        ("Window, turning camera, temple", "-n 64 --theme temple --camera orbit", ""),
    ]:
        now, then = in_turns(f"{HANOI} {window} {flags}", f"{BASELINE} {window} {flags} {old_flags}")
        fps = reported(now, "fps")
        starts = " s against ".join(f"{reported(runs, 'first_frame_seconds'):.2f}" for runs in (now, then))
        yield name, f"{fps:.0f} fps", f"{fps / reported(then, 'fps'):.2f}× its rate; first frame in {starts} s"
    shot = "render legend --shot 2 --quality high --force -o legend.mp4"
    new_shot, old_shot = run(f"{HANOI} {shot}"), run(f"{BASELINE} {shot}")
    ratio = old_shot.seconds / new_shot.seconds
    yield "`render legend --shot 2`, `high` (one run)", f"{new_shot.seconds:.0f} s", f"{ratio:.2f}× as fast"


def lesson() -> Iterator[Row]:
    def cost_of_a_second(program: str) -> float:
        done = run(f"{program} render recursion --size 1080p --quality high --fps 10 --sound --force -o lesson.mp4")
        length = run("ffprobe -v error -show_entries format=duration -of csv=p=0 lesson.mp4")
        return done.seconds / float(length.output)

    now, then = cost_of_a_second(HANOI), cost_of_a_second(BASELINE)
    yield "A second of `recursion`, 1080p, `high` (one run)", f"{now:.2f} s", f"{then / now:.2f}× as fast"


def film() -> Iterator[Row]:
    at = f"{HANOI} render -n 4 --hold 0 --size 720p --force -o clip.mp4 --speed 2 --quality"
    high, blurred = run(f"{at} high"), run(f"{at} film")
    yield "The clip at `film` (one run)", f"{blurred.seconds:.0f} s", f"{blurred.seconds / high.seconds:.1f}× `high`"


def clip() -> Iterator[Row]:
    ours = f"{HANOI} render -n 4 --hold 0 --size 720p --force -o clip.mp4"
    manim = f"\"$MANIM\" -r 1280,720 --fps 30 --disable_caching -v ERROR --progress_bar none '{BASELINES}/clip.py'"
    at = f"{ours} --speed 2 --quality"
    low, high, solid, flat = in_turns(f"{at} low", f"{at} high", f"{manim} Solid", f"{manim} Flat")
    rivals = f"Manim {seconds(solid):.1f} s in 3D, {seconds(flat):.1f} s flat"
    yield "The 225-frame clip, `low`", f"{seconds(low):.1f} s", rivals
    yield "The same, `high`", f"{seconds(high):.1f} s", f"{seconds(high) / seconds(low):.1f}× `low`"
    longer = run(f"{ours} --speed 0.2 --quality low")
    yield "Memory of the render", memory(low), f"{memory([longer])} for ten times the length"


def sound() -> Iterator[Row]:
    ours = f"{HANOI} render -n 4 --speed 2 --hold 0 --size 720p --quality low --force -o clip.mp4"
    silent, heard = in_turns(ours, f"{ours} --sound")
    yield "The clip with `--sound`", f"{seconds(heard):.2f} s", f"{seconds(silent):.2f} s without"
    track = f"{HANOI} render --force -o sound.wav"
    minute, longer, slow, fast = in_turns(
        f"{track} -n 12 --until 120 --duration 60",
        f"{track} -n 12 --until 1200 --duration 600",
        f"{track} -n 100 --until 6e4 --duration 60",
        f"{track} -n 100 --until 1e30 --duration 60",
    )
    yield "Memory of a minute's soundtrack", memory(minute), f"{memory(longer)} for ten minutes"
    yield (
        "A minute's sound of 10³⁰ moves",
        f"{seconds(fast):.2f} s",
        f"{seconds(slow):.2f} s for a minute of 60,000 moves",
    )


def text() -> Iterator[Row]:
    run(f"cc -O2 -o textbook '{BASELINES}/textbook.c'")
    ours, textbook = in_turns(f"{HANOI} solve -n 24 | cat >/dev/null", "./textbook 24 | cat >/dev/null")
    yield "`solve -n 24` into a pipe", f"{seconds(ours):.2f} s", f"C {seconds(textbook):.2f} s"
    yield "Memory of `solve`", memory(ours), f"{memory([run(f'{HANOI} solve -n 29 >/dev/null')])} at `-n 29`"
    for layout in ["text", "csv"]:
        run(f"{HANOI} solve -n 24 --take 10000000 --format {layout} >moves")
        [runs] = in_turns(f"{HANOI} check moves -n 24; test $? = 1")
        yield f"`check` of ten million moves, {layout}", f"{10 / seconds(runs):.1f} million a second", memory(runs)


def programs() -> Iterator[Row]:
    samples = ROOT / "tests" / "fixtures" / "programs"
    [recorded] = in_turns(f"{HANOI} trace -n 12 --program '{samples}/uses-move.py' >/dev/null")
    yield "A program of 12 discs, traced", f"{seconds(recorded):.2f} s", "With the start of Python"
    endless = ["no-base-case.py", "swallows-errors.py"]
    others = [path.read_text() for path in sorted(samples.glob("*.py")) if path.name not in endless]
    sources = [others[number % len(others)] for number in range(95)]
    sources += [(samples / name).read_text() for name in endless]
    sources += ["while True:\n    pass", "while True:\n    print('A -> B')", "print(9 ** 9 ** 9)"]
    (SCRATCH / "class").mkdir()
    for number, source in enumerate(sources):
        (SCRATCH / "class" / f"{number}.py").write_text(source)
    [marked] = in_turns(f"{HANOI} mark class; test $? = 1")
    yield "`mark` of 100 Python files", f"{seconds(marked):.0f} s", "Five of them are endless"


def seek() -> Iterator[Row]:
    # In the usual folder, this build would replace the program with one that has no window.
    options = '--locked --no-default-features --target-dir "$TARGET/seek" --bench seek'
    table = run(f"cd '{ROOT}' && cargo bench {options} -- position").output
    medians = re.findall(r"─ ([A-Z]\w+) [^│]*│[^│]*│ ([\d.]+ .s)", table)
    yield "A seek at 64 discs", ", ".join(f"{name.lower()} {time}" for name, time in medians), ""


def web() -> Iterator[Row]:
    for line in run(f"node '{ROOT}/benches/page.js'").output.splitlines():
        work, result = line.split("\t")
        yield work, result, ""


PARTS: dict[str, Callable[[], Iterator[Row]]] = {
    part.__name__: part for part in [window, scenes, baseline, lesson, film, clip, sound, text, programs, seek, web]
}

os.environ["PYTHONDONTWRITEBYTECODE"] = "1"
print("| Work | hanoi | Beside it |\n|---|---|---|")
for name in sys.argv[2:]:
    if name not in PARTS:
        sys.exit(f"there is no benchmark '{name}'; choose from {', '.join(PARTS)}")
    for row in PARTS[name]():
        print(f"| {' | '.join(row)} |", flush=True)
