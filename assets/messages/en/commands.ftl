# Refusals of the commands. Those of render also reach the window, through Export.

cannot-open = cannot open { $path }: { $error }
no-files = there are no files in { $paths }
flag-before-command = --{ $flag } must come after '{ $command }'
no-such-root = --root: there is no folder { $root }
unknown-command = this is no command, and no lesson that ends in .toml{ $hint }
build-has-no-window = this build has no window; use solve, count, at, trace, code or check, or build with the default features
cannot-write-output = cannot write the output: { $error }
cannot-write-cues = cannot write the cues: { $error }
film-is-silent = this film has no sound; leave out --sound off, or add --narrate
format-has-no-alpha = this format has no true alpha; for --transparent write .webm, .mov or .png, or key out a --background
odd-video-size = MP4 needs an even width and height; use --size { $width }x{ $height }
gif-too-fast = browsers slow down a GIF of more than 50 frames a second; use --fps 50 or less
no-time-for-loop = --duration must leave half a second for --loop, beside the two holds; raise it or lower --hold
nothing-to-subtitle = there is no caption and no move to write as subtitles; leave out --subtitles
bad-size = size must be 480p, 720p, 1080p, 4k, or WIDTHxHEIGHT with each from 64 to 4096, not { $text }
bad-shot-range = shot must be a number or a range within 1..{ $count }, not { $text }
clip-has-no-frame = this clip is shorter than one frame; give it a --duration or a --hold
time-needs-still = --time makes a still; end the name in .png, or choose a part with --shot or --frames
time-past-end = time { $text } is past the end; the film lasts { $length }
shot-has-no-frame = that shot is too short to have a frame; raise --fps
still-holds-one-shot = one .png holds one shot; name one, or add --storyboard
still-holds-one-frame = one .png holds one frame; use --frames 5..6, or a name like frames/%04d.png
bad-frame-range = frames must be a range within 0..{ $count }, not { $text }
bad-storyboard-name = a storyboard is one sheet or some pages; end the name in .png or .pdf
too-many-storyboard-pictures = this would be { $count } pictures, and the limit is { $most_in_png } in a PNG and { $most_in_pdf } in a PDF; choose a part with { $flags }
bad-take = take must be a whole number, not { $text }
bad-depth = depth must be a whole number, not { $text }
no-code-for-puzzle = there is code for a whole tower on three pillars, in classic, doubled, adjacent and cyclic; leave out --pillars, --routes, --start and --goal
subtitles-need-srt = subtitles are written as SubRip; end the name in .srt
cues-need-csv = cues are written as a table; end the name in .csv

# The handout.

handout-title = The Tower of Hanoi with { $discs }
handout-pillars-title = { handout-title } and { n-pillars }
handout-variant-title = { handout-title } ({ LOWER($variant) })
handout-race-title = The Tower of Hanoi: a race
handout-name = Name
handout-date = Date
handout-page = Page { $number } of { $count }
handout-goal = The goal, bottom disc first, is { $stacks }.
handout-racer = { $name }: { $task }
handout-rule = Move one disc at a time, from the top of a pillar, and never put it on a smaller one.
handout-total = The shortest way takes { $moves }.
handout-blank-move = { $number }. Disc ____ from ____ to ____
handout-blank-count = ________ moves
handout-function = The function
handout-questions = Questions
handout-numbered-question = { $number }. { $question }
handout-ask-total = How many moves does the shortest way take?
handout-ask-pattern = Follow the smallest disc. When does it move, and where does it go?
handout-ask-one-more = How many moves would { $discs } take? Explain how you know without playing them.
handout-ask-base-case = The function calls itself. Which lines make sure that it ever stops?
handout-ask-if-solved = Do these moves reach the goal? If not, what should come next?
handout-ask-if-shortest = Could it be done in fewer moves? Which would you change?
handout-ask-winner = Which puzzle takes the fewest moves, and why?
