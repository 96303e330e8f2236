narrator-voice = es_ES-davefx-medium

decimal-separator = ,
group-separator = .
fewest-grouped-digits = 5

ten-to-the-6 =
    { COUNT($amount) ->
        [one] { $amount } millón
       *[other] { $amount } millones
    }
ten-to-the-9 =
    { COUNT($amount) ->
        [one] mil millones
       *[other] { $amount } mil millones
    }
ten-to-the-12 =
    { COUNT($amount) ->
        [one] { $amount } billón
       *[other] { $amount } billones
    }
ten-to-the-15 =
    { COUNT($amount) ->
        [one] mil billones
       *[other] { $amount } mil billones
    }
ten-to-the-18 =
    { COUNT($amount) ->
        [one] { $amount } trillón
       *[other] { $amount } trillones
    }
ten-to-the-21 =
    { COUNT($amount) ->
        [one] mil trillones
       *[other] { $amount } mil trillones
    }
ten-to-the-24 =
    { COUNT($amount) ->
        [one] { $amount } cuatrillón
       *[other] { $amount } cuatrillones
    }
ten-to-the-27 =
    { COUNT($amount) ->
        [one] mil cuatrillones
       *[other] { $amount } mil cuatrillones
    }
ten-to-the-30 =
    { COUNT($amount) ->
        [one] { $amount } quintillón
       *[other] { $amount } quintillones
    }
ten-to-the-33 =
    { COUNT($amount) ->
        [one] mil quintillones
       *[other] { $amount } mil quintillones
    }
ten-to-the-36 =
    { COUNT($amount) ->
        [one] { $amount } sextillón
       *[other] { $amount } sextillones
    }
ten-to-the-9-briefly =
    { COUNT($amount) ->
        [one] mil M
       *[other] { $amount } mil M
    }

words-for-seconds = segundo segundos seg segs
words-for-minutes = minuto minutos min mins
words-for-hours = hora horas hr hrs
words-for-days = día días dia dias
words-for-weeks = semana semanas
words-for-months = mes meses
words-for-years = año años ano anos
words-for-centuries = siglo siglos
words-for-thousand = mil
words-for-one = un una uno
words-between-numbers = y de
number-is-ambiguous = { $text } puede leerse como dos números distintos; escríbelo solo con cifras, sin separar los miles
