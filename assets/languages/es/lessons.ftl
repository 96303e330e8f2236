too-many-pictures = { $place }: una lección puede tener hasta { $limit } imágenes distintas; divídela
character-has-no-font = { $place }: ninguna fuente tiene '{ $character }' (U+{ $code }) como contorno; indica una que lo tenga con font = "file.ttf"
draft-has-no-shots = una lección necesita al menos una escena; añade una y luego guárdala
caption-has-no-font = ninguna fuente de aquí puede dibujar el carácter { $position } (U+{ $code }) del subtítulo de la escena { $shot }; para guardar la lección, quítalo o instala una fuente que lo tenga
file-is-no-font = no es una fuente TrueType ni OpenType
file-cannot-be-kept = no se puede guardar en un archivo temporal: { $error }
file-is-silent = no contiene sonido
file-runs-too-long = supera el límite de { $limit } que puede durar un video; hay que acortar su duración
the-speech = la narración
target-is-absent = { $place }: aquí no hay { $target }: { $reason }
target-not-shown = añade { $view } a show
target-pillars = los postes van de A a { $last }
file-is-outside = { $place }: { $name } está fuera de la carpeta de la lección, en { $folder }; ponlo junto a la lección o permite esa carpeta con --root
note-caption-hidden = este subtítulo no se dibuja, porque show no incluye captions
caption-limit = { $lines } líneas o { $characters } caracteres
note-caption-too-long = un subtítulo de más de { $limit } queda demasiado pequeño para leerlo; repártelo entre varias escenas
note-caption-too-brief = este subtítulo se lee en unos { $needed } s y está en pantalla { $given } s; alarga la escena o acorta el texto
draft-needs-sections = esta lección solo se puede editar aquí si cada escena empieza con [[shot]]; cámbialo en un editor de texto
edit-would-move-discs = otra escena pasaría a mostrar otra posición; dale su propio start en un editor de texto
no-shot-to-update = no hay ninguna escena seleccionada; elige una en la tira o añade esta como nueva
updated-shot = Escena { $number } actualizada
draft-too-large = una lección puede tener hasta { $limit } KiB; empieza otra
draft-is-newer = este borrador es de la versión { $version }; actualiza hanoi
mark-too-late = { $place }: appear: llegaría demasiado tarde para verse; alarga la escena o haz que aparezca antes
note-mark-in-every-shot = una [[mark]] aparece en todas las escenas; para una sola, escribe [[shot.mark]]
too-many-marks = { $place }: una escena puede tener hasta { $limit } marcas, igual que la cabecera; quita algunas
arrow-needs-target = indica a qué apunta, o dos cosas, como en ["digit 4", "disc 4"]
picture-has-text = { $place }: una imagen no lleva texto; ponlo en una marca aparte
mark-has-place = { $place }: su texto acompaña a { $shape }; elige dónde con side = "above", o quita place
mark-has-several-shapes = { $place }: una marca es text, arrow, ring, brace, strike, tint o image; solo text se combina con otra
vanish-too-early = { $place }: vanish debe ser posterior a appear
bad-mark-size = escribe un número de 0.25 a 8, donde 1 es el tamaño normal, no { $text }
lesson-unreadable = no se puede leer la lección { $name }: { $error }
lesson-too-large = { $name } supera los { $limit } KiB que puede tener una lección; divídela
lesson-not-unicode = { $name }:{ $line }: esto no es UTF-8 ni UTF-16; guarda el archivo como UTF-8
unknown-lesson = no existe la lección { $name }; las incluidas son { $list }{ $hint }
toml-problem = { $place }: { $problem } en { $line }
lesson-is-newer = esta versión lee lecciones de los formatos 1 y 2, no del formato { $format }; actualiza hanoi
lesson-shot-count = { $place }: una lección necesita de 1 a { $limit } secciones que empiecen con [[shot]]
played-move-is-illegal = el movimiento { $number }, { $from }{ $to }, es ilegal: { $reason }
disc-in-the-air = hay un disco en el aire al empezar esta escena; termina la anterior en un movimiento entero
own-move-count = una escena tiene de 1 a { $limit } movimientos propios
bad-own-move = { $text } no es un movimiento; indica dos postes distintos de este puzle, como en AC AB
key-given-twice = { $place }: { $key } aparece aquí dos veces, con dos grafías; deja una
note-markup-needs-format = esto se dibuja tal como está escrito; para usar colores y fórmulas, pon format = 2 en la cabecera
maths-in-double-quotes = entre comillas dobles, la barra invertida inicia un escape; pon las fórmulas entre comillas simples, que la conservan
key-needs-section = { $place }: { $key } es una sección que empieza con [[{ $key }]]
key-belongs-at-top = { $place }: { $key } va en la cabecera, antes del primer [[shot]]
unknown-key = { $place }: aquí no existe la clave { $key }{ $hint } ({ $keys })
text-too-long = un texto puede tener hasta { $limit } caracteres; repártelo entre dos escenas
value-is-a-table = escribe un número, una lista o un texto entre comillas
too-many-formula-lines = { $place }: en la vista formula caben { $limit } líneas; repártelas entre dos escenas
note-formula-hidden = estas líneas no se muestran; añade formula a show o escribe focus = "formula"
moves-and-until = una escena reproduce sus propios movimientos o avanza hasta uno, no ambas cosas; pon until en la escena siguiente
shot-has-no-length = una escena debe durar más de 0
rest-too-long = forma parte de duration, así que debe durar menos
note-pace-without-moves = en esta escena no se mueve nada; indica hasta dónde avanza con until
lesson-too-long = { $place }: la lección { $excess }; reduce duration
camera-outlasts-shot = { $place }: camera: su desplazamiento duraría más que la escena; acorta over o alarga la escena
bad-camera-number = escribe un número de { $low } a { $high }, no { $text }
camera-aims-at-view = la cámara apunta a discos, un poste, un nodo del grafo o una barra; para ampliar otra vista, usa focus
bad-gain = escribe decibelios de -60 a 12, no { $text }
speech-outlasts-shot = { $place }: la narración dura { $needs } s, y la escena, solo { $has }; aumenta duration, quítalo o acorta el texto
typed-markdown-fence = la lección se pegó con sus delimitadores de Markdown; borra las líneas de acentos graves
typed-curly-quote = un procesador de textos puso la comilla tipográfica { $quote }; escribe una recta " en su lugar
special-space = un espacio de no separación u otro espacio especial
invisible-character = un carácter invisible
typed-odd-character = hay { $kind } (U+{ $code }); bórralo y escribe un espacio normal
typed-bare-value = todo lo que no sea un número simple va entre comillas, como en until = "2^3-1"
typed-backslash = entre comillas dobles, la barra invertida inicia un escape; usa comillas simples, que la conservan
escape-tab = una tabulación
escape-backspace = un retroceso
escape-form-feed = un salto de página
escape-return = un retorno de carro
note-lost-backslash = \{ $letter } entre comillas dobles se convirtió en { $meaning }; las comillas simples conservan la barra invertida
bad-target = { $text } no designa nada; escribe disc 4, discs 1-3, pillar A, digit 4, line 5, term n + 1, node ABA, bar 7 o view tree
bad-place = escribe uno de estos valores: { $places }; [x, y] de 0 a 1; o un objeto como disc 4; no { $text }
markup-command-outside-maths = un comando como \times va entre signos $; para la propia barra invertida, escribe \\
markup-bad-colour = escribe un color como {"{"}disc 4|palabras{"}"}, o \{"{"} para el propio signo, no { $text }
markup-stray-brace = esta {"}"} no cierra nada; escribe \{"}"} para el propio signo
markup-unclosed = hay un signo { $sign } sin cerrar; ciérralo, o escribe \{ $sign } para el propio signo
maths-unclosed-brace = hay una {"{"} sin cerrar en la fórmula
maths-unknown-command = no existe el comando matemático { $command }{ $hint }
target-discs = los discos van del 1 al { $count }
target-digits = los dígitos van del 1 al { $count }
target-lines = las líneas van de la 1 a la { $count }
unmarked-utf-sixteen = esto no es texto, o es UTF-16 sin marca de orden de bytes; guárdalo como UTF-8
the-sound = el sonido
maths-too-large = una fórmula puede tener hasta { $limit } signos; divídela en líneas
maths-is-not-tex = la fórmula no se puede leer como TeX: { $problem }
maths-has-no-font = no hay fuente para \mathfrak ni \mathscr; usa \mathcal o \mathbb
valid-keys = las claves son { $keys }
valid-keys-or-setting = las claves son { $keys }, además de los ajustes
camera-arrives-too-early = { $place }: la cámara llegaría antes de salir; elige una palabra posterior
sound-needs-file = { $place }: { $key } necesita su archivo, como en {"{"} file = "a.ogg" {"}"}
time-needs-word = { $place }: { $key } es un tiempo como "2s" o una palabra narrada, como en {"{"} word = "duplica" {"}"}
word-needs-shot = { $place }: una palabra se dice en una sola escena; convierte esto en una [[shot.mark]] de esa escena
shot-says-nothing = { $place }: esta escena no tiene palabras con las que sincronizar; dale say o caption
word-is-not-spoken = { $place }: { $word } no se dice en esta escena{ $hint }
word-is-spoken-less = { $place }: nth es demasiado alto; el número de veces que esta escena dice { $word } es { $count }
bad-nth = se cuenta desde 1, y no puede ser { $text }
note-words-estimated = los tiempos de las palabras narradas se estiman a partir del texto; son exactos con --narrate y el Piper que instala hanoi voice
time-is-after-shot = { $place }: { $key } llegaría con la escena ya terminada; adelántalo o alarga la escena
line-comes-too-early = { $place }: esta línea aparecería antes que la de arriba; las líneas aparecen en orden
entry-needs-key = { $place }: una línea que es una tabla necesita su { $key }, como en {"{"} text = 'n + 1', appear = "2s" {"}"}
tint-needs-term = colorea un término o una barra, como en "term n + 1"; para los discos, usa highlight
plot-needs-values = { $place }: un gráfico tiene bars o points, como en plot = {"{"} x = "discos", y = "movimientos", bars = [[1, 1], [2, 3]] {"}"}
plot-value-count = es una lista de 1 a { $limit } pares, como en [[1, 1], [2, 3]]
plot-value-is-no-pair = cada valor es un par como [2, 3], no { $text }; escribe los números grandes sin separadores, o entre comillas
plot-value-is-no-number = { $text } no es un número
plot-has-bar-twice = hay dos barras llamadas { $name }; dale a cada una su propia x
log-needs-positive = { $place }: en una escala logarítmica no cabe el valor de { $name }, que no es mayor que 0; pon scale = "linear"
note-plot-hidden = el gráfico no se muestra; añade focus = "plot" o pon plot en show
pronounce-needs-table = { $place }: pronounce es una tabla, como en pronounce = {"{"} "Sierpiński" = "Sierpinski" {"}"}
pronunciation-count = { $place }: pronounce puede tener hasta { $limit } palabras, y ninguna vacía
maths-needs-say = { $place }: esta fórmula no tiene una lectura sencilla; dale a la escena su texto narrado con say = "…"
words-that-begin-a-phrase = y e pero o u ni sino así porque pues mientras cuando si entonces luego que hasta aunque donde para
target-terms = no está en ninguna línea visible de la fórmula
target-nodes = un nodo se escribe con { $count } de las letras A, B y C, una por disco, del mayor al menor
target-no-graph = este puzle no tiene grafo
target-bars = ninguna barra ni punto visible tiene esa x
scale = Escala de las barras
show-plot = El gráfico de la lección
no-plot = Un gráfico muestra los números que le da una lección.
choice-plot = Gráfico
choice-linear = Lineal
choice-log = Logarítmica
target-term-count = nth puede ser como máximo { $count }, porque ninguna línea lo contiene más veces
one-effect = { $place }: una escena reproduce un solo efecto; divide la escena o une los sonidos en un archivo
word-needs-table = es un tiempo como "2s" o una palabra narrada, que se escribe {"{"} word = "{ $word }" {"}"}
camera-stage-needs-close-up = { $place }: stage es la cámara del puzle mientras target es una barra o un nodo, en lugar de yaw y pitch; en otro caso, escribe camera = "top"
translation-is-newer = esta versión lee traducciones del formato 1, no del formato { $format }; actualiza hanoi
translation-needs-words = { $name } no es una traducción, porque no tiene la sección [words]; hanoi translate crea una
translation-needs-text = { $place }: escribe el original y su traducción, cada uno entre comillas, como en "Two discs" = "Dos discos"
