under-a-nanosecond = unter einer Nanosekunde
n-moves =
    { COUNT($moves) ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
n-discs =
    { COUNT($discs) ->
        [one] { $discs } Scheibe
       *[other] { $discs } Scheiben
    }
n-pairs =
    { COUNT($pairs) ->
        [one] { $pairs } Paar
       *[other] { $pairs } Paare
    }
n-pillars =
    { COUNT($pillars) ->
        [one] { $pillars } Stab
       *[other] { $pillars } Stäbe
    }
n-shots =
    { COUNT($shots) ->
        [one] { $shots } Szene
       *[other] { $shots } Szenen
    }
n-lines =
    { COUNT($lines) ->
        [one] { $lines } Zeile
       *[other] { $lines } Zeilen
    }
n-calls =
    { COUNT($calls) ->
        [one] { $calls } Aufruf
       *[other] { $calls } Aufrufe
    }
n-levels =
    { COUNT($levels) ->
        [one] { $levels } Ebene
       *[other] { $levels } Ebenen
    }
n-steps =
    { COUNT($steps) ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritte
    }
n-nanoseconds =
    { COUNT($nanoseconds) ->
        [one] { $nanoseconds } Nanosekunde
       *[other] { $nanoseconds } Nanosekunden
    }
n-microseconds =
    { COUNT($microseconds) ->
        [one] { $microseconds } Mikrosekunde
       *[other] { $microseconds } Mikrosekunden
    }
n-milliseconds =
    { COUNT($milliseconds) ->
        [one] { $milliseconds } Millisekunde
       *[other] { $milliseconds } Millisekunden
    }
n-seconds =
    { COUNT($seconds) ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }
n-minutes =
    { COUNT($minutes) ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
n-hours =
    { COUNT($hours) ->
        [one] { $hours } Stunde
       *[other] { $hours } Stunden
    }
n-days =
    { COUNT($days) ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
n-years =
    { COUNT($years) ->
        [one] { $years } Jahr
       *[other] { $years } Jahre
    }
minutes-and-seconds = { n-minutes } { n-seconds }
hours-and-minutes = { n-hours } { n-minutes }
days-and-hours = { n-days } { n-hours }
moves-per-second = { n-moves } pro Sekunde
steps-per-second = { n-steps } pro Sekunde
speed-briefly = { $speed }/s
presumed-count = { n-moves } (vermutlich optimal)
film-summary = { n-shots }, { $length }
month-name =
    { $month ->
        [jan] Januar
        [feb] Februar
        [mar] März
        [apr] April
        [may] Mai
        [jun] Juni
        [jul] Juli
        [aug] August
        [sep] September
        [oct] Oktober
        [nov] November
       *[dec] Dezember
    }
n-frames =
    { COUNT($frames) ->
        [one] { $frames } Einzelbild
       *[other] { $frames } Einzelbilder
    }
n-pictures =
    { COUNT($pictures) ->
        [one] { $pictures } Bild
       *[other] { $pictures } Bilder
    }
n-files =
    { COUNT($files) ->
        [one] { $files } Datei
       *[other] { $files } Dateien
    }
