illegal-no-pillar = il n’y a pas de tige { $pillar }
illegal-unknown-pillar = cette tige n’existe pas
illegal-no-disc = il n’y a pas de disque { $disc }
illegal-same-pillar = un coup doit aller de { $pillar } à une autre tige
illegal-empty = il n’y a pas de disque sur { $pillar }
illegal-not-on-top = en haut de { $from }, il y a le disque { $top }, et non le disque { $disc }
illegal-no-route = les règles interdisent d’aller de { $from } à { $to }
illegal-onto-smaller = le disque { $disc } ne peut pas aller sur le disque { $smaller }
illegal-repelled = le disque { $disc } est repoussé par le disque { $under } : deux faces identiques se toucheraient
discs-out-of-range = discs doit valoir de 1 à { $limit }, et non { $discs }
same-from-and-to = from et to doivent être deux tiges différentes
position-stack-count = le jeu a { $wanted } tiges, mais la position en décrit { $given } ; écris-les toutes, comme dans 3/2,1/
position-upside-down = sur { $pillar }, le disque { $upper } repose sur le disque { $lower }, plus petit ; écris chaque pile de bas en haut
position-like-faces = deux faces identiques se touchent sur { $pillar } ; mets un b après tous ses disques, ou après aucun
position-has-colours = les disques n’ont de couleur que dans les variantes ordered, magnetic et bicolour ; écris { $disc }, et non { $disc }b
position-unknown-disc =
    { COUNT($sizes) ->
        [one] il n’y a pas de disque { $disc } dans un jeu à { $sizes } taille
       *[other] il n’y a pas de disque { $disc } dans un jeu à { $sizes } tailles
    }
position-missing-disc = il manque le disque { $disc } ; place tous les disques de 1 à { $sizes }
position-twins-alike = il faut distinguer les jumeaux de taille { $size } ; note l’un { $size } et l’autre { $size }b
position-repeated-disc = le disque { $disc } figure plusieurs fois ; seules les variantes doubled, ordered et bicolour ont des jumeaux
position-needs-twins = dans cette variante, le disque { $disc } doit figurer exactement deux fois
too-many-discs-for-rules = avec ces règles, discs doit être compris entre 1 et { $limit } : au-delà, il faudrait plus de 2^128 coups
way-too-long = de ce départ à cette arrivée, il faut plus de 2^128 coups ; prends moins de disques
magnets-are-jammed = depuis ce départ, des faces identiques bloquent tous les chemins ; retourne les disques d’une tige avec un b
magnets-need-a-tower = dans la variante magnétique, l’arrivée doit être une seule tour ; indique sa tige avec to
search-limit-doubled = dans la variante doublée, le plus court chemin entre deux positions dispersées se trouve par une recherche limitée à { $limit } tailles ; mets une seule tour au départ ou à l’arrivée
search-limit-pillars = avec { $pillars } tiges, le plus court chemin depuis ou vers une position dispersée se trouve par une recherche limitée à { $limit } disques
no-route-leaves = les passages { $routes } ne permettent pas de résoudre ce jeu : aucun ne part de { $pillar } ; ajoutes-en un
no-route-reaches = les passages { $routes } ne permettent pas de résoudre ce jeu : aucun ne mène à { $pillar } ; ajoutes-en un
