under-a-nanosecond = moins d’une nanoseconde
n-moves =
    { COUNT($moves) ->
        [one] { $moves } coup
        [large] { $moves } de coups
       *[other] { $moves } coups
    }
n-discs =
    { COUNT($discs) ->
        [one] { $discs } disque
        [large] { $discs } de disques
       *[other] { $discs } disques
    }
n-pairs =
    { COUNT($pairs) ->
        [one] { $pairs } paire
        [large] { $pairs } de paires
       *[other] { $pairs } paires
    }
n-pillars =
    { COUNT($pillars) ->
        [one] { $pillars } tige
        [large] { $pillars } de tiges
       *[other] { $pillars } tiges
    }
n-shots =
    { COUNT($shots) ->
        [one] { $shots } plan
        [large] { $shots } de plans
       *[other] { $shots } plans
    }
n-lines =
    { COUNT($lines) ->
        [one] { $lines } ligne
        [large] { $lines } de lignes
       *[other] { $lines } lignes
    }
n-calls =
    { COUNT($calls) ->
        [one] { $calls } appel
        [large] { $calls } d’appels
       *[other] { $calls } appels
    }
n-levels =
    { COUNT($levels) ->
        [one] { $levels } niveau
        [large] { $levels } de niveaux
       *[other] { $levels } niveaux
    }
n-steps =
    { COUNT($steps) ->
        [one] { $steps } pas
        [large] { $steps } de pas
       *[other] { $steps } pas
    }
n-nanoseconds =
    { COUNT($nanoseconds) ->
        [one] { $nanoseconds } nanoseconde
        [large] { $nanoseconds } de nanosecondes
       *[other] { $nanoseconds } nanosecondes
    }
n-microseconds =
    { COUNT($microseconds) ->
        [one] { $microseconds } microseconde
        [large] { $microseconds } de microsecondes
       *[other] { $microseconds } microsecondes
    }
n-milliseconds =
    { COUNT($milliseconds) ->
        [one] { $milliseconds } milliseconde
        [large] { $milliseconds } de millisecondes
       *[other] { $milliseconds } millisecondes
    }
n-seconds =
    { COUNT($seconds) ->
        [one] { $seconds } seconde
        [large] { $seconds } de secondes
       *[other] { $seconds } secondes
    }
n-minutes =
    { COUNT($minutes) ->
        [one] { $minutes } minute
        [large] { $minutes } de minutes
       *[other] { $minutes } minutes
    }
n-hours =
    { COUNT($hours) ->
        [one] { $hours } heure
        [large] { $hours } d’heures
       *[other] { $hours } heures
    }
n-days =
    { COUNT($days) ->
        [one] { $days } jour
        [large] { $days } de jours
       *[other] { $days } jours
    }
n-years =
    { COUNT($years) ->
        [one] { $years } an
        [large] { $years } d’années
       *[other] { $years } ans
    }
minutes-and-seconds = { n-minutes } { n-seconds }
hours-and-minutes = { n-hours } { n-minutes }
days-and-hours = { n-days } { n-hours }
moves-per-second = { n-moves } par seconde
steps-per-second = { n-steps } par seconde
speed-briefly = { $speed }/s
presumed-count = { n-moves } (minimum présumé)
film-summary = { n-shots }, { $length }
month-name =
    { $month ->
        [jan] janvier
        [feb] février
        [mar] mars
        [apr] avril
        [may] mai
        [jun] juin
        [jul] juillet
        [aug] août
        [sep] septembre
        [oct] octobre
        [nov] novembre
       *[dec] décembre
    }
n-frames =
    { COUNT($frames) ->
        [one] { $frames } image
        [large] { $frames } d’images
       *[other] { $frames } images
    }
n-pictures =
    { COUNT($pictures) ->
        [one] { $pictures } image
        [large] { $pictures } d’images
       *[other] { $pictures } images
    }
n-files =
    { COUNT($files) ->
        [one] { $files } fichier
        [large] { $files } de fichiers
       *[other] { $files } fichiers
    }
