title = Türme von Hanoi
watch = Ansehen
play-by-hand = Spielen
play-it-yourself = Selbst spielen
learn = Lernen
compare = Vergleich
legend = Legende
close = Schließen
variant = Variante
own-routes = Eigene Routen
watch-again = Noch mal
try-it = Selbst probieren
why-so-many = Warum so viele?
new-game = Neues Spiel
from-here = Ab dort weiterspielen
choose-rivals = Gegner wählen
show-the-list = Liste zeigen
back-to-game = Zurück zum Spiel
back-to-lesson = Zurück zur Lektion
back-to-list = Zurück zur Liste
back-to-set-up = Zurück zum Aufbau
back-to-race = Zurück zum Rennen
back-to-changes = Zu deinen Änderungen
the-story = Legende erzählen
present = Vorführen
how-to-learn = „Ansehen“ spielt eine Lektion ganz ab, „Vorführen“ Szene für Szene.
step-through-code = Den Code durchgehen
grow-the-tree = Aufrufbaum aufbauen
open-a-lesson = Eigene Lektion öffnen…
more-lessons = Mehr Lektionen
chapters = Kapitel
autoplay = Autoplay
leave = Beenden
leave-the-lesson = Lektion beenden
move-back = Zug zurück
move-on = Zug vor
unblank = Bild wieder zeigen
close-the-drawer = Seitenleiste schließen
task-tower = Versetze den Turm von { $from } nach { $to }.
task-positions = Bringe die Scheiben an ihr Ziel.
shot-of = Szene { $number } von { $count }
length-and-shots = { $length } · { n-shots }
solved-with-help = Mit Hilfe gelöst: { n-moves } von dir und { $machine } automatisch
made-for-you = und { $moves } automatisch
# The two illegal moves below add the ending -e to these.
colour-pink = pink
colour-red = rot
colour-orange = orange
colour-yellow = gelb
colour-green = grün
colour-turquoise = türkis
colour-blue = blau
colour-purple = violett
colour-grey = grau
coloured-onto-smaller =
    <held>Die { $held ->
        [orange] orange
       *[other] { $held }e
    } Scheibe</held> darf nicht auf <under>die kleinere { $under ->
        [orange] orange
       *[other] { $under }e
    }</under>
coloured-repelled =
    <held>Die { $held ->
        [orange] orange
       *[other] { $held }e
    } Scheibe</held> und <under>die { $under ->
        [orange] orange
       *[other] { $under }e
    }</under> stoßen sich ab: gleiche Pole
plain-onto-smaller = <held>Eine größere Scheibe</held> darf nicht auf <under>eine kleinere</under>
plain-repelled = <held>Diese Scheibe</held> und <under>die darunter</under> stoßen sich ab: gleiche Pole
task-race = Wer die wenigsten Züge braucht, gewinnt.
watch-a-lesson = Lektion ansehen
