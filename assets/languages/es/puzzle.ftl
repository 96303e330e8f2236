illegal-no-pillar = no hay poste { $pillar }
illegal-unknown-pillar = ese poste no existe
illegal-no-disc = no hay disco { $disc }
illegal-same-pillar = un movimiento debe ir de { $pillar } a otro poste
illegal-empty = no hay ningún disco en { $pillar }
illegal-not-on-top = el disco de arriba de { $from } no es el { $disc }, sino el { $top }
illegal-no-route = las reglas no permiten mover de { $from } a { $to }
illegal-onto-smaller = el disco { $disc } no puede ir sobre el disco { $smaller }
illegal-repelled = el disco { $disc } y el disco { $under } se repelen: se tocarían caras iguales
discs-out-of-range = discs debe ser un número de 1 a { $limit }, no { $discs }
same-from-and-to = from y to deben ser postes distintos
position-stack-count = el número de montones de la posición es { $given }, pero el puzle tiene { $wanted } postes; escríbelos todos, como en 3/2,1/
position-upside-down = en { $pillar }, el disco { $upper } está sobre el { $lower }, que es menor; escribe cada montón de abajo arriba
position-like-faces = en { $pillar } se tocan caras iguales; pon una b tras todos sus discos o tras ninguno
position-has-colours = los discos solo tienen color en las variantes ordered, magnetic y bicolour; escribe { $disc }, no { $disc }b
position-unknown-disc =
    { COUNT($sizes) ->
        [one] no hay disco { $disc } en un puzle de { $sizes } tamaño
       *[other] no hay disco { $disc } en un puzle de { $sizes } tamaños
    }
position-missing-disc = falta el disco { $disc }; coloca todos los discos del 1 al { $sizes }
position-twins-alike = hay que distinguir los gemelos de tamaño { $size }; escribe uno como { $size } y el otro como { $size }b
position-repeated-disc = el disco { $disc } aparece más de una vez; solo doubled, ordered y bicolour tienen gemelos
position-needs-twins = en esta variante, el disco { $disc } debe aparecer exactamente dos veces
too-many-discs-for-rules = con estas reglas, discs debe estar entre 1 y { $limit }: con más se pasaría de 2^128 movimientos
way-too-long = el camino de este inicio a esta meta pasa de 2^128 movimientos; usa menos discos
magnets-are-jammed = desde este inicio, las caras iguales cierran todos los caminos; voltea los discos de un poste con una b
magnets-need-a-tower = en la variante magnética, la meta debe ser una sola torre; indica su poste con to
search-limit-doubled = en la variante doble, el camino más corto entre dos posiciones dispersas se halla con una búsqueda, limitada a { $limit } tamaños; haz que el inicio o la meta sea una sola torre
search-limit-pillars = con { $pillars } postes, el camino más corto desde o hacia una posición dispersa se halla con una búsqueda, limitada a { $limit } discos
no-route-leaves = las rutas { $routes } no resuelven este puzle: ninguna sale de { $pillar }; añade una
no-route-reaches = las rutas { $routes } no resuelven este puzle: ninguna llega a { $pillar }; añade una
