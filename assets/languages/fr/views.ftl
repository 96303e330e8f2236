formula-magnetic-count = M(n, faces)
formula-bicolour-count = B(n, but)
formula-magnetic = minimum de k + ∑ M(n−1, faces)
formula-bicolour = minimum de k + c·G(n−1) + B(n−1, son but)
recursion = Code et pile d’appels
tree-of-calls = Arbre des appels
counting-in-binary = Compter en binaire
counting-in-ternary = Compter en ternaire
counting-the-moves = Compter les coups
every-position = Toutes les positions
moves-against-discs = Coups selon les disques
at-the-monks-pace = À un coup par seconde
the-tale = Le récit
no-recursion = Pas de récursivité à montrer : ces coups ont été joués à la main, lus dans une liste ou trouvés par recherche.
base-case-met = Cas de base : aucun disque, rien à faire
three-pillars-only = Le triangle n’est la carte que du jeu à trois tiges.
finish-in = Finir en
a-minute = une minute
an-hour = une heure
a-lifetime = une vie
short-story = Dans un temple, des moines portent 64 disques d’or d’une aiguille à une autre. Au dernier coup, le monde finira.
code-signature = pour porter n disques de source à cible :
story = Dans un temple de Bénarès, raconte Édouard Lucas, trois aiguilles de diamant sont plantées dans une dalle d’airain. À la création, Brahma enfila 64 disques d’or sur l’une d’elles. Nuit et jour, des moines les portent sur une autre ; le dernier disque posé, ce sera la fin du monde.
milestone-day = Un jour
milestone-lifetime = Une vie
milestone-history = L’Histoire
milestone-earth = La Terre
milestone-universe = L’Univers
milestone-last-move = La fin
because-three-steps = écarter, le grand, remettre
because-add-one = on ajoute 1 des deux côtés
because-again = et ainsi de suite, jusqu’à 0
because-no-discs = aucun disque, aucun coup
because-take-one = on retire le 1
because-twins = écarter, les jumeaux, remettre
because-four-carries = quatre trajets rétablissent l’ordre
because-doubled = le total de la variante doublée
because-faces = au plus court, selon les faces
because-pairs = au plus court, paire par paire
no-colours = Le triangle ne représente pas les couleurs.
because-twice = chaque coup classique, deux fois
because-classic = le total classique
because-multiply = on développe
because-five-steps = trois trajets, deux coups
because-one-round = un cran plus loin
because-two-round = deux crans plus loin
because-park = garer k disques, au mieux
because-allowed = si a → b est permis
because-forbidden = sinon
because-this-tower = pour cette tour
because-search = par recherche
because-recurrence = par la récurrence
column-discs = Disques
column-moves = Coups
column-time = Durée
digit-names-disc = Le chiffre qui augmente désigne le disque qui bouge
digit-names-disc-briefly = Le chiffre désigne le disque
digits-name-nothing = Dans ce jeu, les chiffres ne désignent pas le disque
digits-name-nothing-briefly = Ici, pas de lien avec les disques
code-if-no-discs = si n vaut 0 :
code-do-nothing = ne rien faire
code-if-allowed = si aller de source à cible est permis :
code-else = sinon :
code-park = porter les k du haut de source à auxiliaire
code-carry-rest = porter le reste, sans auxiliaire
code-fetch = porter les k du haut d’auxiliaire à cible
code-by-the-faces = au plus court, selon les faces :
code-carry-magnets = porter n − 1 disques, ou
code-move-magnet = déplacer le disque n et le retourner
code-carry = porter n − 1 { $from ->
        [source] de source
        [target] de cible
        [spare] d’auxiliaire
       *[other] de { $from }
    } à { $to ->
        [target] cible
        [spare] auxiliaire
       *[other] { $to }
    }
code-move = déplacer le disque n { $from ->
        [source] de source
        [target] de cible
        [spare] d’auxiliaire
       *[other] de { $from }
    } à { $to ->
        [target] cible
        [spare] auxiliaire
       *[other] { $to }
    }
one-disc = le disque { $disc }
range-of-discs = les disques { $first }–{ $last }
carry = porter { $discs } de { $from } à { $to }
carry-by-way-of = { carry } via { $via }
carry-briefly = porter { $count } de { $from } à { $to }
called = Appel : { carry }
returned-idle = Retour, sans aucun coup
returned = Retour : { $discs } en { n-moves }
folded-levels = … { n-levels } …
follow-call = Suivre l’appel { $number }
go-to-call = Aller au niveau { $level }, au coup { $first_move }
focus-on = Agrandir ou réduire : { LOWER($view) }
digit-goes-up = À { $count }, le chiffre n° { $disc } augmente : le disque { $disc } bouge
digit-goes-up-briefly = Chiffre n° { $disc }, donc disque { $disc }
digit-went-up = À { $count }, le chiffre n° { $disc } a augmenté : le disque { $disc } a bougé
digit-went-up-briefly = Chiffre n° { $disc }, donc disque { $disc }
points-of-largest = Chaque point situe les { $sizes } plus grandes tailles
points-of-largest-briefly = Les { $sizes } plus grandes tailles
points-of-twins = Chaque point est une position, jumeaux réunis
points-of-twins-briefly = Jumeaux réunis
points-and-lines = Chaque point est une position, chaque trait un coup
points-and-lines-briefly = Un trait par coup
ages-of-the-universe = { $time } : { ages-of-the-universe-briefly }
ages-of-the-universe-briefly = { $ages } fois l’âge de l’Univers
waits-at-line = ligne { $line }
time-line = Frise des âges
age-in-words = Après { $time } : { $age }
milestone-red-giant = Géante rouge
milestone-white-dwarf = Naine blanche
calls-on-the-stack = { n-calls } dans la pile
call-returns = retour
test-holds = oui
test-fails = non
hours-of-a-day = 24 heures
code-line = Ligne { $number } : { $code }
running-line = Ligne { $number }, en cours : { $code }
