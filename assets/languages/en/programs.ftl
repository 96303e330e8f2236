# Students' programs: how a run went, the marks, and the sheets.

## Reading and running a program

program-has-no-name = program needs the name of a Python file
program-unreadable = the program cannot be read: { $error }
program-too-large = a program may have { $limit } KiB, and this is larger
program-is-no-text = this is not a program's text; give the file that was typed, such as hanoi.py
program-is-empty = the file is empty
program-is-a-link = this is a link to a file in another folder; hand in the file itself
cannot-run-program = the program could not be started: { $error }
no-python = Python 3.9 or later is needed, and none was found. Install it from python.org, or name one in HANOI_PYTHON. The web page needs none
chosen-python-fails = HANOI_PYTHON names { $name }, which is not Python 3.9 or later. Install Python from python.org. The web page needs none
tool-is-missing = { $name } is needed to run this, and is not installed
unknown-language = this is not Python, C, C++, Java or JavaScript; if it is a program, say how to run it with --run
does-not-compile = it does not compile here: { $error }
compiler-was-stopped = the compiler ran into a limit, and was stopped
no-main-class = it has no main method to start
not-run-yet = Press Run to see what it does.

## How a run ended

program-solved = Solved from { $from } to { $to } in { $moves }, the fewest possible.
program-solved-wastefully = Solved in { $moves }, but { $minimum } would do.
program-solved-other-size = It moves a tower of { n-discs }, but the number that it was given is { $given }.
program-breaks-a-rule = Move { $number } is illegal: { $reason }.
program-stops-short = It ends after { $moves }, before the tower is whole again.
tower-ends-elsewhere = The tower ends on { $pillar }, and should end on { $goal }.
tower-starts-elsewhere = The tower sets out from { $pillar }, and should set out from { $start }.
program-moved-nothing = It ends without moving a disc.
program-returned = { $call } has returned { $value }.
program-finished = The program has finished.
moves-in-doubt = Its moves can't be read for certain: { $reason }. Print one a line, as in A -> C.
cannot-answer = It asks { $prompt }, and only the number of discs can be given.
program-gave-up = It stopped with { $status }.
program-died = It crashed with { $words }.
call-departs = The call on line { $line } asks for { n-discs } from { $asked_from } to { $asked_to }, where a right run asks for { $from } to { $to }.
move-departs = A right run's move { $number } takes disc { $disc } from { $from } to { $to }.
move-is-one-too-many = A right run has finished before move { $number }.

## Limits

runaway = The calls never stop: no base case is ever reached.
runaway-counting = The calls never stop: { $name } went { $values }… and never met a base case.
runaway-standing = The calls never stop: { $name } went { $values }… and gets no nearer to a base case.
too-deep = It was stopped { $depth } calls deep, as Python would stop it: { $name } went { $values }…
stopped-for-steps = It was stopped after { $steps } steps, and may never end.
stopped-for-time = It was stopped after { $seconds } seconds, and may never end.
stopped-for-output = It was stopped after it had printed { $limit } MiB.
stopped-for-memory = It was stopped for taking too much memory.
stopped-for-waiting = It was stopped after waiting for a long time.
stopped-by-viewer = You stopped it here.

## Exceptions

error-of-surroundings = Line { $line } needs a module, a file or a connection that a program doesn't get here.
error-of-python-two = Line { $line } is written for Python 2, and this is Python 3.
error-of-newer-python = Line { $line } has an f-string that this Python can't read. A newer one may.
error-of-encoding = Line { $line } has characters that could not be read. Save the file as UTF-8.
error-on-purpose = Line { $line } raises an error of the program's own.
error-of-indentation = Line { $line } is not indented as Python expects.
error-of-syntax = Python can't read line { $line }.
error-of-name = Line { $line } uses the name { $name }, which has no value there.
error-of-local = Line { $line } uses { $name } before this call has given it a value.
error-of-none = Line { $line } uses None as if it were a value.
error-of-arguments = The call on line { $line } doesn't have the arguments that its function takes.
error-of-type = Line { $line } uses a value of the wrong kind.
error-of-empty-list = Line { $line } takes from a list that is empty.
error-of-lookup = Line { $line } looks for an item that is not there.
error-of-division = Line { $line } divides by zero.
error-of-other-kind = Line { $line } fails.

## Hints

hint-base-case = Each call must be given a smaller task than its caller, and the smallest must return without calling.
hint-loop = Find the loop that it is in. What is meant to end it, and does that ever happen?
hint-indentation = The lines of one block begin with the same spaces, and a line that ends in a colon opens a block.
hint-syntax = Look for a missing colon, bracket or quotation mark, on that line and the one before it.
hint-name = Check the spelling, and that the name is a parameter or has been given a value before.
hint-local = To change a variable from outside the function, declare it global, or return the new value.
hint-return = A call gives None unless it comes to a return with a value. Every call on the way up needs one.
hint-arguments = Count the arguments, and compare them with the parameters in the def.
hint-type = Look at each value on that line. Is a number where a pillar belongs, or a text where a number does?
hint-roles = The smaller discs go to the spare, the largest goes to the target, and the smaller ones follow from the spare.
hint-smallest-tower = Follow it by hand for one disc. Does the first call get the right number, and does the base case stop it neither too early nor too late?
hint-goal = The first move depends on whether the number of discs is odd or even. Where should it go?
hint-waste = The largest disc need move only once, and the smaller tower only twice.

## Marks

mark-no-moves = No disc moves. To move one, print the move or call move(n, source, target), or keep the discs in three lists.
mark-other-trip = It always takes the tower from { $from } to { $to }.
mark-one-size = It could be tried with { n-discs } only.
mark-size-left-out = With { n-discs } it could not be judged. { $reason }
mark-correct = Right with { $sizes } discs
mark-correct-once = Right with { n-discs }, the only size that could be tried
mark-wasteful = It takes too many moves with { n-discs }
mark-wrong = It goes wrong with { n-discs }
mark-wrong-as-written = It goes wrong
mark-crashed = It crashes with { n-discs }
mark-crashed-as-written = It crashes
mark-endless = It never ends with { n-discs }
mark-endless-as-written = It never ends
mark-unreadable = It could not be marked
range-of-sizes = { $low } to { $high }

## hanoi mark

bad-sizes = sizes must be numbers of discs, as in 1..6, 4 or 2,3,8, not { $text }
sizes-and-discs = give the sizes with --sizes or with -n, not with both
size-too-large = a solution for { n-discs } has more than { $limit } moves, which a program's limits don't allow; give smaller --sizes
run-lacks-file = the command of --run needs {"{}"} where the file goes, as in --run 'ruby {"{}"}'
no-programs = there are no programs in { $paths }
note-not-programs = these are not programs, and were passed over: { $names }
cannot-confine = this system can't confine a program, so each could read and change your files, and use the network
class-is-readable = { $file } is in a folder that every program may read, so they could read each other
needs-unconfined = { $danger }; nothing was run. To run them all the same, add --unconfined
ask-to-run-unconfined = Warning: { $danger }. Run the programs all the same? [y/N]
nothing-was-run = nothing was run
sheet-would-replace = { $path } is not a sheet, and would be replaced by one; choose another folder for --sheets
cannot-write-sheet = cannot write { $path }: { $error }
format-needs-program = --format is for the run of a program; add --program FILE.py
bad-trace-format = format must be text or jsonl, not { $text }
command-takes-no-program = hanoi { $command } doesn't run a program; use hanoi trace, hanoi mark or hanoi render

## Sheets

sheet-tried = Numbers of discs tried: { $sizes }.
sheet-recursive = It is recursive.
sheet-not-recursive = No function in it called itself.
sheet-hint = Hint: { $hint }
sheet-case = With { n-discs }
sheet-at-illegal-move = The move that is not allowed
sheet-at-end = Where the discs were left
sheet-move = Move
sheet-your-move = Yours
sheet-right-move = A right run's
sheet-illegal-move = { $from } → { $to }, which is illegal
sheet-program = The program, as it was run

## The editor's examples

choice-hanoi = The Tower of Hanoi
choice-counting = Counting its moves
choice-factorial = Factorial
choice-fibonacci = Fibonacci

## The editor

write-code = Code
write-your-own = Code: run a program of your own
your-program = Your program, in Python
run = Run
stop = Stop
edit = Edit
control-enter = Ctrl+Enter
programs = Programs
open-a-program = Open or save a program
close-the-editor = Close the editor
save-program = Save as a file…
earlier-program = Yours, with { $line }
program-file-name = mine.py
how-to-write = Change anything, and press Run. move(n, source, target) moves disc number n; so does printing the move.
fetching-python = Fetching Python… { $percent }%
starting-python = Starting Python…
program-is-running = Running…
trying-other-sizes = Trying it with other numbers of discs…
show-smallest-failure = Show it with { n-discs }
go-to-mistake = Go to the mistake
program-cannot-be-kept = your program could not be kept for next time ({ $error }); save it as a file
command-needs-saved-program = the program itself, which you must save as mine.py
program-is-no-shot = a program's run can't be made a shot here; save the program, and name it with program = "mine.py" in the lesson's file

## Stepping

output = Output
choice-output = Output
show-output = What a program prints
no-program = No program is running. Write one under Code.
program-starts = The program starts
line-calls = Line { $line } calls { $call }
line-runs = Line { $line } runs
line-has-run = Line { $line } has run
line-prints = Line { $line } prints { $text }
line-asks = Line { $line } asks, and is answered: { $text }
call-returns-to = { $call } returns to line { $line }
call-returns-value = { $call } returns { $value } to line { $line }
call-is-unwound = An exception ends { $call }
go-to-recorded-call = Go to call { $route }, at level { $level }: { $call }
stopped-on-its-way = It was stopped here, with every move so far right. A larger tower than 15 discs takes too long to record.

## Lessons

too-many-runs = { $place }: a lesson may run its programs on { $limit } puzzles
moves-and-program = { $place }: a shot of a program makes the program's own moves; remove { $key }, or add program = "none"
moves-and-program-flags = give --moves or --program, not both
lesson-has-program = This lesson shows the program { $name }, which runs only if you press Run.
lesson-needs-run-programs = { $place }: this lesson runs the program { $name }; if you trust it, add --run-programs
key-edit = In Code: edit the program
prints-other-moves = The discs are moved rightly, but the moves that it prints are others.
program-solved-tower = Solved a tower of { n-discs } in { $moves }.
mark-counts-from-zero = It moves one disc more than the number in its first call, as when discs are counted from 0.
mark-ignores-its-size = Whatever number it is given, it moves { n-discs } only.
error-after-guess = It asks for more than the number of discs, and line { $line } may have wanted another answer.
how-to-leave = Esc and then Tab leaves the editor.
go-to-stop = Go to where it stops
file-replaced-edits = The file has been saved. What you had typed here is under Programs.
handout-needs-tower = a handout shows a tower, and this program has none; film it, or make a still with --at
program-download-failed = the program { $address } { $reason }
run-needs-text = run takes the text of a Python program
