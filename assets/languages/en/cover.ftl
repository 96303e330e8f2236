# What the page says before the app has loaded, or if it never does. Each is one line of plain text.

cover-title = Tower of Hanoi
cover-page-title = Tower of Hanoi in 3D
cover-rule = Move the tower to the far pillar. One disc at a time, never on a smaller one.
cover-picture = Coloured discs on three pillars, one of them in flight
cover-canvas = Tower of Hanoi. Space plays or pauses, the arrow keys step, and Tab leads to the controls.
cover-progress = Loading
cover-loading = Loading…
cover-retry = Retry
cover-not-downloaded = The demo could not be downloaded.
cover-needs-webgl = This demo needs WebGL2, which this browser lacks or has turned off.
cover-graphics-lost = The graphics were lost.
cover-stopped = The demo has stopped.
