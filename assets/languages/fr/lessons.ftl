too-many-pictures = { $place }: une leçon est limitée à { $limit } images différentes ; découpe-la
character-has-no-font = { $place }: aucune police n’a de tracé pour « { $character } » (U+{ $code }) ; indiques-en une avec font = "file.ttf"
draft-has-no-shots = une leçon demande au moins un plan ; ajoutes-en un, puis enregistre-la
caption-has-no-font = aucune police ne peut dessiner ici le caractère { $position } (U+{ $code }) du sous-titre du plan { $shot } ; pour enregistrer la leçon, retire-le, ou installe une police qui le contient
file-is-no-font = n’est pas une police TrueType ou OpenType
file-cannot-be-kept = ne peut pas être mis dans un fichier temporaire : { $error }
file-is-silent = ne contient aucun son
file-runs-too-long = dépasse la durée maximale d’un film ({ $limit }) ; raccourcis-le
the-speech = le texte parlé
target-is-absent = { $place }: il n’y a pas de { $target } ici : { $reason }
target-not-shown = ajoute { $view } à show
target-pillars = les tiges vont de A à { $last }
file-is-outside = { $place }: { $name } est hors du dossier de la leçon, dans { $folder } ; mets ce fichier à côté de la leçon, ou autorise ce dossier avec --root
note-caption-hidden = ce sous-titre n’est pas affiché, car show ne contient pas captions
caption-limit = { $lines } lignes ou { $characters } caractères
note-caption-too-long = un sous-titre de plus de { $limit } est trop petit pour être lu ; répartis-le sur plusieurs plans
note-caption-too-brief = ce sous-titre se lit en { $needed } s environ, et reste { $given } s à l’écran ; allonge le plan, ou abrège le texte
draft-needs-sections = cette leçon n’est modifiable ici que si chaque plan commence par [[shot]] ; corrige cela dans un éditeur de texte
edit-would-move-discs = un autre plan montrerait alors une autre position ; donne-lui son propre start dans un éditeur de texte
no-shot-to-update = aucun plan n’est sélectionné ; choisis-en un dans la liste, ou ajoute celui-ci
updated-shot = Plan { $number } actualisé
draft-too-large = une leçon est limitée à { $limit } Kio ; commences-en une autre
draft-is-newer = ce brouillon est en version { $version } ; mets hanoi à jour
mark-too-late = { $place }: appear : ce repère viendrait trop tard pour être vu ; allonge le plan, ou fais-le venir plus tôt
note-mark-in-every-shot = un [[mark]] figure dans tous les plans ; pour un seul plan, écris [[shot.mark]]
too-many-marks = { $place }: un plan est limité à { $limit } repères, tout comme l’en-tête ; retires-en
arrow-needs-target = indique ce que vise la flèche, ou deux objets, comme dans ["digit 4", "disc 4"]
picture-has-text = { $place }: une image n’a pas de texte ; fais de celui-ci un repère à part
mark-has-place = { $place }: son texte suit la forme { $shape } ; choisis le côté avec side = "above", ou retire place
mark-has-several-shapes = { $place }: un repère est de type text, arrow, ring, brace, strike, tint ou image ; seul text se combine avec un autre
vanish-too-early = { $place }: vanish doit venir après appear
bad-mark-size = écris un nombre de 0.25 à 8, où 1 est la taille normale, et non { $text }
lesson-unreadable = impossible de lire la leçon { $name } : { $error }
lesson-too-large = { $name } dépasse les { $limit } Kio permis pour une leçon ; découpe-la
lesson-not-unicode = { $name }:{ $line }: ce n’est ni de l’UTF-8 ni de l’UTF-16 ; enregistre le fichier en UTF-8
unknown-lesson = il n’y a pas de leçon { $name } ; les leçons intégrées sont { $list }{ $hint }
toml-problem = { $place }: { $problem } dans { $line }
lesson-is-newer = cette version lit les leçons aux formats 1 et 2, pas au format { $format } ; mets hanoi à jour
lesson-shot-count = { $place }: une leçon demande de 1 à { $limit } sections commençant par [[shot]]
played-move-is-illegal = le coup { $number }, { $from }{ $to }, est interdit : { $reason }
disc-in-the-air = un disque est en l’air au début de ce plan ; termine le précédent sur un coup entier
own-move-count = un plan a de 1 à { $limit } coups qui lui sont propres
bad-own-move = { $text } n’est pas un coup ; indique deux tiges différentes de ce jeu, comme dans AC AB
key-given-twice = { $place }: { $key } figure deux fois ici, sous deux orthographes ; gardes-en une
note-markup-needs-format = ce texte est affiché tel quel ; pour les couleurs et les maths, mets format = 2 en tête
maths-in-double-quotes = entre guillemets doubles, une barre oblique inverse commence un échappement ; mets les maths entre guillemets simples, qui la conservent
key-needs-section = { $place }: { $key } est une section qui commence par [[{ $key }]]
key-belongs-at-top = { $place }: { $key } se place en tête, avant le premier [[shot]]
unknown-key = { $place }: il n’y a pas de clé { $key } ici{ $hint } ({ $keys })
text-too-long = un texte est limité à { $limit } caractères ; répartis-le sur deux plans
value-is-a-table = écris un nombre, une liste, ou un texte entre guillemets
too-many-formula-lines = { $place }: la vue formula contient au plus { $limit } lignes ; répartis-les sur deux plans
note-formula-hidden = ces lignes ne sont pas affichées ; ajoute formula à show, ou écris focus = "formula"
moves-and-until = un plan joue soit ses propres coups, soit jusqu’à un coup donné ; mets until dans le plan suivant
shot-has-no-length = un plan doit durer plus de 0
rest-too-long = ce temps fait partie de duration, il doit donc être plus court
note-pace-without-moves = rien ne bouge dans ce plan ; indique jusqu’où il joue avec until
lesson-too-long = { $place }: la leçon { $excess } ; diminue duration
camera-outlasts-shot = { $place }: camera : son mouvement durerait plus que le plan ; diminue over, ou allonge le plan
bad-camera-number = écris un nombre de { $low } à { $high }, et non { $text }
camera-aims-at-view = la caméra vise des disques, une tige, un sommet du graphe ou une barre ; pour agrandir une autre vue, utilise focus
bad-gain = écris des décibels de -60 à 12, et non { $text }
speech-outlasts-shot = { $place }: le texte parlé dure { $needs } s et le plan seulement { $has } s ; augmente duration, retire cette clé, ou abrège le texte
typed-markdown-fence = la leçon a été collée avec ses délimiteurs Markdown ; supprime les lignes d’accents graves
typed-curly-quote = un traitement de texte a mis le guillemet typographique { $quote } ; tape un " droit à sa place
special-space = une espace insécable ou spéciale
invisible-character = un caractère invisible
typed-odd-character = il y a { $kind } (U+{ $code }) ; tape une espace ordinaire à sa place
typed-bare-value = tout ce qui n’est pas un simple nombre se met entre guillemets, comme dans until = "2^3-1"
typed-backslash = entre guillemets doubles, une barre oblique inverse commence un échappement ; utilise des guillemets simples, qui la conservent
escape-tab = une tabulation
escape-backspace = un retour arrière
escape-form-feed = un saut de page
escape-return = un retour chariot
note-lost-backslash = entre guillemets doubles, \{ $letter } est devenu { $meaning } ; les guillemets simples conservent la barre oblique inverse
bad-target = { $text } ne désigne rien ; écris disc 4, discs 1-3, pillar A, digit 4, line 5, term n + 1, node ABA, bar 7 ou view tree
bad-place = écris l’une des valeurs { $places } ; [x, y] de 0 à 1 ; ou un objet comme disc 4 ; et non { $text }
markup-command-outside-maths = une commande comme \times se place entre deux $ ; pour la barre oblique inverse elle-même, écris \\
markup-bad-colour = écris {"{"}disc 4|mots{"}"} pour une couleur, ou \{"{"} pour le signe lui-même, et non { $text }
markup-stray-brace = cette {"}"} ne ferme rien ; écris \{"}"} pour le signe lui-même
markup-unclosed = un signe { $sign } n’est jamais refermé ; referme-le, ou écris \{ $sign } pour le signe lui-même
maths-unclosed-brace = dans les maths, une {"{"} n’est jamais refermée
maths-unknown-command = il n’y a pas de commande mathématique { $command }{ $hint }
target-discs = les disques vont de 1 à { $count }
target-digits = les chiffres vont de 1 à { $count }
target-lines = les lignes vont de 1 à { $count }
unmarked-utf-sixteen = ce n’est pas du texte, ou c’est de l’UTF-16 sans indicateur d’ordre des octets ; enregistre-le en UTF-8
the-sound = le son
maths-too-large = une formule est limitée à { $limit } signes ; découpe-la en lignes
maths-is-not-tex = ces maths ne sont pas du TeX lisible : { $problem }
maths-has-no-font = il n’y a pas de police pour \mathfrak ni \mathscr ; utilise \mathcal ou \mathbb
valid-keys = les clés sont { $keys }
valid-keys-or-setting = les clés sont { $keys }, et les réglages
camera-arrives-too-early = { $place }: la caméra arriverait avant de partir ; choisis un mot plus tardif
sound-needs-file = { $place }: { $key } demande son fichier, comme dans {"{"} file = "a.ogg" {"}"}
time-needs-word = { $place }: { $key } est un instant comme "2s", ou un mot prononcé, comme dans {"{"} word = "double" {"}"}
word-needs-shot = { $place }: un mot est prononcé dans un seul plan ; fais de ceci un [[shot.mark]] de ce plan
shot-says-nothing = { $place }: ce plan n’a aucun mot sur lequel se caler ; donne-lui say ou caption
word-is-not-spoken = { $place }: { $word } n’est pas prononcé dans ce plan{ $hint }
word-is-spoken-less = { $place }: nth est trop grand ; ce plan dit { $word } { $count } fois
bad-nth = le compte commence à 1, et ne peut pas valoir { $text }
note-words-estimated = les instants des mots prononcés sont estimés d’après le texte ; ils sont exacts avec --narrate et le Piper qu’installe hanoi voice
time-is-after-shot = { $place }: { $key } viendrait après la fin du plan ; avance cet instant, ou allonge le plan
line-comes-too-early = { $place }: cette ligne viendrait avant celle du dessus ; les lignes apparaissent dans l’ordre
entry-needs-key = { $place }: une ligne écrite comme une table demande la clé { $key }, comme dans {"{"} text = 'n + 1', appear = "2s" {"}"}
tint-needs-term = ce repère colore un terme ou une barre, comme dans "term n + 1" ; pour des disques, utilise highlight
plot-needs-values = { $place }: un graphique a soit bars, soit points, comme dans plot = {"{"} x = "disques", y = "coups", bars = [[1, 1], [2, 3]] {"}"}
plot-value-count = c’est une liste de 1 à { $limit } couples, comme [[1, 1], [2, 3]]
plot-value-is-no-pair = chaque valeur est un couple comme [2, 3], et non { $text } ; écris un grand nombre sans séparateurs, ou entre guillemets
plot-value-is-no-number = { $text } n’est pas un nombre
plot-has-bar-twice = deux barres s’appellent { $name } ; donne à chacune son propre x
log-needs-positive = { $place }: une échelle logarithmique ne peut pas montrer la valeur de { $name }, qui n’est pas supérieure à 0 ; mets scale = "linear"
note-plot-hidden = le graphique n’est pas affiché ; ajoute focus = "plot", ou mets plot dans show
pronounce-needs-table = { $place }: pronounce est une table, comme dans pronounce = {"{"} "Sierpiński" = "Sierpinnski" {"}"}
pronunciation-count = { $place }: pronounce est limité à { $limit } mots, et aucun ne doit être vide
maths-needs-say = { $place }: ces maths n’ont pas de lecture simple ; donne au plan son texte parlé avec say = "…"
words-that-begin-a-phrase = et mais ou donc car parce puisque pendant quand lorsque si alors puis qui que où jusqu’à
target-terms = aucune ligne affichée de la formule ne le contient
target-nodes = un sommet s’écrit avec A, B et C, une lettre par disque en partant du plus grand, soit { $count } en tout
target-no-graph = ce jeu n’a pas de graphe
target-bars = aucune barre ni aucun point affiché n’a ce x
scale = Échelle des barres
show-plot = Graphique de la leçon
no-plot = Un graphique montre les nombres qu’une leçon lui donne.
choice-plot = Graphique
choice-linear = Linéaire
choice-log = Logarithmique
target-term-count = nth vaut au plus { $count }, car aucune ligne ne le contient plus souvent
one-effect = { $place }: un plan joue un seul effet ; découpe le plan, ou réunis les sons dans un fichier
word-needs-table = c’est un instant comme "2s", ou un mot prononcé, écrit {"{"} word = "{ $word }" {"}"}
camera-stage-needs-close-up = { $place }: stage remplace yaw et pitch pour la caméra du jeu quand target est une barre ou un sommet ; sinon, écris camera = "top"
translation-is-newer = cette version lit les traductions au format 1, pas au format { $format } ; mets hanoi à jour
translation-needs-words = { $name } n’est pas une traduction, faute de section [words] ; hanoi translate en écrit une
translation-needs-text = { $place }: écris l’original et sa traduction entre guillemets, comme dans "Two discs" = "Deux disques"
