under-a-nanosecond = menos de un nanosegundo
n-moves =
    { COUNT($moves) ->
        [one] { $moves } movimiento
        [large] { $moves } de movimientos
       *[other] { $moves } movimientos
    }
n-discs =
    { COUNT($discs) ->
        [one] { $discs } disco
        [large] { $discs } de discos
       *[other] { $discs } discos
    }
n-pairs =
    { COUNT($pairs) ->
        [one] { $pairs } par
        [large] { $pairs } de pares
       *[other] { $pairs } pares
    }
n-pillars =
    { COUNT($pillars) ->
        [one] { $pillars } poste
        [large] { $pillars } de postes
       *[other] { $pillars } postes
    }
n-shots =
    { COUNT($shots) ->
        [one] { $shots } escena
        [large] { $shots } de escenas
       *[other] { $shots } escenas
    }
n-lines =
    { COUNT($lines) ->
        [one] { $lines } línea
        [large] { $lines } de líneas
       *[other] { $lines } líneas
    }
n-calls =
    { COUNT($calls) ->
        [one] { $calls } llamada
        [large] { $calls } de llamadas
       *[other] { $calls } llamadas
    }
n-levels =
    { COUNT($levels) ->
        [one] { $levels } nivel
        [large] { $levels } de niveles
       *[other] { $levels } niveles
    }
n-steps =
    { COUNT($steps) ->
        [one] { $steps } paso
        [large] { $steps } de pasos
       *[other] { $steps } pasos
    }
n-nanoseconds =
    { COUNT($nanoseconds) ->
        [one] { $nanoseconds } nanosegundo
        [large] { $nanoseconds } de nanosegundos
       *[other] { $nanoseconds } nanosegundos
    }
n-microseconds =
    { COUNT($microseconds) ->
        [one] { $microseconds } microsegundo
        [large] { $microseconds } de microsegundos
       *[other] { $microseconds } microsegundos
    }
n-milliseconds =
    { COUNT($milliseconds) ->
        [one] { $milliseconds } milisegundo
        [large] { $milliseconds } de milisegundos
       *[other] { $milliseconds } milisegundos
    }
n-seconds =
    { COUNT($seconds) ->
        [one] { $seconds } segundo
        [large] { $seconds } de segundos
       *[other] { $seconds } segundos
    }
n-minutes =
    { COUNT($minutes) ->
        [one] { $minutes } minuto
        [large] { $minutes } de minutos
       *[other] { $minutes } minutos
    }
n-hours =
    { COUNT($hours) ->
        [one] { $hours } hora
        [large] { $hours } de horas
       *[other] { $hours } horas
    }
n-days =
    { COUNT($days) ->
        [one] { $days } día
        [large] { $days } de días
       *[other] { $days } días
    }
n-years =
    { COUNT($years) ->
        [one] { $years } año
        [large] { $years } de años
       *[other] { $years } años
    }
n-frames =
    { COUNT($frames) ->
        [one] { $frames } fotograma
        [large] { $frames } de fotogramas
       *[other] { $frames } fotogramas
    }
n-pictures =
    { COUNT($pictures) ->
        [one] { $pictures } imagen
        [large] { $pictures } de imágenes
       *[other] { $pictures } imágenes
    }
n-files =
    { COUNT($files) ->
        [one] { $files } archivo
        [large] { $files } de archivos
       *[other] { $files } archivos
    }
minutes-and-seconds = { n-minutes } y { n-seconds }
hours-and-minutes = { n-hours } y { n-minutes }
days-and-hours = { n-days } y { n-hours }
moves-per-second = { n-moves } por segundo
steps-per-second = { n-steps } por segundo
speed-briefly = { $speed }/s
presumed-count = { n-moves } (se supone óptimo)
film-summary = { n-shots }, { $length }
month-name =
    { $month ->
        [jan] enero
        [feb] febrero
        [mar] marzo
        [apr] abril
        [may] mayo
        [jun] junio
        [jul] julio
        [aug] agosto
        [sep] septiembre
        [oct] octubre
        [nov] noviembre
       *[dec] diciembre
    }
