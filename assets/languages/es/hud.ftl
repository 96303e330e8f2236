the-legend = La leyenda
legend-pace = 64 discos a un movimiento por segundo
in-the-monks-time = al ritmo de los monjes: uno por segundo
the-last-age = El último disco se ha posado
fewest-moves-left = Mínimo restante
unknown = se desconoce
no-way-found = no se halló camino desde aquí
time-taken = Tiempo empleado
time-to-start = Tiempo hasta el inicio
time-to-finish = Tiempo restante
your-moves = Tus movimientos
moves-played = Movimientos
presumed-optimal = se supone óptimo
world-ends = Y el mundo se acaba.
how-to-play = Arrastra un disco, toca dos postes o escribe sus letras
how-to-play-by-touch = Arrastra un disco o toca dos postes
small-discs-follow = Siguen los discos pequeños
start = Inicio
you = Tú
the-list = La lista
a-tie = Empate
nearly-there = Menos de un segundo
age-first-day = El primer día
age-days = Pasan los días
age-first-lifetime = La primera vida
age-generations = Pasan las generaciones
age-empires = Nacen y caen imperios
age-ice = Los hielos van y vienen
age-hills = La ciudad ya es solo colinas
age-continents = Los continentes se desplazan
age-river = El río se va secando
age-oceans = Los océanos se han evaporado
age-red-giant = El Sol se vuelve gigante roja
age-nebula = El Sol pierde sus capas
age-white-dwarf = El Sol es una enana blanca
age-stars = Se apagan las estrellas brillantes
age-galaxies = Las galaxias se pierden de vista
age-red-dwarfs = Solo brillan las enanas rojas
after-time = Tras { $time }
at-this-speed = A esta velocidad: { $time }
at-this-speed-briefly = Ahora: { $time }
at-speed-briefly = a { $speed }/s
at-speed = a { $speed }
time-at-speed = { $time } a { $speed }
ends-today = acaba a las { $time }
ends-tomorrow = acaba mañana, { $time }
minimum-is = el mínimo es { $moves }
minimum-is-unknown = se desconoce el mínimo
left-of-total =
    { COUNT($left) ->
        [one] falta { $left } de { $total }
       *[other] faltan { $left } de { $total }
    }
moves-left =
    { COUNT($left) ->
        [one] falta { $left }
       *[other] faltan { $left }
    }
last-move = El disco { $disc } pasó de { $from } a { $to }
leap = { $discs } de { $from } a { $to }, en bloque: { n-moves }
next-move-is = Mueve el disco { $disc } de { $from } a { $to }
one-move = Movimiento { $number }
range-of-moves = Movimientos { $first } a { $last }
hint-is = Pista: mueve el disco { $disc } de { $from } a { $to }
where-does-it-go = ¿Adónde va el disco { $disc }?
solved-in = Resuelto en { n-moves }
monks-progress = Desde { $year } se han movido los discos del 1 al { $discs }.
monks-progress-and-next = { monks-progress } El { $next } lo hará por primera vez el { $day } de { month-name } de { $next_year } a las { $time } UTC.
numbered-move = { $number }. Disco { $disc } de { $from } a { $to }
shot-label = Escena { $number } · { $time }
won-by = Gana por { n-moves }
behind-by = Llegó con { $moves } más
part-of = { $played } de { $total }
time-to-go = acaba en { $time }
legend-briefly = Leyenda: 64 discos
leap-without-count = { $discs } de { $from } a { $to }, en bloque
role-source = origen
role-target = destino
role-spare = auxiliar
discs-have-moved =
    { COUNT($discs) ->
        [one] { n-discs } movido hasta ahora
       *[other] { n-discs } movidos hasta ahora
    }
role-source-briefly = ori
role-target-briefly = des
role-spare-briefly = aux
