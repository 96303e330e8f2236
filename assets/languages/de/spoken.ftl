stack-is-empty = { $pillar } ist leer
stack-of-one = Auf { $pillar } liegt Scheibe { $disc }
stack-of-several = Auf { $pillar } liegen { $count } Scheiben, ganz oben Scheibe { $top }
no-moves-left = Es sind keine Züge mehr übrig
picked-up = Scheibe { $disc } aufgenommen. Sie kann nach { $targets }.
how-to-play-by-keys = Tippe den Buchstaben eines Stabs, um seine oberste Scheibe aufzunehmen, und einen zweiten, um sie abzulegen
moves-to-go = Noch mindestens { n-moves }
played-of-total =
    { COUNT($moves) ->
        [one] { $played } von { $moves } Zug gespielt
       *[other] { $played } von { $moves } Zügen gespielt
    }
played-so-far = { n-moves } gespielt
next-in-words = Als Nächstes: { $step }
picked-up-in-vain = Scheibe { $disc } aufgenommen. Sie kann nirgendwohin.
either = { $others } oder { $last }
goal-is = Das Ziel ist { $pillar }
sentence = { $sentence }.
no-move-made = Es wurde nicht gezogen
move-undone = Scheibe { $disc } ist von { $to } zurück nach { $from } gezogen
leap-made = Ein Block ({ $discs }) ist von { $from } nach { $to } gezogen
leap-undone = Ein Block ({ $discs }) ist von { $to } zurück nach { $from } gezogen
racer-by-hand = Du, { $name }
racer-is-racing = { $racer }: { $count }
racer-won =
    { COUNT($moves) ->
        [one] { $racer }: gewonnen in { $moves } Zug
       *[other] { $racer }: gewonnen in { $moves } Zügen
    }
racer-tied =
    { COUNT($moves) ->
        [one] { $racer }: geteilter Sieg in { $moves } Zug
       *[other] { $racer }: geteilter Sieg in { $moves } Zügen
    }
racer-finished =
    { COUNT($moves) ->
        [one] { $racer }: fertig in { $moves } Zug
       *[other] { $racer }: fertig in { $moves } Zügen
    }
called-for-none = { called }. Hier ist n = 0, der Basisfall
called-for-some = { called }. n ist nicht 0, also weiter
returned-to = { returned }. { $caller } läuft weiter
returned-to-briefly = Rückkehr: { $discs }. Weiter mit { $caller }
returned-idle-to = { returned-idle }. { $caller } läuft weiter
call-in-quotes = „{ $name }“
