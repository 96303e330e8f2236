formula-magnetic-count = M(n, faces)
formula-bicolour-count = B(n, tarefa)
formula-magnetic = mínimo de k + ∑ M(n−1, faces)
formula-bicolour = mínimo de k + c·G(n−1) + B(n−1, sua tarefa)
recursion = Código e pilha de chamadas
tree-of-calls = Árvore de chamadas
counting-in-binary = Contando em binário
counting-in-ternary = Contando em ternário
counting-the-moves = Contando os movimentos
every-position = Todas as posições
moves-against-discs = Movimentos × discos
at-the-monks-pace = A um movimento por segundo
the-tale = A história
no-recursion = Não há recursão para mostrar: estes movimentos foram feitos à mão, lidos de uma lista ou achados por busca.
base-case-met = Caso base: sem discos, nada a fazer
three-pillars-only = O triângulo só vale para três pinos.
finish-in = Acabar em
a-minute = um minuto
an-hour = uma hora
a-lifetime = uma vida
short-story = Em um templo, monges levam 64 discos de ouro de uma agulha a outra. Quando o último pousar, o mundo acabará.
code-signature = levar n discos, origem → destino:
story = Em um templo de Benares, conta Édouard Lucas, três agulhas de diamante se erguem de uma placa de bronze. Na criação, Brahma pôs 64 discos de ouro em uma delas. Dia e noite, os monges os levam para outra. Quando o último disco pousar, o mundo acabará.
milestone-day = Um dia
milestone-lifetime = Uma vida
milestone-history = A história
milestone-earth = A Terra
milestone-universe = O universo
milestone-last-move = O fim
because-three-steps = afastar, o maior, recolocar
because-add-one = some 1 aos dois lados
because-again = o mesmo de novo, até 0
because-no-discs = sem discos, sem movimentos
because-take-one = tire o 1 somado
because-twins = afastar, os gêmeos, recolocar
because-four-carries = quatro viagens refazem a ordem
because-doubled = pela torre dupla
because-faces = o melhor caminho, conforme as faces
because-pairs = o melhor caminho, par a par
no-colours = O triângulo não tem lugar para cores.
because-twice = cada movimento clássico, duas vezes
because-classic = pela torre clássica
because-multiply = multiplique
because-five-steps = três viagens, dois movimentos
because-one-round = um passo no ciclo
because-two-round = dois passos no ciclo
because-park = afaste k discos, com o melhor k
because-allowed = se a → b é permitido
because-forbidden = se não é
because-this-tower = para esta torre
because-search = por busca
because-recurrence = pela recorrência
column-discs = Discos
column-moves = Movimentos
column-time = Tempo
digit-names-disc = O dígito que sobe é o disco que se move
digit-names-disc-briefly = O dígito que sobe é o disco
digits-name-nothing = Neste jogo os dígitos não indicam o disco
digits-name-nothing-briefly = Aqui o dígito não é o disco
code-if-no-discs = se n é 0:
code-do-nothing = não faça nada
code-if-allowed = se origem → destino é permitido:
code-else = senão:
code-park = leve k do topo, origem → auxiliar
code-carry-rest = leve o resto, sem o auxiliar
code-fetch = leve k do topo, auxiliar → destino
code-by-the-faces = pelo menor caminho que as faces permitem:
code-carry-magnets = leve n − 1 discos, ou
code-move-magnet = mova o disco n e vire-o
code-carry =
    leve n − 1, { $from ->
        [source] { role-source }
        [target] { role-target }
        [spare] { role-spare }
       *[other] { $from }
    } → { $to ->
        [source] { role-source }
        [target] { role-target }
        [spare] { role-spare }
       *[other] { $to }
    }
code-move =
    mova disco n, { $from ->
        [source] { role-source }
        [target] { role-target }
        [spare] { role-spare }
       *[other] { $from }
    } → { $to ->
        [source] { role-source }
        [target] { role-target }
        [spare] { role-spare }
       *[other] { $to }
    }
one-disc = disco { $disc }
range-of-discs = discos { $first }–{ $last }
carry = levar { $discs } de { $from } para { $to }
carry-by-way-of = { carry } usando { $via }
carry-briefly = levar { $count }, { $from } → { $to }
called = Chamada: { carry }
returned-idle = Retorno, sem movimentos
returned = Retorno: { $discs } em { n-moves }
folded-levels = … { n-levels } …
follow-call = Seguir a chamada { $number }
go-to-call = Ir ao nível { $level }, no movimento { $first_move }
focus-on = Ampliar ou reduzir: { LOWER($view) }
digit-goes-up = Contagem { $count }: o dígito { $disc } sobe, e o disco { $disc } se move
digit-goes-up-briefly = Sobe o dígito { $disc }: vai o disco { $disc }
digit-went-up = Contagem { $count }: o dígito { $disc } subiu, e o disco { $disc } se moveu
digit-went-up-briefly = Subiu o dígito { $disc }: foi o disco { $disc }
points-of-largest = Cada ponto é a posição dos { $sizes } maiores tamanhos
points-of-largest-briefly = Os { $sizes } maiores tamanhos
points-of-twins = Cada ponto é uma posição com os gêmeos juntos
points-of-twins-briefly = Com os gêmeos juntos
points-and-lines = Cada ponto é uma posição; cada linha, um movimento
points-and-lines-briefly = Linhas são movimentos
ages-of-the-universe = { $time }: { ages-of-the-universe-briefly }
ages-of-the-universe-briefly =
    { COUNT($ages) ->
        [1] { $ages } vez a idade do universo
        [large] { $ages } de vezes a idade do universo
       *[other] { $ages } vezes a idade do universo
    }
waits-at-line = linha { $line }
time-line = Cronologia das eras
age-in-words = Após { $time }: { $age }
milestone-red-giant = Sol gigante
milestone-white-dwarf = Anã branca
calls-on-the-stack = { n-calls } na pilha
call-returns = retorna
test-holds = sim
test-fails = não
hours-of-a-day = 24 horas
code-line = Linha { $number }: { $code }
running-line = Linha { $number }, em execução: { $code }
