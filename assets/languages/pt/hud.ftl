the-legend = A lenda
legend-pace = 64 discos, um movimento por segundo
in-the-monks-time = no ritmo dos monges, um por segundo
the-last-age = O último disco pousou
fewest-moves-left = Mínimo restante
unknown = não se sabe
no-way-found = nenhum caminho achado daqui
time-taken = Tempo gasto
time-to-start = Tempo até o início
time-to-finish = Tempo até o fim
your-moves = Seus movimentos
moves-played = Movimentos
presumed-optimal = supostamente ótimo
world-ends = E o mundo acaba.
how-to-play = Arraste um disco, toque em dois pinos ou digite as letras
how-to-play-by-touch = Arraste um disco ou toque em dois pinos
small-discs-follow = Os discos pequenos vão atrás
start = Início
you = Você
the-list = A lista
a-tie = Empate
nearly-there = Menos de 1 segundo
age-first-day = O primeiro dia
age-days = Os dias passam
age-first-lifetime = A primeira vida
age-generations = As gerações se sucedem
age-empires = Impérios surgem e caem
age-ice = O gelo vem e vai
age-hills = A cidade virou colinas
age-continents = Os continentes se deslocam
age-river = O rio vai secando
age-oceans = Os oceanos evaporaram
age-red-giant = O Sol vira uma gigante vermelha
age-nebula = O Sol perde suas camadas
age-white-dwarf = O Sol é uma anã branca
age-stars = As estrelas brilhantes se apagam
age-galaxies = As galáxias somem de vista
age-red-dwarfs = Só as anãs vermelhas brilham
after-time = Após { $time }
at-this-speed = Neste ritmo: { $time }
at-this-speed-briefly = Agora: { $time }
at-speed-briefly = a { $speed }/s
at-speed = a { $speed }
time-at-speed = { $time } a { $speed }
ends-today = acaba às { $time }
ends-tomorrow = acaba amanhã às { $time }
minimum-is = o mínimo é { $moves }
minimum-is-unknown = o mínimo é desconhecido
left-of-total =
    { COUNT($left) ->
        [1] falta { $left } de { $total }
       *[other] faltam { $left } de { $total }
    }
moves-left =
    { COUNT($left) ->
        [1] falta { $left }
       *[other] faltam { $left }
    }
last-move = O disco { $disc } foi de { $from } para { $to }
leap = { $discs } de { $from } para { $to }, em bloco: { n-moves }
next-move-is = Mova o disco { $disc } de { $from } para { $to }
one-move = Movimento { $number }
range-of-moves = Movimentos { $first } a { $last }
hint-is = Dica: mova o disco { $disc } de { $from } para { $to }
where-does-it-go = Para onde vai o disco { $disc }?
solved-in = Resolvido em { n-moves }
monks-progress = Desde { $year }, os discos 1 a { $discs } já se moveram.
monks-progress-and-next = { monks-progress } A vez do disco { $next } chega em { $day } de { month-name } de { $next_year }, às { $time } UTC.
numbered-move = { $number }. Disco { $disc } de { $from } para { $to }
shot-label = Cena { $number } · { $time }
won-by = Venceu por { n-moves }
behind-by = Terminou, { $moves } atrás
part-of = { $played } de { $total }
time-to-go = mais { $time }
legend-briefly = Os 64 discos da lenda
leap-without-count = { $discs } de { $from } para { $to }, em bloco
role-source = origem
role-target = destino
role-spare = auxiliar
discs-have-moved =
    { COUNT($discs) ->
        [1] { n-discs } já se moveu
       *[other] { n-discs } já se moveram
    }
role-source-briefly = orig
role-target-briefly = dest
role-spare-briefly = aux
