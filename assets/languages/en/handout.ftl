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
handout-ask-pattern = Follow the smallest disc. When does it move, and where does it go?
handout-ask-one-more = How many moves would { $discs } take? Explain how you know without playing them.
handout-ask-base-case = The function calls itself. Which lines make sure that it ever stops?
handout-ask-if-solved = Do these moves reach the goal? If not, what should come next?
handout-ask-if-shortest = Could it be done in fewer moves? Which would you change?
handout-ask-winner = Which puzzle takes the fewest moves, and why?
handout-ask-why-shortest = Why can it not be done in fewer moves?
