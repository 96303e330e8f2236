narrator-voice = fr_FR-siwis-medium

decimal-separator = ,
group-separator = {"\u202F"}
fewest-grouped-digits = 4

ten-to-the-6 =
    { COUNT($amount) ->
        [one] { $amount } million
       *[other] { $amount } millions
    }
ten-to-the-9 =
    { COUNT($amount) ->
        [one] { $amount } milliard
       *[other] { $amount } milliards
    }
ten-to-the-12 =
    { COUNT($amount) ->
        [one] { $amount } billion
       *[other] { $amount } billions
    }
ten-to-the-15 =
    { COUNT($amount) ->
        [one] { $amount } billiard
       *[other] { $amount } billiards
    }
ten-to-the-18 =
    { COUNT($amount) ->
        [one] { $amount } trillion
       *[other] { $amount } trillions
    }
ten-to-the-21 =
    { COUNT($amount) ->
        [one] { $amount } trilliard
       *[other] { $amount } trilliards
    }
ten-to-the-24 =
    { COUNT($amount) ->
        [one] { $amount } quadrillion
       *[other] { $amount } quadrillions
    }
ten-to-the-27 =
    { COUNT($amount) ->
        [one] { $amount } quadrilliard
       *[other] { $amount } quadrilliards
    }
ten-to-the-30 =
    { COUNT($amount) ->
        [one] { $amount } quintillion
       *[other] { $amount } quintillions
    }
ten-to-the-33 =
    { COUNT($amount) ->
        [one] { $amount } quintilliard
       *[other] { $amount } quintilliards
    }
ten-to-the-36 =
    { COUNT($amount) ->
        [one] { $amount } sextillion
       *[other] { $amount } sextillions
    }
ten-to-the-9-briefly = { $amount } Md

words-for-seconds = seconde secondes sec
words-for-minutes = minute minutes min mn
words-for-hours = heure heures
words-for-days = jour jours journée journées j
words-for-weeks = semaine semaines
words-for-months = mois
words-for-years = an ans année années annee annees
words-for-centuries = siècle siècles siecle siecles
words-for-thousand = mille millier milliers
words-for-one = un une
words-between-numbers = et de d'
number-is-ambiguous = { $text } peut désigner deux nombres différents ; écris-le en chiffres, sans signe entre les milliers
