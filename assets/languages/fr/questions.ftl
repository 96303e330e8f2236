ask-needs-section = { $place }: écris une question comme une section [shot.ask], contenant question = "…"
question-has-no-text = { $place }: une question demande un énoncé, comme question = "Combien de coups ?"
question-has-no-answer = { $place }: une question demande des choix et une réponse, un nombre pour réponse, une position à atteindre, ou du code
key-of-other-form = { $place }: une question avec { $form } n’a pas de { $key } ; retire l’un des deux
why-has-two-replies = { $place }: sans choices, why est le commentaire de la bonne réponse, suivi au besoin d’un second pour toute mauvaise réponse
question-id-twice = { $place }: une question précédente a déjà l’id { $id } ; donnes-en un autre à celle-ci
choice-count = { $place }: une question a de 2 à { $limit } choix, tous différents et non vides
answer-is-no-choice = il faut le numéro d’un choix, de 1 à { $count }, et non { $text }
answer-is-ambiguous = { $place }: answer = { $number } désigne le choix numéro { $number }, mais un autre choix s’écrit { $number } ; ajoute un mot à chaque choix, comme dans "{ $number } coups"
choices-need-answer = { $place }: indique le bon choix, avec answer = 1 à { $count }
one-for-each-choice = { $place }: { $key } demande une entrée pour chacun des { $count } choix, et en a { $given } ; une entrée peut être ""
answer-is-no-number = sans choices, la réponse est un nombre entier, et non { $text }
reply-to-right-number = { $place }: replies sert aux mauvais nombres ; mets le commentaire du bon dans why
one-fill-for-each-blank = { $place }: fills demande un mot juste par ___ ; nombre de cases : { $blanks }, nombre de mots : { $given }
fill-is-no-tile = { $place }: le mot { $fill } ne figure pas dans tiles{ $hint }
blanks-or-solution = { $place }: code demande soit des cases (___) avec fills, soit une solution complète
blank-too-long = une case s’écrit avec trois tirets bas, pas plus
exercise-needs-tower = { $place }: le code est testé sur des tours entières ; retire start et goal, ou ajoute la clé cases
exercise-too-long = le code d’une question est limité à { $limit } lignes
too-many-in-question = { $place }: { $key } est limité à { $limit } entrées ou cases
key-needs-table = { $place }: { $key } est une table, comme dans { $key } = {"{"} "6" = "…" {"}"}
needs-one-line = chaque entrée doit tenir sur une ligne, et ne pas être vide
question-over-program = on ne peut pas jouer de coups dans une course ni pendant l’exécution d’un programme ; pose cette question dans un plan à un seul jeu ordinaire
out-of-reach-within = la position demande au moins { $fewest } coups : impossible de l’atteindre en { $text }
position-is-reached = les disques y sont déjà ; ajoute at = 0 au plan, ou demande une autre position
position-is-too-far = la position est à plus de { $limit } coups ; donne au plan un until qui s’y termine
shot-ends-elsewhere = { $place }: les coups du plan ne mènent pas à son reach ; retire until ou moves, ou modifie-les

choice-number = { $number })
the-answer-is = La réponse est { $answer }.
answer-is-choice = Réponse : { $number })
answer-takes-moves = Il faut { $moves }.
answer-is-fills = Les cases contiennent : { $fills }
reply-right = Bravo !
reply-wrong = Pas encore.
reply-hint = Indice :
case-fails = { $call } renvoie { $found }, et devrait renvoyer { $wanted }.
exercise-needs-any-size = Il résout une tour, mais n’a pas pu être testé avec d’autres nombres de disques. Passe ce nombre à ta fonction dans un paramètre, n.

record-is-damaged = ce fichier de progression est incomplet ; enregistre-le de nouveau depuis « Apprendre »
record-is-newer = il a été enregistré par une version plus récente de hanoi ; utilise celle-là
with-this-many = Avec { n-discs } : { $reason }
works-with = Il fonctionne avec { $sizes } disques.
already-there = les disques sont déjà à leur place
aim-is-ready = Le disque { $disc } est le plus grand à déplacer, et rien ne le gêne.
aim-at-move = Cherche à déplacer le disque { $disc } de { $from } à { $to }. Où doivent être les autres pour cela ? L’indice suivant donne un coup.
too-many-moves = Tu as réussi en { $moves }, mais il y a plus court. Appuie sur « Recommencer ».
solved-above-minimum = Tu as joué { $moves }. On peut y arriver en { $fewest }.
solved-with-hints = Tu as joué { $moves }, le minimum. Pour la troisième étoile, refais-le sans te faire souffler de coup.
solved-in-minimum = Tu as joué { $moves }, le minimum.
new-best = Tu bats ton record, qui était de { $best }.
your-best = Ton record est de { $best }.
units-of-answers = coup coups disque disques appel appels étape étapes pas fois an ans année années déplacement déplacements mouvement mouvements façon façons manière manières move moves disc discs disk disks call calls step steps times years
type-a-number = tape d’abord un nombre
entry-is-no-number = { $text } n’est pas un nombre entier ; écris-en un en chiffres, comme 12
blank-is-empty = la case { $number } est encore vide
one-word-for-each-blank = donne un mot par case, soit { $blanks } en tout
no-open-question = aucune question n’attend de réponse
moves-end-elsewhere = ces coups ne mènent pas à la position demandée
n-stars =
    { COUNT($stars) ->
        [one] { $stars } étoile sur 3
       *[other] { $stars } étoiles sur 3
    }
ruled-out = Déjà essayé
check-answer = Valider
your-answer = Ta réponse
show-the-answer = Voir la réponse
try-again = Réessayer
start-again = Tout reprendre
continue = Continuer
next-unit = Unité suivante
all-puzzles = Tous les défis
type-in-blank = Ou tape la case { $number }
blank = Case { $number }
blank-has-nothing = Vide
blank-in-line = { $content }, dans la ligne { $line }
key-choose = Répondre par ce choix ou ce nombre
learn-recursion = Apprendre la récursivité
about-the-course = Un cours en huit courtes unités. Tu résous, tu prévois, tu corriges, et à la fin tu écris toi-même la fonction.
course-is-done = Tu as terminé le cours. Tu peux refaire chaque unité.
start-the-course = Commencer le cours
continue-with-unit = Reprendre à l’unité { $number }
questions-answered = Questions : { $settled } sur { $questions }
explore = Explorer
your-progress = Ta progression
about-progress = Elle n’est gardée que sur cet appareil. Pour la rendre, tape ton nom et enregistre-la dans un fichier.
your-name = Ton nom
save-progress = Enregistrer mon travail…
clear-progress = Effacer…
clear-progress-title = Effacer ta progression ?
clearing-progress = Tes réponses, tes programmes du cours et tes étoiles seront supprimés de cet appareil.
clear-it = Effacer
puzzles = Défis
play-puzzle = Jouer le défi { $number }
free-play = Partie libre
stars-won =
    { COUNT($stars) ->
        [one] { $stars } étoile sur { $most }. Le minimum de coups en rapporte trois.
       *[other] { $stars } étoiles sur { $most }. Le minimum de coups en rapporte trois.
    }
puzzle-number = Défi { $number }
best-result = { n-stars }, en { n-moves }
progress-cannot-be-kept = ta progression n’a pas pu être gardée pour la prochaine fois ({ $error }) ; enregistre-la dans un fichier, depuis « Apprendre »
store-is-unreadable = les données gardées sont abîmées, ou viennent d’une version plus récente
answer-was-not-judged = la réponse n’a pas pu être jugée
record-too-large = il dépasse { $limit } Mo, ce qui est trop pour un fichier de progression
lesson-has-no-questions = { $name } ne pose aucune question : il n’y a rien à évaluer
flag-is-for-programs = --sizes et --sheets concernent des programmes, et ce sont ici des fichiers de progression
answer-is-unchecked = impossible de vérifier { $question } : { $error }
answers-are-disputed = Enregistré comme juste, mais faux à présent : { $questions }.
answers-to-other-lesson = Il contient aussi des réponses à { $name } ; évalue-les avec --lesson.
handout-answers = Réponses
handout-question-label = Question { $number }
add-question = Ajouter une question
remove-question = Retirer la question
question-with-choices = À choix multiple
question-with-number = Avec un nombre pour réponse
question-with-position = Atteindre la position finale du plan
question-with-code = Compléter la fonction
new-question = Ta question
new-choice = Choix { $number }
how-many-moves = Combien de coups faut-il ?
reach-the-position = Amène les disques dans cette position : { $position }
finish-the-function = Complète la fonction.
shot-plays-nothing = ce plan ne joue aucun coup ; déplace les disques, puis appuie sur « Actualiser d’après l’écran »
question-text = Question
right-answer = Bonne réponse
reply-to-right = Commentaire de la bonne réponse
reply-to-choice = Commentaire du choix { $number }
choice-is-right = Le choix { $number } est le bon
remove-choice = Retirer le choix { $number }
add-choice = Ajouter un choix
hint-number = Indice { $number }
code-is-in-file = Son code, ses cases et ses étiquettes se modifient dans le fichier enregistré.
right-choice-stays = c’est le bon choix ; désignes-en d’abord un autre
hints = Indices
puzzle-of = Défi { $number } sur { $count }
own-solution-fails = Impossible de juger, car la solution de la question échoue elle aussi. Préviens son auteur. { $reason }
answer-is-moves = Les coups sont { $moves }.
not-a-record = ce n’est pas un fichier de progression
answer-to-no-question = { $name } n’a pas de question { $id } ; si tu l’as reformulée, donne-lui cet id.
key-is-under-ask = { $place }: { $key } appartient au plan ; place cette clé au-dessus de [shot.ask]
typed-second-question = un plan n’a qu’une question ; commence un autre [[shot]] au-dessus
hand-in = Rendre…
hand-in-title = Rendre ton travail
questions-right = Questions réussies sans voir la réponse : { $right } sur { $questions }.
plays-beside-code = tes propres coups n’ont pas d’appels à montrer dans le code ; retire plays, ou retire la vue recursion de ce plan
line-of-the-question = le test de la question
function-is-renamed = La question appelle une fonction nommée { $name }. Donne ce nom à la tienne.
right-without-recursion = Ta fonction est juste, mais elle ne s’appelle pas elle-même. Sais-tu aussi l’écrire de façon récursive ?
question-of = Question { $number } sur { $count }
