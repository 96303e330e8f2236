ask-needs-section = { $place }: escreva a questão como uma seção [shot.ask], com question = "…" dentro
question-has-no-text = { $place }: uma questão precisa de enunciado, como em question = "Quantos movimentos?"
question-has-no-answer = { $place }: uma questão precisa de alternativas e uma resposta, de um número como resposta, de uma posição a alcançar ou de código
key-of-other-form = { $place }: uma questão com { $form } não tem { $key }; retire um dos dois
why-has-two-replies = { $place }: sem alternativas, why é o comentário da resposta certa e, se houver um segundo, o de qualquer resposta errada
question-id-twice = { $place }: uma questão anterior tem o id { $id }; dê outro a esta
choice-count = { $place }: uma questão tem de 2 a { $limit } alternativas, todas diferentes e nenhuma vazia
answer-is-no-choice = deve ser o número de uma alternativa, de 1 a { $count }, e não { $text }
answer-is-ambiguous = { $place }: answer = { $number } indica a alternativa número { $number }, mas o texto de outra é { $number }; acrescente uma palavra a cada alternativa, como em "{ $number } movimentos"
choices-need-answer = { $place }: diga qual é a alternativa certa, com answer = 1 a { $count }
one-for-each-choice = { $place }: { $key } precisa de um item para cada uma das { $count } alternativas, e tem { $given }; um item pode ser ""
answer-is-no-number = sem alternativas, a resposta é um número inteiro, e não { $text }
reply-to-right-number = { $place }: replies é para números errados; ponha o comentário do número certo em why
one-fill-for-each-blank = { $place }: fills precisa de uma palavra certa para cada ___; o número de lacunas é { $blanks }, e o de palavras, { $given }
fill-is-no-tile = { $place }: a palavra { $fill } de fills não está em tiles{ $hint }
blanks-or-solution = { $place }: code precisa ou de lacunas (___) com fills, ou de uma solution completa
blank-too-long = uma lacuna tem três sublinhados, e não mais
exercise-needs-tower = { $place }: o código é testado com torres inteiras; retire start e goal, ou acrescente cases
exercise-too-long = o código de uma questão pode ter até { $limit } linhas
too-many-in-question = { $place }: { $key } pode ter até { $limit } itens ou lacunas
key-needs-table = { $place }: { $key } é uma tabela, como em { $key } = {"{"} "6" = "…" {"}"}
needs-one-line = cada item deve ter uma só linha, e não pode ser vazio
question-over-program = não é possível mover discos em uma corrida nem na execução de um programa; ponha esta questão em uma cena com um único jogo comum
out-of-reach-within = o mínimo de movimentos até a posição é { $fewest }, então não dá para alcançá-la em { $text }
position-is-reached = os discos já estão lá; acrescente at = 0 à cena ou peça outra posição
position-is-too-far = a posição está a mais de { $limit } movimentos; dê à cena um until que termine nela
shot-ends-elsewhere = { $place }: os movimentos da cena não terminam na posição de reach; retire ou mude until ou moves

choice-number = { $number })
the-answer-is = A resposta é { $answer }.
answer-is-choice = Resposta: { $number })
answer-takes-moves = Resolve-se em { $moves }.
answer-is-fills = As lacunas são: { $fills }
reply-right = Certo!
reply-wrong = Ainda não.
reply-hint = Dica:
case-fails = { $call } dá { $found }, mas deveria dar { $wanted }.
exercise-needs-any-size = Resolve uma torre, mas não foi possível testar com outros números de discos. Passe o número à sua função como parâmetro, n.

record-is-damaged = não é um arquivo de progresso completo; salve-o de novo em “Aprender”
record-is-newer = foi salvo por uma versão mais nova do hanoi; use essa versão
with-this-many = Com { n-discs }: { $reason }
works-with = Funciona com { $sizes } discos.
already-there = os discos já estão onde devem estar
aim-is-ready = O disco { $disc } é o maior que precisa se mover, e nada o impede.
aim-at-move = Tente levar o disco { $disc } de { $from } para { $to }. Para isso, onde os outros devem estar? A próxima dica revela um movimento.
too-many-moves = Você chegou lá em { $moves }, mas há um caminho mais curto. Aperte “Reiniciar”.
solved-above-minimum = Você usou { $moves }. Dá para fazer com { $fewest }.
solved-with-hints = Você usou { $moves }, o mínimo possível. Para ganhar a terceira estrela, resolva sem que uma dica revele um movimento.
solved-in-minimum = Você usou { $moves }, o mínimo possível.
new-best = Você bateu o seu recorde, que era { $best }.
your-best = Seu recorde é { $best }.
units-of-answers = movimento movimentos jogada jogadas disco discos chamada chamadas passo passos vez vezes ano anos maneira maneiras jeito jeitos modo modos forma formas move moves disc discs disk disks call calls step steps times years
type-a-number = digite um número primeiro
entry-is-no-number = { $text } não é um número inteiro; digite um com algarismos, como 12
blank-is-empty = a lacuna { $number } ainda está vazia
one-word-for-each-blank = dê uma palavra para cada lacuna ({ $blanks } ao todo)
no-open-question = nenhuma questão aguarda resposta
moves-end-elsewhere = esses movimentos não terminam na posição pedida
n-stars = { $stars } de 3 estrelas
ruled-out = Você já tentou esta
check-answer = Conferir
your-answer = Sua resposta
show-the-answer = Ver a resposta
try-again = Tentar de novo
start-again = Recomeçar
continue = Continuar
next-unit = Próxima unidade
all-puzzles = Ver desafios
type-in-blank = Ou digite a lacuna { $number }
blank = Lacuna { $number }
blank-has-nothing = Vazia
blank-in-line = { $content }, na linha { $line }
key-choose = Responder com essa alternativa ou esse número
learn-recursion = Aprenda recursão
about-the-course = Um curso de oito unidades curtas. Você resolve, prevê e conserta, e no fim escreve a sua própria função.
course-is-done = Você concluiu o curso. Pode refazer qualquer unidade.
start-the-course = Começar o curso
continue-with-unit = Continuar na unidade { $number }
questions-answered =
    { COUNT($questions) ->
        [1] { $settled } de { $questions } questão
       *[other] { $settled } de { $questions } questões
    }
explore = Explorar
your-progress = Seu progresso
about-progress = Ele fica só neste dispositivo. Para entregá-lo, digite seu nome e salve-o em um arquivo.
your-name = Seu nome
save-progress = Salvar progresso…
clear-progress = Apagar…
clear-progress-title = Apagar seu progresso?
clearing-progress = Suas respostas, seus programas do curso e suas estrelas serão apagados deste dispositivo.
clear-it = Apagar
puzzles = Desafios
play-puzzle = Jogar o desafio { $number }
free-play = Jogo livre
stars-won = { $stars } de { $most } estrelas. Ganhe três com o mínimo de movimentos.
puzzle-number = Desafio { $number }
best-result = { n-stars }, com { n-moves }
progress-cannot-be-kept = não foi possível guardar seu progresso para a próxima vez ({ $error }); salve-o em um arquivo, em “Aprender”
store-is-unreadable = os dados guardados estão danificados ou são de uma versão mais nova
answer-was-not-judged = não foi possível avaliar a resposta
record-too-large = tem mais de { $limit } MB, e nenhum arquivo de progresso é tão grande
lesson-has-no-questions = { $name } não tem questões, então não há o que corrigir
flag-is-for-programs = --sizes e --sheets são para programas, e estes são arquivos de progresso
answer-is-unchecked = Não foi possível conferir { $question }: { $error }
answers-are-disputed = Registro de acerto que agora não confere: { $questions }.
answers-to-other-lesson = Também há respostas de { $name }; corrija-as com --lesson.
handout-answers = Respostas
handout-question-label = Questão { $number }
add-question = Adicionar questão
remove-question = Remover a questão
question-with-choices = Com alternativas
question-with-number = Com um número como resposta
question-with-position = Chegar à posição final da cena
question-with-code = Completar a função
new-question = Sua questão
new-choice = Alternativa { $number }
how-many-moves = Quantos movimentos são necessários?
reach-the-position = Leve os discos a esta posição: { $position }
finish-the-function = Complete a função.
shot-plays-nothing = esta cena não tem movimentos; mova os discos e aperte “Atualizar pela tela”
question-text = Questão
right-answer = Resposta certa
reply-to-right = Comentário da resposta certa
reply-to-choice = Comentário da alternativa { $number }
choice-is-right = A alternativa { $number } é a certa
remove-choice = Remover a alternativa { $number }
add-choice = Nova alternativa
hint-number = Dica { $number }
code-is-in-file = O código, as lacunas e as palavras são alterados no arquivo salvo.
right-choice-stays = essa é a alternativa certa; antes, marque outra como certa
hints = Dicas
puzzle-of = Desafio { $number } de { $count }
own-solution-fails = Não é possível avaliar, porque a solução da própria questão também falha. Avise quem a escreveu. { $reason }
answer-is-moves = Os movimentos são { $moves }.
not-a-record = não é um arquivo de progresso
answer-to-no-question = { $name } não tem a questão { $id }; se você mudou o enunciado, use esse valor como id dela.
key-is-under-ask = { $place }: a chave { $key } pertence à cena; ponha-a acima de [shot.ask]
typed-second-question = uma cena tem uma só questão; comece outro [[shot]] acima desta
hand-in = Entregar…
hand-in-title = Entregar o trabalho
questions-right =
    { COUNT($questions) ->
        [1] Você acertou { $right } de { $questions } questão sem ver a resposta.
       *[other] Você acertou { $right } de { $questions } questões sem ver a resposta.
    }
plays-beside-code = movimentos próprios não têm chamadas para o código mostrar; retire plays, ou tire a visualização da recursão desta cena
line-of-the-question = o teste da questão
function-is-renamed = A questão chama uma função de nome { $name }. Dê esse nome à sua.
right-without-recursion = Funciona, mas a função não chama a si mesma. Você consegue escrevê-la também com recursão?
question-of = Questão { $number } de { $count }
