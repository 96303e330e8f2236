ask-needs-section = { $place }: schreibe eine Frage als Abschnitt [shot.ask] mit question = "…" darin
question-has-no-text = { $place }: eine Frage braucht einen Text, etwa question = "Wie viele Züge?"
question-has-no-answer = { $place }: eine Frage braucht choices und answer, eine Zahl als answer, eine Stellung als reach oder code
key-of-other-form = { $place }: eine Frage mit { $form } hat kein { $key }; entferne eins von beiden
why-has-two-replies = { $place }: ohne choices ist why die Rückmeldung zur richtigen Antwort und höchstens eine zweite zu jeder falschen
question-id-twice = { $place }: eine frühere Frage hat schon die id { $id }; gib dieser eine andere
choice-count = { $place }: eine Frage hat 2 bis { $limit } Optionen, alle verschieden und keine leer
answer-is-no-choice = es muss die Nummer einer Option sein, von 1 bis { $count }, nicht { $text }
answer-is-ambiguous = { $place }: answer = { $number } meint Option Nummer { $number }, aber eine andere Option lautet { $number }; ergänze jede Option um ein Wort, etwa "{ $number } Züge"
choices-need-answer = { $place }: gib mit answer = 1 bis { $count } an, welche Option richtig ist
one-for-each-choice = { $place }: { $key } braucht einen Eintrag für jede der { $count } Optionen, hat aber { $given }; ein Eintrag darf "" sein
answer-is-no-number = ohne choices ist die Antwort eine ganze Zahl, nicht { $text }
reply-to-right-number = { $place }: replies ist für falsche Zahlen; die Rückmeldung zur richtigen gehört in why
one-fill-for-each-blank = { $place }: fills braucht für jedes ___ ein richtiges Wort; Lücken: { $blanks }, Einträge: { $given }
fill-is-no-tile = { $place }: der Eintrag { $fill } fehlt bei tiles{ $hint }
blanks-or-solution = { $place }: code braucht entweder Lücken (___) mit fills oder eine ganze Lösung in solution
blank-too-long = eine Lücke besteht aus genau drei Unterstrichen
exercise-needs-tower = { $place }: code wird mit ganzen Türmen getestet; entferne start und goal oder ergänze cases
exercise-too-long = der Code einer Frage darf höchstens { $limit } Zeilen haben
too-many-in-question = { $place }: { $key } darf höchstens { $limit } Einträge oder Lücken haben
key-needs-table = { $place }: { $key } ist eine Tabelle, etwa { $key } = {"{"} "6" = "…" {"}"}
needs-one-line = jeder Eintrag muss einzeilig und darf nicht leer sein
question-over-program = in einem Rennen oder im Lauf eines Programms kann man nicht selbst ziehen; stelle die Frage in einer Szene mit einem einfachen Rätsel
out-of-reach-within =
    { COUNT($fewest) ->
        [one] die Stellung braucht mindestens { $fewest } Zug, mit { $text } ist sie also nicht zu erreichen
       *[other] die Stellung braucht mindestens { $fewest } Züge, mit { $text } ist sie also nicht zu erreichen
    }
position-is-reached = die Scheiben liegen schon so; ergänze in der Szene at = 0 oder verlange eine andere Stellung
position-is-too-far = die Stellung ist mehr als { $limit } Züge entfernt; gib der Szene ein until, das dort endet
shot-ends-elsewhere = { $place }: die eigenen Züge der Szene enden nicht bei reach; entferne oder ändere until oder moves
choice-number = { $number })
the-answer-is = Die Antwort ist { $answer }.
answer-is-choice = Antwort: { $number })
answer-takes-moves = Man braucht { $moves }.
answer-is-fills = In die Lücken gehört: { $fills }
reply-right = Richtig!
reply-wrong = Noch nicht.
reply-hint = Tipp:
case-fails = { $call } liefert { $found }, soll aber { $wanted } liefern.
exercise-needs-any-size = Es löst einen Turm, ließ sich aber nicht mit anderen Scheibenzahlen testen. Gib deiner Funktion die Anzahl als Parameter n.
record-is-damaged = die Fortschrittsdatei ist unvollständig; speichere sie unter „Lernen“ noch einmal
record-is-newer = die Datei stammt aus einer neueren Version von hanoi; nutze diese
with-this-many = Mit { n-discs }: { $reason }
works-with =
    { COUNT($sizes) ->
        [one] Es funktioniert mit { $sizes } Scheibe.
       *[other] Es funktioniert mit { $sizes } Scheiben.
    }
already-there = die Scheiben liegen schon, wo sie hingehören
aim-is-ready = Scheibe { $disc } ist die größte, die ziehen muss, und nichts ist ihr im Weg.
aim-at-move = Scheibe { $disc } soll von { $from } nach { $to }. Wo müssen die anderen dafür liegen? Der nächste Tipp verrät einen Zug.
too-many-moves = Du hast { $moves } gebraucht, aber es geht kürzer. Drücke „Neustart“.
solved-above-minimum = Du hast { $moves } gebraucht. Es geht auch mit { $fewest }.
solved-with-hints = Du hast { $moves } gebraucht, kürzer geht es nicht. Den dritten Stern gibt es, wenn du dir keinen Zug verraten lässt.
solved-in-minimum = Du hast { $moves } gebraucht, kürzer geht es nicht.
new-best = Das schlägt deinen Rekord von { $best }.
your-best = Dein Rekord ist { $best }.
units-of-answers = zug züge zügen zuege scheibe scheiben aufruf aufrufe aufrufen schritt schritte schritten mal jahr jahre jahren möglichkeit möglichkeiten move moves disc discs disk disks call calls step steps times years
type-a-number = gib zuerst eine Zahl ein
entry-is-no-number = { $text } ist keine ganze Zahl; gib eine in Ziffern ein, etwa 12
blank-is-empty = Lücke { $number } ist noch leer
one-word-for-each-blank = gib für jede Lücke ein Wort an, insgesamt { $blanks }
no-open-question = keine Frage wartet auf eine Antwort
moves-end-elsewhere = diese Züge enden nicht in der verlangten Stellung
n-stars = { $stars } von 3 Sternen
ruled-out = Das hast du schon versucht
check-answer = Prüfen
your-answer = Deine Antwort
show-the-answer = Antwort zeigen
try-again = Neuer Versuch
start-again = Von vorn
continue = Weiter
next-unit = Nächste Einheit
all-puzzles = Alle Rätsel
type-in-blank = Oder Lücke { $number } tippen
blank = Lücke { $number }
blank-has-nothing = Leer
blank-in-line = { $content }, in der Zeile { $line }
key-choose = Mit dieser Option oder Zahl antworten
learn-recursion = Rekursion lernen
about-the-course = Ein Kurs in acht kurzen Einheiten. Du knobelst, sagst voraus und reparierst, und am Ende schreibst du die Funktion selbst.
course-is-done = Du hast den Kurs geschafft. Jede Einheit kannst du wiederholen.
start-the-course = Kurs beginnen
continue-with-unit = Weiter mit Einheit { $number }
questions-answered =
    { COUNT($questions) ->
        [one] { $settled } von { $questions } Frage
       *[other] { $settled } von { $questions } Fragen
    }
explore = Entdecken
your-progress = Dein Fortschritt
about-progress = Er bleibt nur auf diesem Gerät. Zum Abgeben trage deinen Namen ein und speichere die Datei.
your-name = Dein Name
save-progress = Fortschritt speichern…
clear-progress = Löschen…
clear-progress-title = Fortschritt löschen?
clearing-progress = Deine Antworten, deine Programme aus dem Kurs und deine Sterne werden von diesem Gerät gelöscht.
clear-it = Löschen
puzzles = Rätsel
play-puzzle = Rätsel { $number } spielen
free-play = Freies Spiel
stars-won = { $stars } von { $most } Sternen. Drei gibt es für den kürzesten Weg.
puzzle-number = Rätsel { $number }
best-result = { n-stars }, { n-moves }
progress-cannot-be-kept = dein Fortschritt ließ sich nicht fürs nächste Mal sichern ({ $error }); speichere ihn unter „Lernen“ als Datei
store-is-unreadable = die gespeicherten Daten sind beschädigt oder stammen aus einer neueren Version
answer-was-not-judged = die Antwort ließ sich nicht bewerten
record-too-large = die Datei hat über { $limit } MB, so groß ist keine Fortschrittsdatei
lesson-has-no-questions = { $name } stellt keine Frage, also gibt es nichts zu bewerten
flag-is-for-programs = --sizes und --sheets gelten für Programme, und das sind Fortschrittsdateien
answer-is-unchecked = { $question } ließ sich nicht prüfen: { $error }
answers-are-disputed = Als richtig gespeichert, aber jetzt nicht richtig: { $questions }.
answers-to-other-lesson = Die Datei enthält auch Antworten zu { $name }; bewerte sie mit --lesson.
handout-answers = Antworten
handout-question-label = Frage { $number }
add-question = Frage hinzufügen
remove-question = Frage entfernen
question-with-choices = Mit Optionen
question-with-number = Mit einer Zahl als Antwort
question-with-position = Endstellung der Szene erreichen
question-with-code = Funktion ergänzen
new-question = Deine Frage
new-choice = Option { $number }
how-many-moves = Wie viele Züge braucht man dafür?
reach-the-position = Bringe die Scheiben in diese Stellung: { $position }
finish-the-function = Vervollständige die Funktion.
shot-plays-nothing = diese Szene spielt keine Züge; bewege die Scheiben und drücke „Bild übernehmen“
question-text = Frage
right-answer = Richtige Antwort
reply-to-right = Rückmeldung, wenn richtig
reply-to-choice = Rückmeldung zu Option { $number }
choice-is-right = Option { $number } ist richtig
remove-choice = Option { $number } entfernen
add-choice = Neue Option
hint-number = Tipp { $number }
code-is-in-file = Code, Lücken und Bausteine änderst du in der gespeicherten Datei.
right-choice-stays = das ist die richtige Option; wähle zuerst eine andere als richtig aus
hints = Tipps
puzzle-of = Rätsel { $number } von { $count }
own-solution-fails = Das lässt sich nicht bewerten, weil auch die Musterlösung scheitert. Sag der Person Bescheid, von der die Frage stammt. { $reason }
answer-is-moves = Die Züge sind { $moves }.
not-a-record = das ist keine Fortschrittsdatei
answer-to-no-question = { $name } hat keine Frage { $id }; wenn du sie umformuliert hast, gib ihr das als id.
key-is-under-ask = { $place }: { $key } gehört zur Szene; verschiebe es vor [shot.ask]
typed-second-question = eine Szene hat nur eine Frage; beginne hier mit einem neuen [[shot]]
hand-in = Abgeben…
hand-in-title = Abgeben
questions-right =
    { COUNT($questions) ->
        [one] Du hast { $right } von { $questions } Frage gelöst, ohne dir die Antwort zeigen zu lassen.
       *[other] Du hast { $right } von { $questions } Fragen gelöst, ohne dir die Antwort zeigen zu lassen.
    }
plays-beside-code = eigene Züge haben keine Aufrufe, die der Code zeigen könnte; entferne plays oder lass die Ansicht recursion in dieser Szene weg
line-of-the-question = Test der Frage
function-is-renamed = Die Frage ruft eine Funktion namens { $name } auf. Nenne deine genauso.
right-without-recursion = Es funktioniert, ruft sich aber nicht selbst auf. Schaffst du es auch mit Rekursion?
question-of = Frage { $number } von { $count }
