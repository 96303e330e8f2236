# Illegal moves, and puzzles that cannot be solved.

illegal-no-pillar = there is no pillar { $pillar }
illegal-unknown-pillar = there is no such pillar
illegal-no-disc = there is no disc { $disc }
illegal-same-pillar = a move must leave { $pillar } for another pillar
illegal-empty = there is no disc on { $pillar }
illegal-not-on-top = disc { $disc } is not on top of { $from }; disc { $top } is
illegal-no-route = the rules allow no move from { $from } to { $to }
illegal-onto-smaller = disc { $disc } cannot go on disc { $smaller }
illegal-repelled = disc { $disc } is repelled by disc { $under }: like faces would touch
discs-out-of-range = discs must be from 1 to { $limit }, not { $discs }
same-from-and-to = from and to must be different pillars
position-stack-count = the position has { $given } stacks but the puzzle has { $wanted } pillars; write them all, as in 3/2,1/
position-upside-down = disc { $upper } lies on the smaller disc { $lower } on { $pillar }; list each stack bottom first
position-like-faces = like faces touch on { $pillar }; put a b after all of its discs, or after none
position-has-colours = discs have colours only in the ordered, magnetic and bicolour variants; write { $disc }, not { $disc }b
position-unknown-disc =
    { COUNT($sizes) ->
        [one] there is no disc { $disc } in a puzzle of { $sizes } size
       *[other] there is no disc { $disc } in a puzzle of { $sizes } sizes
    }
position-missing-disc = disc { $disc } is missing; place every disc from 1 to { $sizes }
position-twins-alike = the twins of size { $size } must be told apart; write one as { $size } and the other as { $size }b
position-repeated-disc = disc { $disc } appears more than once; only doubled, ordered and bicolour have twins
position-needs-twins = disc { $disc } must appear exactly twice in this variant
too-many-discs-for-rules = discs must be from 1 to { $limit } with these rules: more would take over 2^128 moves
way-too-long = the way from this start to this goal takes over 2^128 moves; use fewer discs
magnets-are-jammed = from this start like faces block every way; turn a pillar's discs over with a b
magnets-need-a-tower = in the magnetic variant the goal must be a single tower; name its pillar with to
search-limit-doubled = in the doubled variant the shortest way between two scattered positions is found by search, which is limited to { $limit } sizes; make the start or the goal a single tower
search-limit-pillars = on { $pillars } pillars the shortest way from or to a scattered position is found by search, which is limited to { $limit } discs
no-route-leaves = the routes { $routes } cannot solve this puzzle: no route leaves { $pillar }; add one
no-route-reaches = the routes { $routes } cannot solve this puzzle: no route reaches { $pillar }; add one
