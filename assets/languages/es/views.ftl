formula-magnetic-count = M(n, caras)
formula-bicolour-count = B(n, tarea)
formula-magnetic = menor valor de k + ∑ M(n−1, caras)
formula-bicolour = menor valor de k + c·G(n−1) + B(n−1, subtarea)
recursion = Código y pila de llamadas
tree-of-calls = Árbol de llamadas
counting-in-binary = Contar en binario
counting-in-ternary = Contar en ternario
counting-the-moves = Contar los movimientos
every-position = Todas las posiciones
moves-against-discs = Movimientos según los discos
at-the-monks-pace = A un movimiento por segundo
the-tale = El relato
no-recursion = No hay recursión que mostrar: estos movimientos se hicieron a mano, vienen de una lista o se hallaron con una búsqueda.
base-case-met = Caso base: sin discos, nada que hacer
three-pillars-only = El triángulo solo vale para tres postes.
finish-in = Acabar en
a-minute = un minuto
an-hour = una hora
a-lifetime = una vida
short-story = En un templo, unos monjes llevan 64 discos de oro de una aguja a otra. Al posarse el último, se acabará el mundo.
code-signature = para llevar n discos de origen a destino:
story = En un templo de Benarés, cuenta Édouard Lucas, se alzan tres agujas de diamante sobre una placa de latón. Al crear el mundo, Brahma ensartó en una 64 discos de oro. Los monjes los llevan a otra día y noche y, cuando se pose el último, se acabará el mundo.
milestone-day = Un día
milestone-lifetime = Una vida
milestone-history = La historia
milestone-earth = La Tierra
milestone-universe = El universo
milestone-last-move = El fin
because-three-steps = apartar, el mayor, volver encima
because-add-one = sumar 1 a ambos lados
because-again = lo mismo, hasta llegar a 0
because-no-discs = sin discos no hay movimientos
because-take-one = restar el 1 sumado
because-twins = apartar, los gemelos, volver encima
because-four-carries = cuatro viajes reponen el orden
because-doubled = la cuenta de la doble
because-faces = lo más corto, según las caras
because-pairs = lo más corto, par a par
no-colours = En el triángulo no caben los colores.
because-twice = cada movimiento clásico, dos veces
because-classic = la cuenta de la clásica
because-multiply = desarrollar
because-five-steps = tres viajes, dos movimientos
because-one-round = un paso del ciclo
because-two-round = dos pasos del ciclo
because-park = apartar k discos, con el mejor k
because-allowed = si se permite a → b
because-forbidden = si no se permite
because-this-tower = para esta torre
because-search = por búsqueda
because-recurrence = por la recurrencia
column-discs = Discos
column-moves = Movimientos
column-time = Tiempo
digit-names-disc = El dígito que sube es el disco que se mueve
digit-names-disc-briefly = El dígito que sube da el disco
digits-name-nothing = En este puzle los dígitos no indican el disco
digits-name-nothing-briefly = Aquí los dígitos no dan el disco
code-if-no-discs = si n es 0:
code-do-nothing = no hacer nada
code-if-allowed = si se permite de origen a destino:
code-else = si no:
code-park = llevar k de origen a auxiliar
code-carry-rest = llevar el resto sin usar auxiliar
code-fetch = llevar k de auxiliar a destino
code-by-the-faces = por el camino más corto según las caras:
code-carry-magnets = llevar n − 1 discos, o
code-move-magnet = mover el disco n y voltearlo
code-carry =
    llevar n − 1 de { $from ->
        [source] { role-source }
        [target] { role-target }
        [spare] { role-spare }
       *[other] { $from }
    } a { $to ->
        [source] { role-source }
        [target] { role-target }
        [spare] { role-spare }
       *[other] { $to }
    }
code-move =
    mover disco n de { $from ->
        [source] { role-source }
        [target] { role-target }
        [spare] { role-spare }
       *[other] { $from }
    } a { $to ->
        [source] { role-source }
        [target] { role-target }
        [spare] { role-spare }
       *[other] { $to }
    }
one-disc = disco { $disc }
range-of-discs = discos { $first }–{ $last }
carry = llevar { $discs } de { $from } a { $to }
carry-by-way-of = { carry } usando { $via }
carry-briefly = llevar { $count } de { $from } a { $to }
called = Llamada: { carry }
returned-idle = Retorno sin mover nada
returned = Retorno: { $discs } en { n-moves }
folded-levels = … { n-levels } …
follow-call = Seguir la llamada { $number }
go-to-call = Ir al nivel { $level } en el movimiento { $first_move }
focus-on = Ampliar o reducir «{ $view }»
digit-goes-up = Número { $count }: sube el dígito { $disc } y se mueve el disco { $disc }
digit-goes-up-briefly = Sube el dígito { $disc }: va el disco { $disc }
digit-went-up = Número { $count }: subió el dígito { $disc } y se movió el disco { $disc }
digit-went-up-briefly = Subió el dígito { $disc }: fue el disco { $disc }
points-of-largest = Cada punto indica dónde están los { $sizes } tamaños mayores
points-of-largest-briefly = Los { $sizes } tamaños mayores
points-of-twins = Cada punto es una posición con los gemelos juntos
points-of-twins-briefly = Con los gemelos juntos
points-and-lines = Cada punto es una posición; cada línea, un movimiento
points-and-lines-briefly = Cada línea, un movimiento
ages-of-the-universe = { $time }: { ages-of-the-universe-briefly }
ages-of-the-universe-briefly =
    { COUNT($ages) ->
        [one] { $ages } vez la edad del universo
        [large] { $ages } de veces la edad del universo
       *[other] { $ages } veces la edad del universo
    }
waits-at-line = línea { $line }
time-line = Cronología de las eras
age-in-words = Tras { $time }: { $age }
milestone-red-giant = Gigante roja
milestone-white-dwarf = Enana blanca
calls-on-the-stack = { n-calls } en la pila
call-returns = retorna
test-holds = sí
test-fails = no
hours-of-a-day = 24 horas
code-line = Línea { $number }: { $code }
running-line = Línea { $number }, en ejecución: { $code }
