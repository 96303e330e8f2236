under-a-nanosecond = menos de um nanossegundo
n-moves =
    { COUNT($moves) ->
        [0] { $moves } movimentos
        [one] { $moves } movimento
        [large] { $moves } de movimentos
       *[other] { $moves } movimentos
    }
n-discs =
    { COUNT($discs) ->
        [0] { $discs } discos
        [one] { $discs } disco
        [large] { $discs } de discos
       *[other] { $discs } discos
    }
n-pairs =
    { COUNT($pairs) ->
        [0] { $pairs } pares
        [one] { $pairs } par
        [large] { $pairs } de pares
       *[other] { $pairs } pares
    }
n-pillars =
    { COUNT($pillars) ->
        [0] { $pillars } pinos
        [one] { $pillars } pino
        [large] { $pillars } de pinos
       *[other] { $pillars } pinos
    }
n-shots =
    { COUNT($shots) ->
        [0] { $shots } cenas
        [one] { $shots } cena
        [large] { $shots } de cenas
       *[other] { $shots } cenas
    }
n-lines =
    { COUNT($lines) ->
        [0] { $lines } linhas
        [one] { $lines } linha
        [large] { $lines } de linhas
       *[other] { $lines } linhas
    }
n-calls =
    { COUNT($calls) ->
        [0] { $calls } chamadas
        [one] { $calls } chamada
        [large] { $calls } de chamadas
       *[other] { $calls } chamadas
    }
n-levels =
    { COUNT($levels) ->
        [0] { $levels } níveis
        [one] { $levels } nível
        [large] { $levels } de níveis
       *[other] { $levels } níveis
    }
n-steps =
    { COUNT($steps) ->
        [0] { $steps } passos
        [one] { $steps } passo
        [large] { $steps } de passos
       *[other] { $steps } passos
    }
n-nanoseconds =
    { COUNT($nanoseconds) ->
        [0] { $nanoseconds } nanossegundos
        [one] { $nanoseconds } nanossegundo
        [large] { $nanoseconds } de nanossegundos
       *[other] { $nanoseconds } nanossegundos
    }
n-microseconds =
    { COUNT($microseconds) ->
        [0] { $microseconds } microssegundos
        [one] { $microseconds } microssegundo
        [large] { $microseconds } de microssegundos
       *[other] { $microseconds } microssegundos
    }
n-milliseconds =
    { COUNT($milliseconds) ->
        [0] { $milliseconds } milissegundos
        [one] { $milliseconds } milissegundo
        [large] { $milliseconds } de milissegundos
       *[other] { $milliseconds } milissegundos
    }
n-seconds =
    { COUNT($seconds) ->
        [0] { $seconds } segundos
        [one] { $seconds } segundo
        [large] { $seconds } de segundos
       *[other] { $seconds } segundos
    }
n-minutes =
    { COUNT($minutes) ->
        [0] { $minutes } minutos
        [one] { $minutes } minuto
        [large] { $minutes } de minutos
       *[other] { $minutes } minutos
    }
n-hours =
    { COUNT($hours) ->
        [0] { $hours } horas
        [one] { $hours } hora
        [large] { $hours } de horas
       *[other] { $hours } horas
    }
n-days =
    { COUNT($days) ->
        [0] { $days } dias
        [one] { $days } dia
        [large] { $days } de dias
       *[other] { $days } dias
    }
n-years =
    { COUNT($years) ->
        [0] { $years } anos
        [one] { $years } ano
        [large] { $years } de anos
       *[other] { $years } anos
    }
minutes-and-seconds = { n-minutes } e { n-seconds }
hours-and-minutes = { n-hours } e { n-minutes }
days-and-hours = { n-days } e { n-hours }
moves-per-second = { n-moves } por segundo
steps-per-second = { n-steps } por segundo
speed-briefly = { $speed }/s
presumed-count = { n-moves } (supostamente ótimo)
film-summary = { n-shots }, { $length }
month-name =
    { $month ->
        [jan] janeiro
        [feb] fevereiro
        [mar] março
        [apr] abril
        [may] maio
        [jun] junho
        [jul] julho
        [aug] agosto
        [sep] setembro
        [oct] outubro
        [nov] novembro
       *[dec] dezembro
    }
n-frames =
    { COUNT($frames) ->
        [0] { $frames } quadros
        [one] { $frames } quadro
        [large] { $frames } de quadros
       *[other] { $frames } quadros
    }
n-pictures =
    { COUNT($pictures) ->
        [0] { $pictures } imagens
        [one] { $pictures } imagem
        [large] { $pictures } de imagens
       *[other] { $pictures } imagens
    }
n-files =
    { COUNT($files) ->
        [0] { $files } arquivos
        [one] { $files } arquivo
        [large] { $files } de arquivos
       *[other] { $files } arquivos
    }
