too-many-pictures = { $place }: uma aula pode ter até { $limit } imagens diferentes; divida-a
character-has-no-font = { $place }: nenhuma fonte tem o contorno de '{ $character }' (U+{ $code }); indique uma que tenha com font = "file.ttf"
draft-has-no-shots = uma aula precisa de pelo menos uma cena; adicione uma e depois salve
caption-has-no-font = nenhuma fonte daqui desenha o caractere { $position } (U+{ $code }) da legenda da cena { $shot }; para salvar a aula, retire-o ou instale uma fonte que o tenha
file-is-no-font = não é uma fonte TrueType nem OpenType
file-cannot-be-kept = não pôde ir para um arquivo temporário: { $error }
file-is-silent = não contém som
file-runs-too-long = passa da duração máxima de um filme ({ $limit }); faça um corte
the-speech = a fala
target-is-absent = { $place }: aqui não há { $target }: { $reason }
target-not-shown = acrescente { $view } a show
target-pillars = os pinos vão de A a { $last }
file-is-outside = { $place }: { $name } está fora da pasta da aula, em { $folder }; ponha-o ao lado da aula ou autorize essa pasta com --root
note-caption-hidden = esta legenda não aparece, porque show não inclui captions
caption-limit = { $lines } linhas ou { $characters } caracteres
note-caption-too-long = uma legenda com mais de { $limit } fica pequena demais para ler; divida-a entre cenas
note-caption-too-brief = ler esta legenda leva cerca de { $needed } s, e ela fica { $given } s na tela; alongue a cena ou diga menos
draft-needs-sections = esta aula só pode ser editada aqui se cada cena começar com [[shot]]; mude isso em um editor de texto
edit-would-move-discs = outra cena passaria a mostrar outra posição; dê a ela um start próprio em um editor de texto
no-shot-to-update = nenhuma cena está selecionada; escolha uma na faixa ou adicione esta como nova
updated-shot = Cena { $number } atualizada
draft-too-large = uma aula pode ter até { $limit } KiB; comece outra
draft-is-newer = este rascunho é da versão { $version }; atualize o hanoi
mark-too-late = { $place }: appear: a marcação viria tarde demais para ser vista; alongue a cena ou antecipe a marcação
note-mark-in-every-shot = um [[mark]] aparece em todas as cenas; para uma cena só, escreva [[shot.mark]]
too-many-marks = { $place }: cada cena pode ter até { $limit } marcações, e o início do arquivo também; retire algumas
arrow-needs-target = indique para onde a seta aponta, ou duas coisas, como em ["digit 4", "disc 4"]
picture-has-text = { $place }: uma imagem não tem texto; ponha-o em uma marcação própria
mark-has-place = { $place }: o texto acompanha { $shape }; escolha o lado com side = "above" ou retire place
mark-has-several-shapes = { $place }: uma marcação é text, arrow, ring, brace, strike, tint ou image; só text se combina com outra
vanish-too-early = { $place }: vanish deve vir depois de appear
bad-mark-size = escreva um número de 0.25 a 8, sendo 1 o tamanho normal, e não { $text }
lesson-unreadable = não foi possível ler a aula { $name }: { $error }
lesson-too-large = { $name } passa dos { $limit } KiB que uma aula pode ter; divida-a
lesson-not-unicode = { $name }:{ $line }: isto não é UTF-8 nem UTF-16; salve o arquivo como UTF-8
unknown-lesson = não existe a aula { $name }; as que vêm com o programa são { $list }{ $hint }
toml-problem = { $place }: { $problem } em { $line }
lesson-is-newer = esta versão lê aulas dos formatos 1 e 2, e não do formato { $format }; atualize o hanoi
lesson-shot-count = { $place }: uma aula precisa de 1 a { $limit } seções que comecem com [[shot]]
played-move-is-illegal = o movimento { $number }, { $from }{ $to }, é inválido: { $reason }
disc-in-the-air = há um disco no ar quando esta cena começa; termine a anterior com um movimento completo
own-move-count = uma cena tem de 1 a { $limit } movimentos próprios
bad-own-move = { $text } não é um movimento; indique dois pinos diferentes deste jogo, como em AC AB
key-given-twice = { $place }: { $key } aparece duas vezes aqui, com duas grafias; deixe só uma
note-markup-needs-format = isto aparece tal como está escrito; para cores e fórmulas, ponha format = 2 no início do arquivo
maths-in-double-quotes = entre aspas duplas, a barra invertida inicia um escape; ponha as fórmulas entre aspas simples, que a preservam
key-needs-section = { $place }: { $key } é uma seção que começa com [[{ $key }]]
key-belongs-at-top = { $place }: { $key } fica no início do arquivo, antes do primeiro [[shot]]
unknown-key = { $place }: aqui não existe a chave { $key }{ $hint } ({ $keys })
text-too-long = um texto pode ter até { $limit } caracteres; divida-o em duas cenas
value-is-a-table = escreva um número, uma lista ou um texto entre aspas
too-many-formula-lines = { $place }: na visualização da fórmula cabem { $limit } linhas; divida-as em duas cenas
note-formula-hidden = estas linhas não aparecem; acrescente formula a show ou escreva focus = "formula"
moves-and-until = uma cena ou faz movimentos próprios ou vai até um movimento; ponha until na cena seguinte
shot-has-no-length = uma cena deve durar mais que 0
rest-too-long = faz parte da duração, então deve ser menor que ela
note-pace-without-moves = nada se move nesta cena; diga até onde ela vai com until
lesson-too-long = { $place }: a aula { $excess }; dê uma duração menor
camera-outlasts-shot = { $place }: camera: o deslocamento duraria mais que a cena; diminua over ou alongue a cena
bad-camera-number = escreva um número de { $low } a { $high }, e não { $text }
camera-aims-at-view = a câmera aponta para discos, um pino, um vértice do grafo ou uma barra; para ampliar outra visualização, use focus
bad-gain = escreva de -60 a 12 decibéis, e não { $text }
speech-outlasts-shot = { $place }: a fala dura { $needs } s, e a cena, só { $has } s; aumente ou retire duration, ou diga menos
typed-markdown-fence = a aula foi colada com os delimitadores do Markdown; apague as linhas de crases
typed-curly-quote = um processador de texto inseriu as aspas curvas { $quote }; digite aspas retas " no lugar
special-space = um espaço não separável ou outro espaço especial
invisible-character = um caractere invisível
typed-odd-character = há { $kind } (U+{ $code }); apague-o e digite um espaço comum
typed-bare-value = tudo o que não for um número simples vai entre aspas, como em until = "2^3-1"
typed-backslash = entre aspas duplas, a barra invertida inicia um escape; use aspas simples, que a preservam
escape-tab = uma tabulação
escape-backspace = um retrocesso
escape-form-feed = um avanço de página
escape-return = um retorno de carro
note-lost-backslash = \{ $letter } entre aspas duplas virou { $meaning }; aspas simples preservam a barra invertida
bad-target = { $text } não indica nada; escreva disc 4, discs 1-3, pillar A, digit 4, line 5, term n + 1, node ABA, bar 7 ou view tree
bad-place = escreva um destes: { $places }; [x, y] de 0 a 1; ou algo como disc 4; e não { $text }
markup-command-outside-maths = um comando como \times fica entre sinais $; para a própria barra invertida, escreva \\
markup-bad-colour = escreva uma cor como {"{"}disc 4|palavras{"}"}, ou \{"{"} para o próprio sinal, e não { $text }
markup-stray-brace = este {"}"} não fecha nada; escreva \{"}"} para o próprio sinal
markup-unclosed = um { $sign } ficou aberto; feche-o ou escreva \{ $sign } para o próprio sinal
maths-unclosed-brace = um {"{"} ficou aberto na fórmula
maths-unknown-command = não existe o comando matemático { $command }{ $hint }
target-discs = os discos vão de 1 a { $count }
target-digits = os dígitos vão de 1 a { $count }
target-lines = as linhas vão de 1 a { $count }
unmarked-utf-sixteen = isto não é texto, ou é UTF-16 sem marca de ordem de bytes; salve como UTF-8
the-sound = o som
maths-too-large = uma fórmula pode ter até { $limit } símbolos; divida-a em linhas
maths-is-not-tex = não foi possível ler a fórmula como TeX: { $problem }
maths-has-no-font = não há fonte para \mathfrak nem \mathscr; use \mathcal ou \mathbb
valid-keys = as chaves são { $keys }
valid-keys-or-setting = as chaves são { $keys } e os ajustes
camera-arrives-too-early = { $place }: a câmera chegaria antes de partir; escolha uma palavra posterior
sound-needs-file = { $place }: { $key } precisa do arquivo, como em {"{"} file = "a.ogg" {"}"}
time-needs-word = { $place }: { $key } é um tempo, como "2s", ou uma palavra falada, como em {"{"} word = "dobra" {"}"}
word-needs-shot = { $place }: uma palavra é falada em uma só cena; transforme isto em um [[shot.mark]] dessa cena
shot-says-nothing = { $place }: esta cena não tem palavras para marcar o tempo; dê a ela say ou caption
word-is-not-spoken = { $place }: a palavra { $word } não é falada nesta cena{ $hint }
word-is-spoken-less = { $place }: nth é alto demais; o número de vezes que esta cena diz { $word } é { $count }
bad-nth = a contagem começa em 1, e o valor não pode ser { $text }
note-words-estimated = os tempos das palavras faladas são estimados pelo texto; ficam exatos com --narrate e o Piper que hanoi voice instala
time-is-after-shot = { $place }: { $key } viria depois do fim da cena; antecipe esse tempo ou alongue a cena
line-comes-too-early = { $place }: esta linha apareceria antes da de cima; as linhas aparecem em ordem
entry-needs-key = { $place }: uma linha escrita como tabela precisa de { $key }, como em {"{"} text = 'n + 1', appear = "2s" {"}"}
tint-needs-term = serve para colorir um termo ou uma barra, como em "term n + 1"; para discos, use highlight
plot-needs-values = { $place }: um gráfico tem bars ou points, como em plot = {"{"} x = "discos", y = "movimentos", bars = [[1, 1], [2, 3]] {"}"}
plot-value-count = é uma lista de 1 a { $limit } pares, como em [[1, 1], [2, 3]]
plot-value-is-no-pair = cada valor é um par como [2, 3], e não { $text }; escreva números grandes sem vírgulas, ou entre aspas
plot-value-is-no-number = { $text } não é um número
plot-has-bar-twice = duas barras se chamam { $name }; dê a cada uma o seu x
log-needs-positive = { $place }: o valor de { $name } não é maior que 0 e não cabe em uma escala logarítmica; use scale = "linear"
note-plot-hidden = o gráfico não aparece; acrescente focus = "plot" ou ponha plot em show
pronounce-needs-table = { $place }: pronounce é uma tabela, como em pronounce = {"{"} "Sierpiński" = "Cherpínski" {"}"}
pronunciation-count = { $place }: pronounce pode ter até { $limit } palavras, e nenhuma vazia
maths-needs-say = { $place }: esta fórmula não tem leitura simples; dê à cena o texto falado com say = "…"
words-that-begin-a-phrase = e mas ou então porque pois enquanto quando se que até para
target-terms = nenhuma linha visível da fórmula tem esse termo
target-nodes = um vértice tem { $count } das letras A, B e C, uma para cada disco, do maior ao menor
target-no-graph = este jogo não tem grafo
target-bars = nenhuma barra ou ponto visível tem esse x
scale = Escala das barras
show-plot = O gráfico da aula
no-plot = Um gráfico mostra os números que uma aula fornece.
choice-plot = Gráfico
choice-linear = Linear
choice-log = Logarítmica
target-term-count = nth pode ser no máximo { $count }, pois nenhuma linha tem o termo mais vezes
one-effect = { $place }: uma cena toca um só efeito; divida a cena ou junte os sons em um arquivo
word-needs-table = é um tempo, como "2s", ou uma palavra falada, escrita {"{"} word = "{ $word }" {"}"}
camera-stage-needs-close-up = { $place }: stage é a câmera do jogo enquanto o alvo é uma barra ou um vértice, no lugar de yaw e pitch; fora isso, escreva camera = "top"
translation-is-newer = esta versão lê traduções do formato 1, e não do formato { $format }; atualize o hanoi
translation-needs-words = { $name } não é uma tradução, pois não tem a seção [words]; hanoi translate cria uma
translation-needs-text = { $place }: escreva o original e a tradução, cada um entre aspas, como em "Two discs" = "Dois discos"
