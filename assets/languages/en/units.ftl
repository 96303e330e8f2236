# Counts and times. A number arrives as text, since it may be past 2⁵³, and COUNT gives its plural form.
# Beside those of the language there is the form [large], for whole millions and for a number that has a name.
# Other messages refer to these, and pass their own argument of the same name.

under-a-nanosecond = under a nanosecond
n-moves =
    { COUNT($moves) ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
n-discs =
    { COUNT($discs) ->
        [one] { $discs } disc
       *[other] { $discs } discs
    }
n-pairs =
    { COUNT($pairs) ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    }
n-pillars =
    { COUNT($pillars) ->
        [one] { $pillars } pillar
       *[other] { $pillars } pillars
    }
n-shots =
    { COUNT($shots) ->
        [one] { $shots } shot
       *[other] { $shots } shots
    }
n-lines =
    { COUNT($lines) ->
        [one] { $lines } line
       *[other] { $lines } lines
    }
n-calls =
    { COUNT($calls) ->
        [one] { $calls } call
       *[other] { $calls } calls
    }
n-levels =
    { COUNT($levels) ->
        [one] { $levels } level
       *[other] { $levels } levels
    }
n-steps =
    { COUNT($steps) ->
        [one] { $steps } step
       *[other] { $steps } steps
    }
n-nanoseconds =
    { COUNT($nanoseconds) ->
        [one] { $nanoseconds } nanosecond
       *[other] { $nanoseconds } nanoseconds
    }
n-microseconds =
    { COUNT($microseconds) ->
        [one] { $microseconds } microsecond
       *[other] { $microseconds } microseconds
    }
n-milliseconds =
    { COUNT($milliseconds) ->
        [one] { $milliseconds } millisecond
       *[other] { $milliseconds } milliseconds
    }
n-seconds =
    { COUNT($seconds) ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }
n-minutes =
    { COUNT($minutes) ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
n-hours =
    { COUNT($hours) ->
        [one] { $hours } hour
       *[other] { $hours } hours
    }
n-days =
    { COUNT($days) ->
        [one] { $days } day
       *[other] { $days } days
    }
n-years =
    { COUNT($years) ->
        [one] { $years } year
       *[other] { $years } years
    }
minutes-and-seconds = { n-minutes } { n-seconds }
hours-and-minutes = { n-hours } { n-minutes }
days-and-hours = { n-days } { n-hours }
moves-per-second = { n-moves } a second
steps-per-second = { n-steps } a second
speed-briefly = { $speed }/s
presumed-count = { n-moves } (presumed optimal)
film-summary = { n-shots }, { $length }
month-name =
    { $month ->
        [jan] January
        [feb] February
        [mar] March
        [apr] April
        [may] May
        [jun] June
        [jul] July
        [aug] August
        [sep] September
        [oct] October
        [nov] November
       *[dec] December
    }
n-frames =
    { COUNT($frames) ->
        [one] { $frames } frame
       *[other] { $frames } frames
    }
n-pictures =
    { COUNT($pictures) ->
        [one] { $pictures } picture
       *[other] { $pictures } pictures
    }
n-files =
    { COUNT($files) ->
        [one] { $files } file
       *[other] { $files } files
    }
