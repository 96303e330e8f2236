formula-magnetic-count = M(n, Pole)
formula-bicolour-count = B(n, Aufgabe)
formula-magnetic = Minimum von k + ∑ M(n−1, Pole)
formula-bicolour = Minimum von k + c·G(n−1) + B(n−1, Teilaufgabe)
recursion = Code und Aufrufstapel
tree-of-calls = Aufrufbaum
counting-in-binary = Binär zählen
counting-in-ternary = Ternär zählen
counting-the-moves = Die Züge zählen
every-position = Alle Stellungen
moves-against-discs = Züge je Scheibenzahl
at-the-monks-pace = Bei 1 Zug pro Sekunde
the-tale = Die Erzählung
no-recursion = Hier gibt es keine Rekursion: Diese Züge wurden von Hand gespielt, aus einer Liste gelesen oder durch Suche gefunden.
base-case-met = Basisfall: keine Scheiben, also nichts zu tun
three-pillars-only = Das Dreieck gibt es nur für drei Stäbe.
finish-in = Fertig in
a-minute = 1 Minute
an-hour = 1 Stunde
a-lifetime = 1 Leben
short-story = Im Tempel versetzen Mönche 64 Goldscheiben von Nadel zu Nadel. Sind sie fertig, geht die Welt unter.
code-signature = versetze n Scheiben, Start nach Ziel:
story = In einem Tempel in Benares, so erzählt Édouard Lucas, stehen drei Nadeln aus Diamant auf einer Messingplatte. Bei der Schöpfung steckte Brahma 64 goldene Scheiben auf eine davon. Tag und Nacht versetzen Mönche sie auf eine andere, und wenn die letzte Scheibe liegt, geht die Welt unter.
milestone-day = Ein Tag
milestone-lifetime = Ein Leben
milestone-history = Geschichte
milestone-earth = Erdalter
milestone-universe = Weltall
milestone-last-move = Ende
because-three-steps = beiseite, größte, obendrauf
because-add-one = auf beiden Seiten plus 1
because-again = immer so weiter, bis 0
because-no-discs = keine Scheiben, keine Züge
because-take-one = die 1 wieder abziehen
because-twins = beiseite, Zwillinge, obendrauf
because-four-carries = viermal versetzt: alte Reihenfolge
because-doubled = Zugzahl bei „Doppelt“
because-faces = kürzester Weg, je nach Polen
because-pairs = kürzester Weg, Paar für Paar
no-colours = Im Dreieck ist kein Platz für Farben.
because-twice = jeder klassische Zug zweimal
because-classic = die klassische Zugzahl
because-multiply = ausmultiplizieren
because-five-steps = dreimal versetzen, zwei Züge
because-one-round = ein Schritt im Kreis
because-two-round = zwei Schritte im Kreis
because-park = k Scheiben parken, bestes k
because-allowed = wenn a → b erlaubt ist
because-forbidden = wenn nicht
because-this-tower = für diesen Turm
because-search = durch Suche
because-recurrence = nach Rekursionsformel
column-discs = Scheiben
column-moves = Züge
column-time = Zeit
digit-names-disc = Die Stelle, die steigt, nennt die Scheibe, die zieht
digit-names-disc-briefly = Stelle steigt, Scheibe zieht
digits-name-nothing = In diesem Rätsel nennen die Stellen keine Scheibe
digits-name-nothing-briefly = Stellen nennen keine Scheibe
code-if-no-discs = wenn n = 0:
code-do-nothing = tue nichts
code-if-allowed = wenn Start nach Ziel erlaubt ist:
code-else = sonst:
code-park = versetze die oberen k, Start nach Ablage
code-carry-rest = versetze den Rest, ohne Ablage
code-fetch = versetze die oberen k, Ablage nach Ziel
code-by-the-faces = so kurz, wie die Pole es erlauben:
code-carry-magnets = versetze n − 1 Scheiben, oder
code-move-magnet = ziehe Scheibe n und wende sie
code-carry =
    versetze n − 1, { $from ->
        [source] { role-source }
        [target] { role-target }
        [spare] { role-spare }
       *[other] { $from }
    } nach { $to ->
        [source] { role-source }
        [target] { role-target }
        [spare] { role-spare }
       *[other] { $to }
    }
code-move =
    ziehe Scheibe n, { $from ->
        [source] { role-source }
        [target] { role-target }
        [spare] { role-spare }
       *[other] { $from }
    } nach { $to ->
        [source] { role-source }
        [target] { role-target }
        [spare] { role-spare }
       *[other] { $to }
    }
one-disc = Scheibe { $disc }
range-of-discs = Scheiben { $first }–{ $last }
carry = versetze { $discs } von { $from } nach { $to }
carry-by-way-of = { carry } über { $via }
carry-briefly = versetze { $count }, { $from } nach { $to }
called = Aufruf: { $discs } von { $from } nach { $to }
returned-idle = Rückkehr ohne Zug
returned =
    { COUNT($moves) ->
        [one] Rückkehr: { $discs } in { $moves } Zug
       *[other] Rückkehr: { $discs } in { $moves } Zügen
    }
folded-levels = … { n-levels } …
follow-call = Aufruf { $number } verfolgen
go-to-call = Zu Ebene { $level } bei Zug { $first_move } gehen
focus-on = „{ $view }“ vergrößern oder verkleinern
digit-goes-up = Stand { $count }: Stelle { $disc } steigt, also zieht Scheibe { $disc }
digit-goes-up-briefly = Stelle { $disc } steigt: Scheibe { $disc } zieht
digit-went-up = Stand { $count }: Stelle { $disc } stieg, also zog Scheibe { $disc }
digit-went-up-briefly = Stelle { $disc } stieg: Scheibe { $disc } zog
points-of-largest = Jeder Punkt zeigt die Lage der { $sizes } größten Scheibengrößen
points-of-largest-briefly = Die { $sizes } größten
points-of-twins = Jeder Punkt ist eine Stellung mit vereinten Zwillingen
points-of-twins-briefly = Zwillinge vereint
points-and-lines = Jeder Punkt ist eine Stellung, jede Linie ein Zug
points-and-lines-briefly = Jede Linie ist ein Zug
ages-of-the-universe = { $time }: { ages-of-the-universe-briefly }
ages-of-the-universe-briefly = { $ages }-mal das Alter des Universums
waits-at-line = Zeile { $line }
time-line = Zeitleiste der Zeitalter
age-in-words = { $time } später: { $age }
milestone-red-giant = Roter Riese
milestone-white-dwarf = Weißer Zwerg
calls-on-the-stack = { n-calls } auf dem Stapel
call-returns = Rückkehr
test-holds = ja
test-fails = nein
hours-of-a-day = 24 Stunden
code-line = Zeile { $number }: { $code }
running-line = Zeile { $number }, läuft gerade: { $code }
