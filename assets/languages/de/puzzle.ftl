illegal-no-pillar = es gibt keinen Stab { $pillar }
illegal-unknown-pillar = diesen Stab gibt es nicht
illegal-no-disc = es gibt keine Scheibe { $disc }
illegal-same-pillar = ein Zug muss von { $pillar } zu einem anderen Stab führen
illegal-empty = auf { $pillar } liegt keine Scheibe
illegal-not-on-top = auf { $from } liegt nicht Scheibe { $disc } oben, sondern Scheibe { $top }
illegal-no-route = die Regeln erlauben keinen Zug von { $from } nach { $to }
illegal-onto-smaller = Scheibe { $disc } darf nicht auf Scheibe { $smaller }
illegal-repelled = Scheibe { $disc } und Scheibe { $under } stoßen sich ab: gleiche Pole
discs-out-of-range = discs muss zwischen 1 und { $limit } liegen, nicht bei { $discs }
same-from-and-to = from und to müssen verschiedene Stäbe sein
position-stack-count = die Stellung hat { $given } Stapel, das Rätsel aber { $wanted } Stäbe; gib alle an, etwa 3/2,1/
position-upside-down = auf { $pillar } liegt Scheibe { $upper } auf der kleineren Scheibe { $lower }; nenne jeden Stapel von unten nach oben
position-like-faces = auf { $pillar } berühren sich gleiche Pole; setze dort hinter alle Scheiben ein b oder hinter keine
position-has-colours = Scheiben haben nur in den Varianten ordered, magnetic und bicolour Farben; schreibe { $disc } statt { $disc }b
position-unknown-disc =
    { COUNT($sizes) ->
        [one] in einem Rätsel mit { $sizes } Größe gibt es keine Scheibe { $disc }
       *[other] in einem Rätsel mit { $sizes } Größen gibt es keine Scheibe { $disc }
    }
position-missing-disc = Scheibe { $disc } fehlt; verteile alle Scheiben von 1 bis { $sizes }
position-twins-alike = die Zwillinge der Größe { $size } müssen unterscheidbar sein; schreibe einen als { $size } und den anderen als { $size }b
position-repeated-disc = Scheibe { $disc } kommt mehrmals vor; nur doubled, ordered und bicolour haben Zwillinge
position-needs-twins = Scheibe { $disc } muss in dieser Variante genau zweimal vorkommen
too-many-discs-for-rules = discs muss bei diesen Regeln zwischen 1 und { $limit } liegen: Mehr Scheiben bräuchten über 2^128 Züge
way-too-long = der Weg von diesem Start zu diesem Ziel hat über 2^128 Züge; nimm weniger Scheiben
magnets-are-jammed = von diesem Start aus versperren gleiche Pole jeden Weg; wende die Scheiben eines Stabs mit einem b
magnets-need-a-tower = in der Variante magnetic muss das Ziel ein einziger Turm sein; nenne seinen Stab mit to
search-limit-doubled = in der Variante doubled wird der kürzeste Weg zwischen zwei verstreuten Stellungen gesucht, und das geht nur bis { $limit } Größen; mache Start oder Ziel zu einem einzigen Turm
search-limit-pillars = bei { $pillars } Stäben wird der kürzeste Weg von oder zu einer verstreuten Stellung gesucht, und das geht nur bis { $limit } Scheiben
no-route-leaves = mit den Routen { $routes } ist dieses Rätsel unlösbar: Keine führt von { $pillar } weg; ergänze eine
no-route-reaches = mit den Routen { $routes } ist dieses Rätsel unlösbar: Keine führt nach { $pillar }; ergänze eine
