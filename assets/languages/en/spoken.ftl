# What a screen reader says.

stack-is-empty = { $pillar } is empty
stack-of-one = { $pillar } has disc { $disc }
stack-of-several = { $pillar } has { $count } discs with disc { $top } on top
no-moves-left = No moves are left
picked-up = Picked up disc { $disc }. It can go to { $targets }.
how-to-play-by-keys = Type a pillar's letter to pick up its top disc, and another to put it down
moves-to-go = At least { n-moves } to go
played-of-total = { $played } of { n-moves } played
played-so-far = { n-moves } played
next-in-words = Next: { $step }
picked-up-in-vain = Picked up disc { $disc }. It can go nowhere.
either = { $others } or { $last }
goal-is = The goal is { $pillar }
sentence = { $sentence }.
no-move-made = No move was made
move-undone = Disc { $disc } has gone back from { $to } to { $from }
leap-made = A block of { $discs } has moved from { $from } to { $to }
leap-undone = A block of { $discs } has gone back from { $to } to { $from }
racer-by-hand = You, { $name }
racer-is-racing = { $racer }: { $count }
racer-won = { $racer }: won in { n-moves }
racer-tied = { $racer }: tied for first in { n-moves }
racer-finished = { $racer }: finished in { n-moves }

# The events of the recursion, which are drawn too. Each should fit in 65 characters.

called-for-none = { called }. Here n is 0, the base case
called-for-some = { called }. As n is not 0, it goes on
returned-to = { returned }. { $caller } resumes
returned-to-briefly = Return: { $discs } carried. { $caller } resumes
returned-idle-to = { returned-idle }. { $caller } resumes
call-in-quotes = “{ $name }”
