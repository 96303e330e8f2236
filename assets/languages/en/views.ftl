# The explanations. A message that ends in -briefly is drawn where the full one doesn't fit.

# These four are set as maths, in which a word must have three letters or more.
formula-magnetic-count = M(n, faces)
formula-bicolour-count = B(n, task)
formula-magnetic = least of k + ∑ M(n−1, faces)
formula-bicolour = least of k + c·G(n−1) + B(n−1, its task)
recursion = Code and call stack
tree-of-calls = Tree of calls
counting-in-binary = Counting in binary
counting-in-ternary = Counting in ternary
counting-the-moves = Counting the moves
every-position = Every position
moves-against-discs = Moves against discs
at-the-monks-pace = At one move a second
the-tale = The tale
no-recursion = There is no recursion to show: these moves were made by hand, read from a list or found by search.
base-case-met = Base case: no discs, so nothing to do
three-pillars-only = The triangle is the map of three pillars only.
finish-in = Finish in
a-minute = a minute
an-hour = an hour
a-lifetime = a lifetime
short-story = In a temple, monks carry 64 gold discs from one needle to another. When the last lands, the world ends.
code-signature = to carry n discs, source to target:
story = In a temple at Benares, Édouard Lucas tells us, three diamond needles stand in a plate of brass. At the creation Brahma threaded 64 gold discs on one of them. Monks carry them to another by day and by night, and when the last disc lands, the world ends.
milestone-day = A day
milestone-lifetime = A lifetime
milestone-history = All history
milestone-earth = Earth's age
milestone-universe = Universe's age
milestone-last-move = The end
because-three-steps = aside, largest, back on top
because-add-one = add 1 to both sides
because-again = the same again, down to 0
because-no-discs = no discs take no moves
because-take-one = take the 1 away again
because-twins = aside, both twins, back on top
because-four-carries = four carries, so the order is back
because-doubled = the doubled count
because-faces = the cheapest way, for each set of faces
because-pairs = the cheapest way, pair by pair
no-colours = The triangle has no place for colours.
because-twice = each classic move, twice
because-classic = the classic count
because-multiply = multiply out
because-five-steps = three carries, two moves
because-one-round = one step round
because-two-round = two steps round
because-park = park the best k discs
because-allowed = if a → b is allowed
because-forbidden = if it is not
because-this-tower = for this tower
because-search = by search
because-recurrence = by the recurrence
column-discs = Discs
column-moves = Moves
column-time = Time
digit-names-disc = The digit that goes up is the disc that moves
digit-names-disc-briefly = The rising digit names the disc
digits-name-nothing = In this puzzle the digits don't name the disc
digits-name-nothing-briefly = Here the digits name no disc
code-if-no-discs = if n is 0:
code-do-nothing = do nothing
code-if-allowed = if source to target is allowed:
code-else = else:
code-park = carry the top k, source to spare
code-carry-rest = carry the rest, avoiding spare
code-fetch = carry the top k, spare to target
code-by-the-faces = by the shortest way that the faces allow:
code-carry-magnets = carry n − 1 discs, or
code-move-magnet = move disc n and turn it over
code-carry =
    carry n − 1, { $from ->
        [source] { role-source }
        [target] { role-target }
        [spare] { role-spare }
       *[other] { $from }
    } to { $to ->
        [source] { role-source }
        [target] { role-target }
        [spare] { role-spare }
       *[other] { $to }
    }
code-move =
    move disc n, { $from ->
        [source] { role-source }
        [target] { role-target }
        [spare] { role-spare }
       *[other] { $from }
    } to { $to ->
        [source] { role-source }
        [target] { role-target }
        [spare] { role-spare }
       *[other] { $to }
    }
one-disc = disc { $disc }
range-of-discs = discs { $first }–{ $last }
carry = carry { $discs } from { $from } to { $to }
carry-by-way-of = { carry } by way of { $via }
carry-briefly = carry { $count }, { $from } to { $to }
called = Call: { carry }
returned-idle = Return, with no move made
returned = Return: { $discs } carried in { n-moves }
folded-levels = … { n-levels } …
follow-call = Follow call { $number }
go-to-call = Go to level { $level } at move { $first_move }
focus-on = Enlarge or shrink { LOWER($view) }
digit-goes-up = Count { $count }: digit { $disc } goes up, so disc { $disc } moves
digit-goes-up-briefly = Digit { $disc } goes up: disc { $disc } moves
digit-went-up = Count { $count }: digit { $disc } went up, so disc { $disc } moved
digit-went-up-briefly = Digit { $disc } went up: disc { $disc } moved
points-of-largest = Each point is where the { $sizes } largest sizes stand
points-of-largest-briefly = The { $sizes } largest sizes
points-of-twins = Each point is a position with the twins together
points-of-twins-briefly = With the twins together
points-and-lines = Each point is a position, and each line a move
points-and-lines-briefly = Each line is a move
ages-of-the-universe = { $time }: { ages-of-the-universe-briefly }
ages-of-the-universe-briefly = { $ages } times the age of the universe
waits-at-line = line { $line }
time-line = Time line of the ages
age-in-words = After { $time }: { $age }
milestone-red-giant = Red giant
milestone-white-dwarf = White dwarf
calls-on-the-stack = { n-calls } on the stack
call-returns = returns
test-holds = yes
test-fails = no
hours-of-a-day = 24 hours
code-line = Line { $number }: { $code }
running-line = Line { $number }, running: { $code }
