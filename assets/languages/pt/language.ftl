narrator-voice = pt_BR-faber-medium

decimal-separator = ,
group-separator = .
fewest-grouped-digits = 4

ten-to-the-6 =
    { COUNT($amount) ->
        [one] { $amount } milhão
       *[other] { $amount } milhões
    }
ten-to-the-9 =
    { COUNT($amount) ->
        [one] { $amount } bilhão
       *[other] { $amount } bilhões
    }
ten-to-the-12 =
    { COUNT($amount) ->
        [one] { $amount } trilhão
       *[other] { $amount } trilhões
    }
ten-to-the-15 =
    { COUNT($amount) ->
        [one] { $amount } quatrilhão
       *[other] { $amount } quatrilhões
    }
ten-to-the-18 =
    { COUNT($amount) ->
        [one] { $amount } quintilhão
       *[other] { $amount } quintilhões
    }
ten-to-the-21 =
    { COUNT($amount) ->
        [one] { $amount } sextilhão
       *[other] { $amount } sextilhões
    }
ten-to-the-24 =
    { COUNT($amount) ->
        [one] { $amount } septilhão
       *[other] { $amount } septilhões
    }
ten-to-the-27 =
    { COUNT($amount) ->
        [one] { $amount } octilhão
       *[other] { $amount } octilhões
    }
ten-to-the-30 =
    { COUNT($amount) ->
        [one] { $amount } nonilhão
       *[other] { $amount } nonilhões
    }
ten-to-the-33 =
    { COUNT($amount) ->
        [one] { $amount } decilhão
       *[other] { $amount } decilhões
    }
ten-to-the-36 =
    { COUNT($amount) ->
        [one] { $amount } undecilhão
       *[other] { $amount } undecilhões
    }
ten-to-the-9-briefly = { $amount } bi

words-for-seconds = segundo segundos seg segs
words-for-minutes = minuto minutos min mins
words-for-hours = hora horas hr hrs
words-for-days = dia dias
words-for-weeks = semana semanas
words-for-months = mês mes meses
words-for-years = ano anos
words-for-centuries = século séculos seculo seculos
words-for-thousand = mil
words-for-one = um uma
words-between-numbers = e de
number-is-ambiguous = { $text } pode indicar dois números diferentes; digite só com algarismos, sem separador de milhar
