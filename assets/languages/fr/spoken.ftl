stack-is-empty = { $pillar } est vide
stack-of-one = { $pillar } porte le disque { $disc }
stack-of-several = { $pillar } porte { $count } disques, avec le disque { $top } en haut
no-moves-left = Il ne reste aucun coup
picked-up = Disque { $disc } pris. Il peut aller sur { $targets }.
how-to-play-by-keys = Tape la lettre d’une tige pour prendre son disque du haut, puis une autre pour le poser
moves-to-go = Encore au moins { n-moves }
played-of-total = Coups joués : { $played } sur { $moves }
played-so-far =
    { COUNT($moves) ->
        [one] { n-moves } joué
       *[other] { n-moves } joués
    }
next-in-words = Ensuite : { $step }
picked-up-in-vain = Disque { $disc } pris. Il ne peut aller nulle part.
either = { $others } ou { $last }
goal-is = L’arrivée est { $pillar }
sentence = { $sentence }.
no-move-made = Aucun coup n’a été joué
move-undone = Le disque { $disc } est revenu de { $to } à { $from }
leap-made = Un bloc ({ $discs }) est passé de { $from } à { $to }
leap-undone = Un bloc ({ $discs }) est revenu de { $to } à { $from }
racer-by-hand = Toi, { $name }
racer-is-racing = { $racer } : { $count }
racer-won = { $racer } : victoire en { n-moves }
racer-tied = { $racer } : en tête à égalité, en { n-moves }
racer-finished = { $racer } : fini en { n-moves }
called-for-none = { called }. Ici n = 0 : cas de base
called-for-some = { called }. Comme n ≠ 0, on continue
returned-to = { returned }. { $caller } reprend
returned-to-briefly = Retour : fini pour { $discs }. { $caller } reprend
returned-idle-to = { returned-idle }. { $caller } reprend
call-in-quotes = « { $name } »
