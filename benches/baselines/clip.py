"""The benchmark's clip in Manim: 4 discs, 2 moves a second, with cylinders or with flat rectangles."""

from collections.abc import Iterator

from manim import (
    BLUE,
    DEGREES,
    GREEN,
    GREY,
    OUT,
    RED,
    RIGHT,
    UP,
    YELLOW,
    Cylinder,
    Mobject,
    MoveAlongPath,
    Rectangle,
    Scene,
    ThreeDScene,
    VMobject,
)
from manim.typing import Vector3D

COLOURS = [RED, YELLOW, BLUE, GREEN]


def moves(discs: int, start: int, goal: int) -> Iterator[tuple[int, int]]:
    if discs:
        yield from moves(discs - 1, start, 3 - start - goal)
        yield start, goal
        yield from moves(discs - 1, 3 - start - goal, goal)


def solve(scene: Scene, discs: list[Mobject], pillar: Mobject, up: Vector3D) -> None:
    def place(index: int, level: float) -> Vector3D:
        return RIGHT * 4 * (index - 1) + up * (0.4 * level - 1)

    stacks = [discs[::-1], [], []]
    scene.add(*(pillar.copy().move_to(place(index, 2.5)) for index in range(3)))
    scene.add(*(disc.move_to(place(0, level)) for level, disc in enumerate(stacks[0])))
    for start, goal in moves(len(discs), 0, 2):
        disc = stacks[start].pop()
        corners = [disc.get_center(), place(start, 7), place(goal, 7), place(goal, len(stacks[goal]))]
        scene.play(MoveAlongPath(disc, VMobject().set_points_as_corners(corners)), run_time=0.5)
        stacks[goal].append(disc)


class Flat(Scene):
    def construct(self) -> None:
        discs = [Rectangle(colour, 0.4, 1 + 0.7 * size, fill_opacity=1) for size, colour in enumerate(COLOURS)]
        solve(self, list(discs), Rectangle(GREY, 2.4, 0.15, fill_opacity=1), UP)


class Solid(ThreeDScene):
    def construct(self) -> None:
        def cylinder(radius: float, height: float) -> Mobject:
            return Cylinder(radius, height, resolution=(1, 12))

        self.set_camera_orientation(phi=70 * DEGREES, theta=-90 * DEGREES)
        discs = [cylinder(0.5 + 0.35 * size, 0.4).set_color(colour) for size, colour in enumerate(COLOURS)]
        solve(self, discs, cylinder(0.08, 2.4).set_color(GREY), OUT)
