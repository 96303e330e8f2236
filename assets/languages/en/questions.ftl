# Questions in lessons, the course, the puzzles and a learner's progress.

## Reading a question

ask-needs-section = { $place }: write a question as a section [shot.ask], with question = "…" in it
question-has-no-text = { $place }: a question needs its words, as in question = "How many moves?"
question-has-no-answer = { $place }: a question needs choices and an answer, a number as its answer, a position to reach, or code
key-of-other-form = { $place }: a question with { $form } has no { $key }; remove one of the two
why-has-two-replies = { $place }: without choices, why is the reply to the right answer and perhaps a second, to any wrong one
question-id-twice = { $place }: an earlier question has the id { $id }; give this one another
choice-count = { $place }: a question has 2 to { $limit } choices, all different and none empty
answer-is-no-choice = it must be the number of a choice, from 1 to { $count }, not { $text }
answer-is-ambiguous = { $place }: answer = { $number } means choice number { $number }, but another choice reads { $number }; add a word to each choice, as in "{ $number } moves"
choices-need-answer = { $place }: say which choice is right, with answer = 1 to { $count }
one-for-each-choice = { $place }: { $key } needs an entry for each of the { $count } choices, and has { $given }; an entry may be ""
answer-is-no-number = with no choices an answer is a whole number, not { $text }
reply-to-right-number = { $place }: replies is for wrong numbers; put the reply to the right one in why
one-fill-for-each-blank = { $place }: fills needs one right word for each ___; the blanks number { $blanks }, and the fills { $given }
fill-is-no-tile = { $place }: the fill { $fill } is not among the tiles{ $hint }
blanks-or-solution = { $place }: code needs either blanks (___) with their fills, or a whole solution
blank-too-long = a blank is three underscores, and no more
exercise-needs-tower = { $place }: code is tried on whole towers; remove start and goal, or give it cases
exercise-too-long = a question's code may have { $limit } lines
too-many-in-question = { $place }: { $key } may have { $limit } entries or blanks
key-needs-table = { $place }: { $key } is a table, as in { $key } = {"{"} "6" = "…" {"}"}
needs-one-line = each must be one line, and not empty
question-over-program = moves can't be made in a race or in a program's run; ask this in a shot of one plain puzzle
out-of-reach-within = the position takes at least { $fewest } moves, so it can't be reached within { $text }
position-is-reached = the discs stand there already; add at = 0 to the shot, or ask for another position
position-is-too-far = the position is more than { $limit } moves away; give the shot an until that ends there
shot-ends-elsewhere = { $place }: the shot's own moves end elsewhere than its reach; remove its until or moves, or change them

## Answering

choice-number = { $number })
the-answer-is = The answer is { $answer }.
answer-is-choice = Answer: { $number })
answer-takes-moves = It takes { $moves }.
answer-is-fills = The blanks are: { $fills }
reply-right = Right!
reply-wrong = Not yet.
reply-hint = Hint:
case-fails = { $call } gives { $found }, and should give { $wanted }.
exercise-needs-any-size = It solves one tower, but could not be tried with other numbers of discs. Give your function the number as a parameter, n.

## A learner's record

record-is-damaged = it is not a whole progress file; save it again from Learn
record-is-newer = it was saved by a later release of hanoi; use that one
with-this-many = With { n-discs }: { $reason }
works-with = It works with { $sizes } discs.
already-there = the discs are where they should be
aim-is-ready = Disc { $disc } is the largest that must move, and nothing is in its way.
aim-at-move = Aim to move disc { $disc } from { $from } to { $to }. Where must the other discs be for that? The next hint tells a move.
too-many-moves = You got there in { $moves }, but there is a shorter way. Press Restart.
solved-above-minimum = You took { $moves }. It can be done in { $fewest }.
solved-with-hints = You took { $moves }, the fewest possible. Do it without being told a move for the third star.
solved-in-minimum = You took { $moves }, the fewest possible.
new-best = That beats your earlier { $best }.
your-best = Your best is { $best }.
units-of-answers = move moves disc discs disk disks call calls step steps times years
type-a-number = type a number first
entry-is-no-number = { $text } is not a whole number; type one in digits, such as 12
blank-is-empty = blank { $number } is still empty
one-word-for-each-blank = give one word for each of the { $blanks } blanks
no-open-question = no question is waiting for an answer
moves-end-elsewhere = those moves don't end on the position that is asked for
n-stars = { $stars } of 3 stars
ruled-out = You have tried this
check-answer = Check
your-answer = Your answer
show-the-answer = Show the answer
try-again = Try again
start-again = Start again
continue = Continue
next-unit = Next unit
all-puzzles = All puzzles
type-in-blank = Or type blank { $number }
blank = Blank { $number }
blank-has-nothing = Empty
blank-in-line = { $content }, in the line { $line }
key-choose = Answer a question with that choice or number
learn-recursion = Learn recursion
about-the-course = A course of eight short units. You solve, predict and mend, and at the end you write the function yourself.
course-is-done = You have finished the course. Any unit can be taken again.
start-the-course = Start the course
continue-with-unit = Continue with unit { $number }
questions-answered = { $settled } of { $questions } questions
explore = Explore
your-progress = Your progress
about-progress = It is kept on this device only. To hand it in, type your name and save it as a file.
your-name = Your name
save-progress = Save my progress…
clear-progress = Clear it…
clear-progress-title = Clear your progress?
clearing-progress = Your answers, your programs from the course and your stars will be deleted from this device.
clear-it = Clear
puzzles = Puzzles
play-puzzle = Play puzzle { $number }
free-play = Free play
stars-won = { $stars } of { $most } stars. Three are for the fewest moves.
puzzle-number = Puzzle { $number }
best-result = { n-stars }, with { n-moves }
progress-cannot-be-kept = your progress could not be kept for next time ({ $error }); save it as a file, under Learn
store-is-unreadable = what is stored is damaged, or is a later release's
answer-was-not-judged = the answer could not be judged
record-too-large = it is over { $limit } MB, which no progress file is
lesson-has-no-questions = { $name } asks no question, so there is nothing to grade
flag-is-for-programs = --sizes and --sheets are for programs, and these are progress files
answer-is-unchecked = { $question } could not be checked: { $error }
answers-are-disputed = Recorded as right, but not right now: { $questions }.
answers-to-other-lesson = It also has answers to { $name }; grade those with --lesson.
handout-answers = Answers
handout-question-label = Question { $number }
add-question = Add a question
remove-question = Remove the question
question-with-choices = With choices
question-with-number = With a number as its answer
question-with-position = Reach this shot's last position
question-with-code = Fill in the function
new-question = Your question
new-choice = Choice { $number }
how-many-moves = How many moves does this take?
reach-the-position = Move the discs to this position: { $position }
finish-the-function = Finish the function.
shot-plays-nothing = this shot plays no moves; move the discs, and press Update from the screen
question-text = Question
right-answer = Right answer
reply-to-right = Reply to the right answer
reply-to-choice = Reply to choice { $number }
choice-is-right = Choice { $number } is right
remove-choice = Remove choice { $number }
add-choice = Add a choice
hint-number = Hint { $number }
code-is-in-file = Its code, blanks and tiles are changed in the saved file.
right-choice-stays = that is the right choice; mark another as right first
hints = Hints
puzzle-of = Puzzle { $number } of { $count }
own-solution-fails = This can't be judged, because the question's own solution fails too. Tell its author. { $reason }
answer-is-moves = The moves are { $moves }.
not-a-record = it is no progress file
answer-to-no-question = { $name } has no question { $id }; if you have reworded it, give it that as its id.
key-is-under-ask = { $place }: { $key } belongs to the shot; move it above [shot.ask]
typed-second-question = a shot has one question; begin another [[shot]] above this
hand-in = Hand in…
hand-in-title = Hand it in
questions-right = You answered { $right } of { $questions } questions without being shown.
plays-beside-code = your own moves have no calls for the code to show; remove plays, or leave the recursion view out of this shot
line-of-the-question = the question's test
function-is-renamed = The question calls a function named { $name }. Give yours that name.
right-without-recursion = It works, but it does not call itself. Can you write it with recursion too?
question-of = Question { $number } of { $count }
