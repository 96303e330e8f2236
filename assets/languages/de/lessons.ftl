too-many-pictures = { $place }: eine Lektion darf höchstens { $limit } verschiedene Bilder haben; teile sie auf
character-has-no-font = { $place }: keine Schrift hat '{ $character }' (U+{ $code }) als Kontur; nenne eine passende mit font = "file.ttf"
draft-has-no-shots = eine Lektion braucht mindestens eine Szene; füge eine an und speichere dann
caption-has-no-font = keine Schrift hier kann Zeichen { $position } (U+{ $code }) im Untertitel von Szene { $shot } darstellen; entferne es oder installiere eine passende Schrift, damit sich die Lektion speichern lässt
file-is-no-font = ist keine TrueType- oder OpenType-Schrift
file-cannot-be-kept = lässt sich nicht in einer temporären Datei speichern: { $error }
file-is-silent = enthält keinen Ton
file-runs-too-long = ist länger, als ein Film dauern darf ({ $limit }); kürze die Datei
the-speech = die Sprachausgabe
target-is-absent = { $place }: { $target } gibt es hier nicht: { $reason }
target-not-shown = ergänze { $view } bei show
target-pillars = die Stäbe heißen A bis { $last }
file-is-outside = { $place }: { $name } liegt außerhalb des Lektionsordners, in { $folder }; lege die Datei neben die Lektion oder erlaube diesen Ordner mit --root
note-caption-hidden = dieser Untertitel erscheint nicht, weil captions bei show fehlt
caption-limit = { $lines } Zeilen oder { $characters } Zeichen
note-caption-too-long = ein Untertitel mit mehr als { $limit } wird zu klein zum Lesen; verteile ihn auf mehrere Szenen
note-caption-too-brief = diesen Untertitel liest man in etwa { $needed } s, er ist aber nur { $given } s zu sehen; verlängere die Szene oder kürze den Text
draft-needs-sections = diese Lektion lässt sich hier nur ändern, wenn jede Szene mit [[shot]] beginnt; passe das in einem Texteditor an
edit-would-move-discs = eine andere Szene würde dann eine andere Stellung zeigen; gib ihr in einem Texteditor einen eigenen Wert für start
no-shot-to-update = keine Szene ist ausgewählt; wähle eine in der Leiste oder füge dies als neue an
updated-shot = Szene { $number } aktualisiert
draft-too-large = eine Lektion darf höchstens { $limit } KiB groß sein; beginne eine weitere
draft-is-newer = dieser Entwurf hat die Version { $version }; aktualisiere hanoi
mark-too-late = { $place }: appear: die Markierung käme zu spät, um noch gesehen zu werden; verlängere die Szene oder lass sie früher erscheinen
note-mark-in-every-shot = ein [[mark]] steht in jeder Szene; für eine einzelne Szene schreibe [[shot.mark]]
too-many-marks = { $place }: eine Szene darf höchstens { $limit } Markierungen haben, der Dateikopf ebenso; lass einige weg
arrow-needs-target = nenne, worauf der Pfeil zeigt, oder zwei Dinge, etwa ["digit 4", "disc 4"]
picture-has-text = { $place }: ein Bild hat keinen Text; gib dem Text eine eigene Markierung
mark-has-place = { $place }: der Text richtet sich nach { $shape }; wähle die Seite mit side = "above" oder lass place weg
mark-has-several-shapes = { $place }: eine Markierung ist eines von text, arrow, ring, brace, strike, tint und image; nur text lässt sich kombinieren
vanish-too-early = { $place }: vanish muss nach appear kommen
bad-mark-size = schreibe eine Zahl von 0.25 bis 8 (1 ist die übliche Größe), nicht { $text }
lesson-unreadable = die Lektion { $name } lässt sich nicht lesen: { $error }
lesson-too-large = { $name } ist größer als die { $limit } KiB, die eine Lektion haben darf; teile sie auf
lesson-not-unicode = { $name }:{ $line }: das ist weder UTF-8 noch UTF-16; speichere die Datei als UTF-8
unknown-lesson = es gibt keine Lektion { $name }; mitgeliefert sind { $list }{ $hint }
toml-problem = { $place }: { $problem } in { $line }
lesson-is-newer = diese Version liest Lektionen der Formate 1 und 2, nicht Format { $format }; aktualisiere hanoi
lesson-shot-count = { $place }: eine Lektion braucht 1 bis { $limit } Abschnitte, die mit [[shot]] beginnen
played-move-is-illegal = Zug { $number }, { $from }{ $to }, ist verboten: { $reason }
disc-in-the-air = zu Beginn dieser Szene ist eine Scheibe in der Luft; beende die vorige mit einem ganzen Zug
own-move-count = eine Szene hat 1 bis { $limit } eigene Züge
bad-own-move = { $text } ist kein Zug; nenne zwei verschiedene Stäbe dieses Rätsels, etwa AC AB
key-given-twice = { $place }: { $key } steht hier doppelt, in zwei Schreibweisen; behalte eine
note-markup-needs-format = das erscheint so, wie es dasteht; für Farben und Formeln setze format = 2 an den Anfang
maths-in-double-quotes = in doppelten Anführungszeichen beginnt ein Backslash eine Escape-Sequenz; setze Formeln in einfache, dort bleibt er erhalten
key-needs-section = { $place }: { $key } ist ein Abschnitt, der mit [[{ $key }]] beginnt
key-belongs-at-top = { $place }: { $key } gehört an den Anfang, vor das erste [[shot]]
unknown-key = { $place }: hier gibt es keinen Schlüssel { $key }{ $hint } ({ $keys })
text-too-long = ein Text darf höchstens { $limit } Zeichen haben; verteile ihn auf zwei Szenen
value-is-a-table = schreibe eine Zahl, eine Liste oder Text in Anführungszeichen
too-many-formula-lines = { $place }: die Formelansicht fasst { $limit } Zeilen; verteile sie auf zwei Szenen
note-formula-hidden = diese Zeilen sind nicht zu sehen; ergänze formula bei show oder schreibe focus = "formula"
moves-and-until = eine Szene spielt entweder eigene Züge oder bis zu einem Zug; setze until in die nächste Szene
shot-has-no-length = eine Szene muss länger als 0 dauern
rest-too-long = das ist ein Teil von duration und muss darum kürzer sein
note-pace-without-moves = in dieser Szene bewegt sich nichts; gib mit until an, wie weit sie spielt
lesson-too-long = { $place }: die Lektion { $excess }; verkürze duration
camera-outlasts-shot = { $place }: camera: die Fahrt würde länger dauern als die Szene; verkürze over oder verlängere die Szene
bad-camera-number = schreibe eine Zahl von { $low } bis { $high }, nicht { $text }
camera-aims-at-view = die Kamera zielt auf Scheiben, einen Stab, einen Knoten des Graphen oder einen Balken; andere Ansichten vergrößerst du mit focus
bad-gain = schreibe Dezibel von -60 bis 12, nicht { $text }
speech-outlasts-shot = { $place }: die Sprachausgabe dauert { $needs } Sekunden, die Szene nur { $has }; verlängere duration, lass es weg oder kürze den Text
typed-markdown-fence = die Lektion wurde samt Markdown-Codeblock eingefügt; lösche die Zeilen mit den Backticks
typed-curly-quote = eine Textverarbeitung hat das typografische Anführungszeichen { $quote } gesetzt; ersetze es durch ein gerades "
special-space = ein geschütztes oder anderes besonderes Leerzeichen
invisible-character = ein unsichtbares Zeichen
typed-odd-character = hier steht { $kind } (U+{ $code }); ersetze es durch ein normales Leerzeichen
typed-bare-value = alles außer einer einfachen Zahl gehört in Anführungszeichen, etwa until = "2^3-1"
typed-backslash = in doppelten Anführungszeichen beginnt ein Backslash eine Escape-Sequenz; nimm einfache, dort bleibt er erhalten
escape-tab = ein Tabulator
escape-backspace = ein Rückschritt
escape-form-feed = ein Seitenvorschub
escape-return = ein Wagenrücklauf
note-lost-backslash = aus \{ $letter } in doppelten Anführungszeichen wurde { $meaning }; in einfachen bleibt ein Backslash erhalten
bad-target = { $text } bezeichnet nichts; schreibe disc 4, discs 1-3, pillar A, digit 4, line 5, term n + 1, node ABA, bar 7 oder view tree
bad-place = schreibe einen der Werte { $places }; [x, y] von 0 bis 1; oder ein Ding wie disc 4; nicht { $text }
markup-command-outside-maths = ein Befehl wie \times gehört zwischen $-Zeichen; für den Backslash selbst schreibe \\
markup-bad-colour = schreibe eine Farbe als {"{"}disc 4|Wörter{"}"}, oder \{"{"} für das Zeichen selbst, nicht { $text }
markup-stray-brace = diese {"}"} schließt nichts; schreibe \{"}"} für das Zeichen selbst
markup-unclosed = ein { $sign } wird nie geschlossen; schließe es oder schreibe \{ $sign } für das Zeichen selbst
maths-unclosed-brace = eine {"{"} in der Formel wird nie geschlossen
maths-unknown-command = es gibt keinen Formelbefehl { $command }{ $hint }
target-discs = es gibt die Scheiben 1 bis { $count }
target-digits = es gibt die Stellen 1 bis { $count }
target-lines = es gibt die Zeilen 1 bis { $count }
unmarked-utf-sixteen = das ist kein Text, oder es ist UTF-16 ohne Byte Order Mark; speichere es als UTF-8
the-sound = der Ton
maths-too-large = eine Formel darf höchstens { $limit } Zeichen haben; teile sie in Zeilen auf
maths-is-not-tex = die Formel lässt sich nicht als TeX lesen: { $problem }
maths-has-no-font = für \mathfrak und \mathscr gibt es keine Schrift; nimm \mathcal oder \mathbb
valid-keys = die Schlüssel sind { $keys }
valid-keys-or-setting = die Schlüssel sind { $keys } und die Einstellungen
camera-arrives-too-early = { $place }: die Kamera käme an, bevor sie losfährt; wähle ein späteres Wort
sound-needs-file = { $place }: { $key } braucht eine Datei, etwa {"{"} file = "a.ogg" {"}"}
time-needs-word = { $place }: { $key } ist eine Zeit wie "2s" oder ein gesprochenes Wort, etwa {"{"} word = "verdoppelt" {"}"}
word-needs-shot = { $place }: ein Wort wird in einer bestimmten Szene gesprochen; mache dies zu einem [[shot.mark]] dieser Szene
shot-says-nothing = { $place }: diese Szene hat keine Wörter, nach denen sich die Zeit richten kann; gib ihr say oder caption
word-is-not-spoken = { $place }: { $word } wird in dieser Szene nicht gesprochen{ $hint }
word-is-spoken-less = { $place }: nth ist zu hoch; { $word } kommt in dieser Szene nur { $count }-mal vor
bad-nth = es zählt ab 1 und kann nicht { $text } sein
note-words-estimated = die Zeiten der gesprochenen Wörter sind aus dem Text geschätzt; genau sind sie mit --narrate und dem Piper, den hanoi voice installiert
time-is-after-shot = { $place }: { $key } käme erst nach dem Ende der Szene; setze es früher an oder verlängere die Szene
line-comes-too-early = { $place }: diese Zeile käme vor der Zeile darüber; Zeilen erscheinen der Reihe nach
entry-needs-key = { $place }: eine Zeile, die eine Tabelle ist, braucht { $key }, etwa {"{"} text = 'n + 1', appear = "2s" {"}"}
tint-needs-term = es färbt einen Term oder einen Balken, etwa "term n + 1"; für Scheiben nimm highlight
plot-needs-values = { $place }: ein Diagramm hat entweder bars oder points, etwa plot = {"{"} x = "Scheiben", y = "Züge", bars = [[1, 1], [2, 3]] {"}"}
plot-value-count = es ist eine Liste von 1 bis { $limit } Paaren, etwa [[1, 1], [2, 3]]
plot-value-is-no-pair = jeder Wert ist ein Paar wie [2, 3], nicht { $text }; schreibe große Zahlen ohne Trennzeichen oder in Anführungszeichen
plot-value-is-no-number = { $text } ist keine Zahl
plot-has-bar-twice = zwei Balken heißen { $name }; gib jedem ein eigenes x
log-needs-positive = { $place }: der Wert von { $name } ist nicht größer als 0 und passt auf keine logarithmische Skala; setze scale = "linear"
note-plot-hidden = das Diagramm ist nicht zu sehen; ergänze focus = "plot" oder nimm plot in show auf
pronounce-needs-table = { $place }: pronounce ist eine Tabelle, etwa pronounce = {"{"} "Sierpiński" = "Scherpinski" {"}"}
pronunciation-count = { $place }: pronounce darf höchstens { $limit } Wörter haben, und keines darf leer sein
maths-needs-say = { $place }: diese Formel lässt sich nicht einfach vorlesen; gib der Szene ihren gesprochenen Text mit say = "…"
words-that-begin-a-phrase = und aber oder also denn weil während wenn falls dann dass damit bis sondern
target-terms = keine sichtbare Zeile der Formel enthält das
target-nodes = ein Knoten besteht aus { $count } der Buchstaben A, B und C, einem je Scheibe, von der größten an
target-no-graph = dieses Rätsel hat keinen Graphen
target-bars = kein sichtbarer Balken oder Punkt hat dieses x
scale = Skala der Balken
show-plot = Diagramm der Lektion
no-plot = Ein Diagramm zeigt die Zahlen, die eine Lektion vorgibt.
choice-plot = Diagramm
choice-linear = Linear
choice-log = Logarithmisch
target-term-count = nth darf höchstens { $count } sein, denn keine Zeile enthält es öfter
one-effect = { $place }: eine Szene spielt nur einen Effekt; teile die Szene auf oder füge die Töne zu einer Datei zusammen
word-needs-table = es ist eine Zeit wie "2s" oder ein gesprochenes Wort, geschrieben als {"{"} word = "{ $word }" {"}"}
camera-stage-needs-close-up = { $place }: stage ist die Kamera auf das Rätsel, solange target ein Balken oder Knoten ist, und ersetzt yaw und pitch; sonst schreibe camera = "top"
translation-is-newer = diese Version liest Übersetzungen im Format 1, nicht im Format { $format }; aktualisiere hanoi
translation-needs-words = { $name } ist keine Übersetzung, denn der Abschnitt [words] fehlt; hanoi translate schreibt eine
translation-needs-text = { $place }: setze Original und Übersetzung jeweils in Anführungszeichen, etwa "Two discs" = "Zwei Scheiben"
