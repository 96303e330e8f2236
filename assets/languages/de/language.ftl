narrator-voice = de_DE-thorsten-medium
decimal-separator = ,
group-separator = .
fewest-grouped-digits = 4
ten-to-the-6 =
    { COUNT($amount) ->
        [one] { $amount } Million
       *[other] { $amount } Millionen
    }
ten-to-the-9 =
    { COUNT($amount) ->
        [one] { $amount } Milliarde
       *[other] { $amount } Milliarden
    }
ten-to-the-12 =
    { COUNT($amount) ->
        [one] { $amount } Billion
       *[other] { $amount } Billionen
    }
ten-to-the-15 =
    { COUNT($amount) ->
        [one] { $amount } Billiarde
       *[other] { $amount } Billiarden
    }
ten-to-the-18 =
    { COUNT($amount) ->
        [one] { $amount } Trillion
       *[other] { $amount } Trillionen
    }
ten-to-the-21 =
    { COUNT($amount) ->
        [one] { $amount } Trilliarde
       *[other] { $amount } Trilliarden
    }
ten-to-the-24 =
    { COUNT($amount) ->
        [one] { $amount } Quadrillion
       *[other] { $amount } Quadrillionen
    }
ten-to-the-27 =
    { COUNT($amount) ->
        [one] { $amount } Quadrilliarde
       *[other] { $amount } Quadrilliarden
    }
ten-to-the-30 =
    { COUNT($amount) ->
        [one] { $amount } Quintillion
       *[other] { $amount } Quintillionen
    }
ten-to-the-33 =
    { COUNT($amount) ->
        [one] { $amount } Quintilliarde
       *[other] { $amount } Quintilliarden
    }
ten-to-the-36 =
    { COUNT($amount) ->
        [one] { $amount } Sextillion
       *[other] { $amount } Sextillionen
    }
ten-to-the-6-briefly = { $amount } Mio.
ten-to-the-9-briefly = { $amount } Mrd.
words-for-seconds = Sekunde Sekunden Sek Sek.
words-for-minutes = Minute Minuten Min Min.
words-for-hours = Stunde Stunden Std Std.
words-for-days = Tag Tage Tagen
words-for-weeks = Woche Wochen
words-for-months = Monat Monate Monaten
words-for-years = Jahr Jahre Jahren
words-for-centuries = Jahrhundert Jahrhunderte Jahrhunderten
words-for-thousand = tausend Tsd Tsd.
words-for-one = ein eine einem einen einer eins
words-between-numbers = und
number-is-ambiguous = { $text } kann zwei verschiedene Zahlen bedeuten; schreibe nur Ziffern, ohne Zeichen zwischen den Tausendern
