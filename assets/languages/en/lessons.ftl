# Refusals and notes for the author of a lesson. One that begins with a verb follows a file's name.

too-many-pictures = { $place }: a lesson may have { $limit } different pictures; split it
character-has-no-font = { $place }: no font has '{ $character }' (U+{ $code }) as an outline; name one that does with font = "file.ttf"
draft-has-no-shots = a lesson needs at least one shot; add one, and then save it
caption-has-no-font = no font here can draw character { $position } (U+{ $code }) in the caption of shot { $shot }; take it out, or install a font that has it, so that the lesson can be saved
file-is-no-font = is not a TrueType or OpenType font
file-cannot-be-kept = cannot be kept in a temporary file: { $error }
file-is-silent = has no sound in it
file-runs-too-long = runs past the { $limit } that a film may last; cut it
the-speech = the speech
target-is-absent = { $place }: there is no { $target } here: { $reason }
target-not-shown = add { $view } to show
target-pillars = the pillars are A to { $last }
file-is-outside = { $place }: { $name } is outside the lesson's folder, in { $folder }; move it beside the lesson, or allow that folder with --root
note-caption-hidden = this caption is not drawn, because show leaves out captions
caption-limit = { $lines } lines or { $characters } characters
note-caption-too-long = a caption of more than { $limit } is drawn too small to read; split it over shots
note-caption-too-brief = this caption takes about { $needed } s to read, and is on screen for { $given } s; lengthen the shot, or say less
draft-needs-sections = this lesson can be edited here only if each shot begins with [[shot]]; change that in a text editor
edit-would-move-discs = another shot would then show another position; give that one its own start in a text editor
no-shot-to-update = no shot is marked; choose one in the strip, or add this as a new one
updated-shot = Updated shot { $number }
draft-too-large = a lesson may have { $limit } KiB; begin another
draft-is-newer = this draft is of version { $version }; update hanoi
mark-too-late = { $place }: appear: it would come too late to be seen; lengthen the shot, or let it come sooner
note-mark-in-every-shot = a [[mark]] stands in every shot; for one shot alone write [[shot.mark]]
too-many-marks = { $place }: a shot may have { $limit } marks, and so may the top; leave some out
arrow-needs-target = name what it points at, or two things, as in ["digit 4", "disc 4"]
picture-has-text = { $place }: a picture has no text; give that a mark of its own
mark-has-place = { $place }: its text follows the { $shape }; choose where with side = "above", or leave out place
mark-has-several-shapes = { $place }: a mark is one of text, arrow, ring, brace, strike, tint and image; only text goes with another
vanish-too-early = { $place }: vanish must come after appear
bad-mark-size = write a number from 0.25 to 8, where 1 is the usual size, not { $text }
lesson-unreadable = cannot read the lesson { $name }: { $error }
lesson-too-large = { $name } is larger than the { $limit } KiB that a lesson may be; split it
lesson-not-unicode = { $name }:{ $line }: this is neither UTF-8 nor UTF-16; save the file as UTF-8
unknown-lesson = there is no lesson { $name }; the built-in ones are { $list }{ $hint }
toml-problem = { $place }: { $problem } in { $line }
lesson-is-newer = this release reads lessons of formats 1 and 2, not format { $format }; update hanoi
lesson-shot-count = { $place }: a lesson needs 1 to { $limit } sections that begin with [[shot]]
played-move-is-illegal = move { $number }, { $from }{ $to }, is illegal: { $reason }
disc-in-the-air = a disc is in the air when this shot begins; end the last one on a whole move
own-move-count = a shot has 1 to { $limit } moves of its own
bad-own-move = { $text } is not a move; name two different pillars of this puzzle, as in AC AB
key-given-twice = { $place }: { $key } is given twice here, in two spellings; keep one
note-markup-needs-format = this is drawn as it is written; for colours and maths put format = 2 at the top
maths-in-double-quotes = inside double quotes a backslash begins an escape; put maths in single quotes, which keep it
key-needs-section = { $place }: a { $key } is a section that begins with [[{ $key }]]
key-belongs-at-top = { $place }: { $key } belongs at the top, before the first [[shot]]
unknown-key = { $place }: there is no key { $key } here{ $hint } ({ $keys })
text-too-long = a text may have { $limit } characters; split it over two shots
value-is-a-table = write a number, a list, or text in quotes
too-many-formula-lines = { $place }: the formula view holds { $limit } lines; split them over two shots
note-formula-hidden = these lines are not on show; add formula to show, or write focus = "formula"
moves-and-until = a shot plays either its own moves or up to a move; put until in the next shot
shot-has-no-length = a shot must last longer than 0
rest-too-long = it is part of the duration, so it must be shorter
note-pace-without-moves = nothing moves in this shot; say how far it plays with until
lesson-too-long = { $place }: the lesson { $excess }; give a shorter duration
camera-outlasts-shot = { $place }: camera: its move would outlast the shot; shorten over, or lengthen the shot
bad-camera-number = write a number from { $low } to { $high }, not { $text }
camera-aims-at-view = the camera aims at discs, a pillar, a node of the graph or a bar; to enlarge another view, use focus
bad-gain = write decibels from -60 to 12, not { $text }
speech-outlasts-shot = { $place }: the speech lasts { $needs } seconds and the shot only { $has }; lengthen the duration, leave it out, or say less
typed-markdown-fence = the lesson was pasted with its Markdown fence; delete the lines of backticks
typed-curly-quote = a word processor has put the curly quote { $quote }; type a straight " in its place
special-space = a no-break or other special space
invisible-character = an invisible character
typed-odd-character = there is { $kind } (U+{ $code }); delete it and type a plain space
typed-bare-value = anything but a plain number goes in quotes, as in until = "2^3-1"
typed-backslash = inside double quotes a backslash begins an escape; use single quotes, which keep it
escape-tab = a tab
escape-backspace = a backspace
escape-form-feed = a form feed
escape-return = a return
note-lost-backslash = \{ $letter } in double quotes became { $meaning }; single quotes keep a backslash
bad-target = { $text } names nothing; write disc 4, discs 1-3, pillar A, digit 4, line 5, term n + 1, node ABA, bar 7 or view tree
bad-place = write one of { $places }; [x, y] from 0 to 1; or a thing such as disc 4; not { $text }
markup-command-outside-maths = a command such as \times belongs between $ signs; for a backslash itself write \\
markup-bad-colour = write a colour as {"{"}disc 4|words{"}"}, or \{"{"} for the sign itself, not { $text }
markup-stray-brace = this {"}"} closes nothing; write \{"}"} for the sign itself
markup-unclosed = a { $sign } is never closed; close it, or write \{ $sign } for the sign itself
maths-unclosed-brace = a {"{"} in the maths is never closed
maths-unknown-command = there is no maths command { $command }{ $hint }
target-discs = the discs are 1 to { $count }
target-digits = the digits are 1 to { $count }
target-lines = the lines are 1 to { $count }
unmarked-utf-sixteen = this is not text, or is UTF-16 with no byte order mark; save it as UTF-8
the-sound = sound
maths-too-large = a formula may have { $limit } signs; split it into lines
maths-is-not-tex = the maths can't be read as TeX: { $problem }
maths-has-no-font = there is no font for \mathfrak or \mathscr; use \mathcal or \mathbb
valid-keys = the keys are { $keys }
valid-keys-or-setting = the keys are { $keys }, and the settings
camera-arrives-too-early = { $place }: the camera would arrive before its start; choose a later word
sound-needs-file = { $place }: { $key } needs its file, as in {"{"} file = "a.ogg" {"}"}
time-needs-word = { $place }: { $key } is a time such as "2s", or a spoken word, as in {"{"} word = "doubles" {"}"}
word-needs-shot = { $place }: a word is spoken in one shot; make this a [[shot.mark]] of that shot
shot-says-nothing = { $place }: this shot has no words to keep time with; give it say or a caption
word-is-not-spoken = { $place }: { $word } is not spoken in this shot{ $hint }
word-is-spoken-less = { $place }: nth is too high; the number of times that this shot says { $word } is { $count }
bad-nth = it counts from 1, and can't be { $text }
note-words-estimated = the times of the spoken words are estimated from the text; they are exact with --narrate and the Piper that hanoi voice installs
time-is-after-shot = { $place }: the { $key } would come after the shot has ended; make it earlier, or the shot longer
line-comes-too-early = { $place }: this line would come before the one above it; lines come in their order
entry-needs-key = { $place }: a line that is a table needs its { $key }, as in {"{"} text = 'n + 1', appear = "2s" {"}"}
tint-needs-term = it colours a term or a bar, as in "term n + 1"; for discs, use highlight
plot-needs-values = { $place }: a plot has either bars or points, as in plot = {"{"} x = "discs", y = "moves", bars = [[1, 1], [2, 3]] {"}"}
plot-value-count = it is a list of 1 to { $limit } pairs, as in [[1, 1], [2, 3]]
plot-value-is-no-pair = each value is a pair such as [2, 3], not { $text }; write a large number with no commas, or in quotes
plot-value-is-no-number = { $text } is no number
plot-has-bar-twice = two bars are named { $name }; give each its own x
log-needs-positive = { $place }: a log scale has no place for the value of { $name }, which is not above 0; set scale = "linear"
note-plot-hidden = the plot is not on show; add focus = "plot", or put plot in show
pronounce-needs-table = { $place }: pronounce is a table, as in pronounce = {"{"} "Sierpiński" = "Sherpinski" {"}"}
pronunciation-count = { $place }: pronounce may have { $limit } words, and none that is empty
maths-needs-say = { $place }: this maths has no plain reading; give the shot its spoken words as say = "…"
words-that-begin-a-phrase = and but or so because while when if then which that until
target-terms = no line of the formula that is on show has it
target-nodes = a node is { $count } of the letters A, B and C, one for each disc from the largest down
target-no-graph = this puzzle has no graph
target-bars = no bar or point on show has that x
scale = Scale of the bars
show-plot = The lesson's plot
no-plot = A plot shows the numbers that a lesson gives it.
choice-plot = Plot
choice-linear = Linear
choice-log = Logarithmic
target-term-count = nth can be at most { $count }, since no line has it more often
one-effect = { $place }: a shot plays one effect; split the shot, or join the sounds into one file
word-needs-table = it is a time such as "2s", or a spoken word, written {"{"} word = "{ $word }" {"}"}
camera-stage-needs-close-up = { $place }: stage is the camera on the puzzle while the target is a bar or a node, in place of yaw and pitch; otherwise write camera = "top"
translation-is-newer = this release reads translations of format 1, not format { $format }; update hanoi
translation-needs-words = { $name } is no translation, since it has no section [words]; hanoi translate writes one
translation-needs-text = { $place }: write the original and its translation each in quotes, as in "Two discs" = "Zwei Scheiben"
